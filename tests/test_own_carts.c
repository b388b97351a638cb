// Carts that users write in C: new, run and check.
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

#include <png.h>

// A cart whose frame function has this body, on line 4.
static const char *cart_with(const char *name, const char *globals, const char *body) {
    return scratch_file(name, format("#include \"cart.h\"\nstatic struct { int n; } state; "
                                     "%s\nstatic void tic(void) {\n%s\n}\n"
                                     "CART(state, .tic = tic);\n",
                                     globals, body));
}

static Outcome run_for_a_second(const char *cart) {
    return warmwheels("run", cart, "--headless", "--frames", "60");
}

TEST(new_writes_a_cart_with_its_assets_and_never_over_a_file) {
    char name[256];
    snprintf(name, sizeof name, "%s", scratch("mycar"));
    assert_int_equal(warmwheels("new", name, "--from", "prototype").status, 0);
    assert_string_equal(text_of(scratch("mycar.sprites")),
                        embedded_file("assets/car.sprites").data);
    Outcome checked = warmwheels("check", scratch("mycar.c"));
    assert_string_equal(checked.out, "ok\n");
    assert_string_equal(checked.errors, "");

    remove(scratch("mycar.c"));
    Outcome again = warmwheels("new", name, "--from", "prototype");
    assert_int_equal(again.status, 1);
    assert_contains(again.errors, "mycar.sprites: it exists already");
    assert_null(text_of(scratch("mycar.c")));
}

TEST(the_starter_cart_compiles_without_a_word) {
    warmwheels("new", scratch("first"));
    Outcome checked = warmwheels("check", scratch("first.c"));
    assert_string_equal(checked.out, "ok\n");
    assert_string_equal(checked.errors, "");
}

TEST(any_file_name_is_only_a_name) {
    const char *cart = cart_with("-o $(touch oops); 'my' \"car\".C", "", "trace(\"ran\"), quit();");
    char *program = realpath(WARMWHEELS, NULL);
    Outcome outcome = run_program((const char *[]){"env", "-C", scratch(""), program, "run",
                                                   "--headless", "--", base_name(cart), NULL});
    free(program);
    assert_string_equal(outcome.out, "ran\n");
    assert_null(text_of(scratch("oops")));
}

TEST(a_carts_own_names_win_over_libcs_and_ours) {
    const char *cart =
        cart_with("names.c", "int wait(void) { return 41; } int machine = 1; static int line, y1;",
                  "trace(format(\"%d\", wait() + machine + line + y1)), quit();");
    assert_string_equal(run_for_a_second(cart).out, "42\n");
}

TEST(a_folder_is_a_cart_with_the_folders_name) {
    scratch_file("game/parts/part.c",
                 "#include \"cart.h\"\nvoid part(void) { trace(format(\"%d\", peek(0x4000))); }\n");
    scratch_file("game/game.sprites", "sprite 0\n7\n");
    cart_with("game/main.c", "void part(void);", "part(), quit();");
    assert_string_equal(run_for_a_second(scratch("game/")).out, "7\n");
}

TEST(a_png_beside_the_cart_is_its_sprite_sheet) {
    const uint8_t pixels[] = {0xD0, 0x46, 0x48, 255, 0x58, 0x7D, 0xCF, 255,
                              255,  255,  255,  0,   0xDE, 0xEE, 0xD6, 255};
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = 2, .height = 2, .format = PNG_FORMAT_RGBA};
    const char *cart = cart_with(
        "painted.c", "", "trace(format(\"%02x %02x\", peek(0x4000), peek(0x4004))), quit();");
    png_image_write_to_file(&image, scratch("painted.png"), 0, pixels, 0, NULL);
    assert_string_equal(run_for_a_second(cart).out, "86 f0\n");
}

static void expect_stop(Outcome outcome, const char *where, const char *why) {
    assert_contains(outcome.errors, where);
    assert_contains(outcome.errors, why);
    assert_int_equal(outcome.status, 1);
}

