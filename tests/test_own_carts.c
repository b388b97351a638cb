// Carts that users write in C: new, run and check.
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

#include <unistd.h>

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

TEST(a_crash_stops_the_cart_with_its_frame_and_line) {
    const char *wild =
        cart_with("wild.c", "int *volatile nowhere;", "cls(0); if (++state.n == 7) *nowhere = 1;");
    expect_stop(run_for_a_second(wild), "wild.c:4: frame 7", "a null pointer");
    const char *deep = cart_with("deep.c",
                                 "volatile int on = 1; void dig(void) { volatile char pad[99]; "
                                 "pad[0] = 1; if (on) dig(); on = pad[0]; }",
                                 "cls(0); dig();");
    expect_stop(run_for_a_second(deep), "deep.c:2: frame 1", "endless recursion");
}

TEST(a_beginners_mistake_harms_only_the_cart) {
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
    const char *called = cart_with("spin.c", "static int spin(void) { while (1) {} }",
                                   "if (++state.n == 3) cls(spin());");
    expect_stop(run_for_a_second(called), "spin.c:2: frame 3", "loop around this line");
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

static const char *const COMPILERS[] = {"gcc", "clang"};

static Outcome run_compiled_by(const char *compiler, const char *cart) {
    const char *program = WARMWHEELS;
    return run_program((const char *const[]){"env", format("CC=%s", compiler), program, "run", cart,
                                             "--headless", "--frames", "9", NULL});
}

static bool is_installed(const char *compiler) {
    return run_program((const char *const[]){"env", compiler, "--version", NULL}).status == 0;
}

TEST(a_crash_names_its_own_line_and_its_one_cause_under_each_compiler) {
    static const char GLOBALS[] = "int row[4], grid[3][5], *nowhere; Vec2 *nobody; "
                                  "__attribute__((nonnull)) size_t strlen(const char *);";
    static const char *const CASES[][2] = {
        {"row[state.n++] = 1;", "frame 5: index 4 is beyond its array, which has 4 items"},
        {"grid[1][state.n--] = 1;", "frame 2: index -1 is beyond its array, which has 5 items"},
        {"state.n = 7 % row[0];", "frame 1: it divided a whole number by zero"},
        {"state.n = nowhere[3];", "frame 1: it used a null pointer"},
        {"state.n = (int)strlen(save_read(\"none\"));", "frame 1: it used a null pointer"},
        {"nobody->y = 1;", "frame 1: it used a null pointer"}};
    for (int i = 0; i < COUNT(COMPILERS); i++) {
        for (int j = 0; j < COUNT(CASES) && is_installed(COMPILERS[i]); j++) {
            const char *cart = cart_with("slip.c", GLOBALS, format("cls(0);\n%s", CASES[j][0]));
            expect_stop(run_compiled_by(COMPILERS[i], cart), "slip.c:5: ", CASES[j][1]);
        }
    }
    const char *harmless = cart_with(
        "harmless.c", GLOBALS, "watch(\"n\", &row[4] - row + (size_t)&nobody->y + 1.0f / row[0]);");
    assert_int_equal(run_for_a_second(harmless).status, 0);
}

TEST(the_compiler_is_the_one_that_cc_names) {
    const char *cart = cart_with("chosen.c", "", "trace(format(\"%d\", CHOSEN)); quit();");
    assert_string_equal(run_compiled_by("cc -DCHOSEN=7", cart).out, "7\n");
    expect_stop(run_compiled_by("no-such-cc", cart), "needs 'no-such-cc'", "set CC");
}

TEST(a_cart_may_define_the_names_that_came_after_the_first_release) {
    const char *cart =
        cart_with("names.c",
                  "typedef int Box; enum { RED = 2 }; Box y1 = 3, camera = 4; "
                  "int clamp(int x) { return x + 1; } int lerp(int x) { return 2 * x; }",
                  "trace(format(\"%d\", clamp(RED) + lerp(y1) + camera)); quit();");
    assert_string_equal(run_for_a_second(cart).out, "13\n");
}

TEST(a_source_or_header_in_utf_16_gets_one_line_that_says_so) {
    static const char UTF_16[] = "\xFF\xFEi\0n\0t\0 \0x\0;\0\n";
    file_write(scratch("wide.c"), (Bytes){UTF_16, sizeof UTF_16}, &(LoadError){""});
    file_write(scratch("wide.h"), (Bytes){UTF_16, sizeof UTF_16}, &(LoadError){""});
    const char *carts[] = {scratch("wide.c"), scratch_file("narrow.c", "#include \"wide.h\"\n")};
    for (int i = 0; i < COUNT(carts); i++) {
        Outcome outcome = run_for_a_second(carts[i]);
        expect_stop(outcome, i ? "wide.h:1" : "wide.c:1", "UTF-16");
        assert_in_range(strlen(outcome.errors), 1, 200);
    }
}

// One row of DB16's red and blue, with no word on gamma, as editors write it.
static void write_16_bit_sheet(const char *path) {
    static const uint8_t ROW[] = {0xD0, 0xD0, 0x46, 0x46, 0x48, 0x48,
                                  0x59, 0x59, 0x7D, 0x7D, 0xCE, 0xCE};
    FILE *out = allocated(fopen(path, "wb"));
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, out);
    png_set_IHDR(png, info, 2, 1, 16, PNG_COLOR_TYPE_RGB, 0, 0, 0);
    png_write_info(png, info);
    png_write_row(png, ROW);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(out);
}

static const char SHOW_TWO_PIXELS[] = "trace(format(\"%02x\", peek(0x4000))); quit();";

TEST(a_sheet_may_have_16_bits_and_a_capital_ending_and_its_cart_may_be_a_link) {
    const char *cart = cart_with("real/deep.c", "", SHOW_TWO_PIXELS);
    write_16_bit_sheet(scratch("real/deep.PNG"));
    assert_string_equal(run_for_a_second(cart).out, "86\n");
    assert_int_equal(symlink("real/deep.c", scratch("alias.c")), 0);
    assert_string_equal(run_for_a_second(scratch("alias.c")).out, "86\n");
}

TEST(a_picture_that_is_not_used_as_the_sheet_is_named) {
    write_16_bit_sheet(scratch("both.png"));
    scratch_file("both.sprites", "sprite 0\n12\n");
    Outcome outcome = run_for_a_second(cart_with("both.c", "", SHOW_TWO_PIXELS));
    assert_string_equal(outcome.out, "21\n");
    assert_contains(outcome.errors, "both.png: warning");
    assert_contains(warmwheels("check", scratch("both.c")).errors, "both.sprites is the sprite");

    static const uint8_t BLACK_ROW[129];
    png_image wide = {.version = PNG_IMAGE_VERSION, .width = sizeof BLACK_ROW, .height = 1};
    png_image_write_to_file(&wide, scratch("broad.png"), 0, BLACK_ROW, 0, NULL);
    expect_stop(run_for_a_second(cart_with("broad.c", "", "")), "broad.png", "129 by 1 pixels");
}

TEST(no_output_replaces_an_asset_even_through_a_link_or_if_it_is_loaded_late) {
    cart_with("kept.c", "", "if (++state.n == 3) asset(\"level.txt\");");
    scratch_file("level.txt", "####");
    write_16_bit_sheet(scratch("kept.png"));
    assert_int_equal(symlink("kept.png", scratch("link.png")), 0);
    const char *const outputs[] = {"kept.png", "link.png", "level.txt"};
    expect_stop(warmwheels("run", scratch("kept.c"), "--headless", "--gif",
                           format("/dev/..%s", scratch("kept.png"))),
                "kept.png", "would destroy");
    for (int i = 0; i < COUNT(outputs); i++) {
        uint64_t stamp = file_stamp(scratch(outputs[i]));
        expect_stop(
            warmwheels("run", scratch("kept.c"), "--headless", "--screenshot", scratch(outputs[i])),
            outputs[i], "would destroy");
        assert_int_equal(file_stamp(scratch(outputs[i])), stamp);
    }
}

TEST(a_missing_effect_track_or_sheet_is_a_warning_that_names_the_files_not_loaded) {
    scratch_file("lost/other.sounds", "");
    Outcome checked =
        warmwheels("check", cart_with("lost/game.c", "", "sfx(7);\nmusic(2);\nspr(5, 0, 0);"));
    assert_int_equal(checked.status, 0);
    assert_string_equal(checked.out, "ok\n");
    assert_contains(checked.errors, "game.c:4: frame 1: it plays effect 7");
    assert_contains(checked.errors, "game.c:5: frame 1: it plays track 2");
    assert_contains(checked.errors, "game.c:6: frame 1: it draws sprite 5");
    assert_contains(checked.errors, "not loaded: other.sounds");
    assert_null(strstr(checked.errors, "frame 2"));
}

TEST(two_timelines_of_one_cart_do_not_share_its_state) {
    Run *run =
        cart_open(cart_with("twice.c", "", "watch(\"n\", state.n += 1 + btn(UP));"), "9 up", NULL);
    Timeline *other = timeline_open(run->session->program->code, "twice", &(Script){0},
                                    session_silent_host(run->session), true);
    for (int frame = 1; frame <= 9; frame++) {
        cart_frames(1);
        assert_near(watched("n"), 2 * frame, 0);
        timeline_seek(other, frame % 4 + 1);
        assert_near(watched("n"), frame % 4 + 1, 0);
    }
    timeline_close(other);
    cart_close();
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
        cmocka_unit_test(a_crash_stops_the_cart_with_its_frame_and_line),
        cmocka_unit_test(a_beginners_mistake_harms_only_the_cart),
        cmocka_unit_test(no_output_destroys_the_cart_and_its_screenshot_is_no_sprite_sheet),
        cmocka_unit_test(a_frame_that_does_not_end_is_stopped),
        cmocka_unit_test(check_finds_what_changes_outside_state),
        cmocka_unit_test(a_crash_names_its_own_line_and_its_one_cause_under_each_compiler),
        cmocka_unit_test(the_compiler_is_the_one_that_cc_names),
        cmocka_unit_test(a_cart_may_define_the_names_that_came_after_the_first_release),
        cmocka_unit_test(a_source_or_header_in_utf_16_gets_one_line_that_says_so),
        cmocka_unit_test(a_sheet_may_have_16_bits_and_a_capital_ending_and_its_cart_may_be_a_link),
        cmocka_unit_test(a_picture_that_is_not_used_as_the_sheet_is_named),
        cmocka_unit_test(no_output_replaces_an_asset_even_through_a_link_or_if_it_is_loaded_late),
        cmocka_unit_test(
            a_missing_effect_track_or_sheet_is_a_warning_that_names_the_files_not_loaded),
        cmocka_unit_test(two_timelines_of_one_cart_do_not_share_its_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