TEST(what_does_not_compile_or_load_is_named_with_its_line) {
    expect_stop(run_for_a_second(cart_with("typo.c", "", "cls(nothing);")), "typo.c:4",
                "undeclared");
    expect_stop(run_for_a_second(scratch_file("empty.c", "int nothing;\n")), "empty.c",
                "there is no cart in it");
    scratch_file("art.sprites", "sprite 0\nxyz\n");
    expect_stop(run_for_a_second(cart_with("art.c", "", "")), "art.sprites:2", "no row of pixels");
    expect_stop(run_for_a_second(cart_with("mute.c", "", "sample(\"bang.wav\");")), "mute.c:4",
                "no sample 'bang.wav'");
}

TEST(a_crash_stops_the_cart_with_its_frame_and_last_call) {
    const char *wild =
        cart_with("wild.c", "int *volatile nowhere;", "cls(0); if (++state.n == 7) *nowhere = 1;");
    expect_stop(run_for_a_second(wild), "wild.c:4: frame 7", "a null pointer");
    const char *deep = cart_with("deep.c",
                                 "volatile int on = 1; void dig(void) { volatile char pad[99]; "
                                 "pad[0] = 1; if (on) dig(); on = pad[0]; }",
                                 "cls(0); dig();");
    expect_stop(run_for_a_second(deep), "deep.c:4: frame 1", "endless recursion");
}

TEST(a_beginners_slip_harms_only_the_cart) {
    const char *overrun =
        cart_with("overrun.c", "Vec2 dots[10];", "cls(0); dots[state.n++] = vec2(1, 2);");
    expect_stop(run_for_a_second(overrun), "overrun.c:4: frame 11", "beyond its array");
    expect_stop(run_for_a_second(cart_with("leave.c", "void exit(int);", "exit(0);")), "exit(0)",
                "use quit()");
    expect_stop(run_for_a_second(cart_with("colon.c", "", "cls(0) cls(1);")), "colon.c:4",
                "';' missing");
    expect_stop(run_for_a_second(cart_with("number.c", "", "print(state.n, 0, 0);")), "number.c:4",
                "pointer");
}

TEST(no_output_destroys_the_cart_and_its_screenshot_is_no_sprite_sheet) {
    const char *cart = cart_with("shot.c", "", "cls(3);");
    assert_int_equal(warmwheels("run", cart, "--headless", "--record", scratch("./shot.c")).status,
                     2);
    for (int run = 0; run < 2; run++) {
        assert_int_equal(
            warmwheels("run", scratch("shot.c"), "--headless", "--screenshot", scratch("shot.png"))
                .status,
            0);
    }
}

TEST(a_frame_that_does_not_end_is_stopped) {
    const char *cart = cart_with("stuck.c", "volatile int on = 1;",
                                 "if (++state.n == 3) while (on) pix(1, 1, 1);");
    expect_stop(run_for_a_second(cart), "stuck.c:4: frame 3", "has not ended after 2 s");
}

TEST(check_finds_what_changes_outside_state) {
    expect_stop(warmwheels("check", cart_with("leaky.c", "static int count;", "cls(count++ / 7);")),
                "leaky.c", "outside `state`");
    const char *reset =
        cart_with("reset.c", "static int held;",
                  "if (state.n++ == 0) held = 0;\nwatch(\"held\", held += btn(LEFT));");
    expect_stop(warmwheels("check", reset), "from a snapshot", "outside `state`");
    assert_string_equal(
        warmwheels("check", cart_with("pure.c", "", "cls(state.n += btn(LEFT));")).out, "ok\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_writes_a_cart_with_its_assets_and_never_over_a_file),
        cmocka_unit_test(the_starter_cart_compiles_without_a_word),
        cmocka_unit_test(any_file_name_is_only_a_name),
        cmocka_unit_test(a_carts_own_names_win_over_libcs_and_ours),
        cmocka_unit_test(a_folder_is_a_cart_with_the_folders_name),
        cmocka_unit_test(a_png_beside_the_cart_is_its_sprite_sheet),
        cmocka_unit_test(what_does_not_compile_or_load_is_named_with_its_line),
        cmocka_unit_test(a_crash_stops_the_cart_with_its_frame_and_last_call),
        cmocka_unit_test(a_beginners_slip_harms_only_the_cart),
        cmocka_unit_test(no_output_destroys_the_cart_and_its_screenshot_is_no_sprite_sheet),
        cmocka_unit_test(a_frame_that_does_not_end_is_stopped),
        cmocka_unit_test(check_finds_what_changes_outside_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
