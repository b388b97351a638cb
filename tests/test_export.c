// What an export holds, and what it leaves out. tests/web/export.test.ts plays the pages.
#include "runtime/lua/lua_cart.h"
#include "studio/project/manifest.h"
#include "tests/harness.h"
#include "tests/testing.h"

#define C_CART(calls)                                          \
    "#include \"cart.h\"\nint n;\nvoid unused(void) {\n" calls \
    "}\nstatic void tic(void) {}\nCART_STATELESS(.tic = tic);\n"

static void put_files(const char *folder, const char *names) {
    for (const char *at = names; *at; at += strspn(at, " ")) {
        int length = (int)strcspn(at, " ");
        scratch_file(format("%s/%.*s", folder, length, at), "\n");
        at += length;
    }
}

// The names that belong to a cart, and then the warnings. Valid until the next call.
static const char *manifest_text(const char *cart) {
    static Buffer text;
    Manifest manifest = manifest_of(cart_open(cart, NULL, NULL)->session->program);
    text.size = 0;
    for (int i = 0; i < manifest.count; i++) buffer_printf(&text, "%s ", manifest.names[i]);
    buffer_add(&text, manifest.warnings.data, manifest.warnings.size);
    manifest_free(&manifest);
    return buffer_text(&text);
}

TEST(a_c_cart_takes_its_assets_and_what_its_calls_name_and_no_neighbour) {
    put_files("c", "g.sprites other.sprites notes.txt off.txt .env a.wav b.wav c.wav map1.txt "
                   "map22.txt maps.csv assets/deep/end.txt assets/.hidden");
    const char *cart = scratch_file("c/g.c", C_CART("print(\"notes.txt\");\n"
                                                    "// asset(\"notes.txt\");\n"
                                                    "#if 0\nasset(\"off.txt\");\n#endif\n"
                                                    "sample(n ? \"a.wav\" : \"b.wav\");\n"
                                                    "asset(format(\"map%02d.txt\", n));\n"));
    assert_string_equal(manifest_text(cart),
                        "a.wav b.wav deep/end.txt g.sprites map1.txt map22.txt ");
}

TEST(a_call_whose_file_cannot_be_told_takes_nothing_and_is_named) {
    put_files("vague", "notes.txt .env");
    const char *text = manifest_text(scratch_file(
        "vague/g.c",
        C_CART("asset(option(\"x\", 0));\nasset(format(\"%d.txt\", n));\nasset(\".env\");\n")));
    assert_true(starts_with(text, scratch("vague/g.c:4: ")));
    assert_contains(text, "g.c:5: ");
    assert_contains(text, "g.c:6: ");
}

TEST(a_lua_cart_takes_the_modules_that_it_can_require_and_theirs) {
    put_files("lua", "keys.lua levels/l2.lua levels/notes.lua util/init.lua sky.lua s1.lua");
    scratch_file("lua/levels/l1.lua", "return require 'sky'");
    const char *cart =
        scratch_file("lua/game.lua", "function later(n) print('keys') require('util')\n"
                                     "require(('s%d'):format(n))\n"
                                     "return require('levels.l' .. (n < 660 and 1 or 2)) end\n"
                                     "function TIC() end\n");
    assert_string_equal(manifest_text(cart),
                        "levels/l1.lua levels/l2.lua s1.lua sky.lua util/init.lua ");
}

TEST(a_tic_file_has_the_modules_and_a_palette_and_its_files_are_listed) {
    scratch_file("tic/lib/sky.lua", "return 11 -- green");
    scratch_file("tic/secret.lua", "return 1");
    const char *cart = scratch_file("tic/game.lua", "function TIC() trace(require('lib.sky'))\n"
                                                    "pcall(require, 'secret') end\n");
    Outcome outcome =
        warmwheels("export", cart, "--palette", "sweetie16", "-o", scratch("game.tic"));
    assert_contains(outcome.out, "tic/lib/sky.lua\n");
    assert_contains(outcome.out, "secret.lua: the cart asks for it, but it is left out");

    const Run *run = cart_open(scratch("game.tic"), NULL, NULL);
    cart_frames(1);
    assert_string_equal(said(), "11\n");
    assert_int_equal(palette_rgb(run->session->program->code->banks[0].ram + RAM_PALETTE, 0),
                     0x1A1C2C);
}

TEST(an_output_whose_name_says_another_format_is_refused_and_left_alone) {
    static const char *const NAMES[] = {"other.c", "g.zip", "g.tic", "page"};
    for (int i = 0; i < COUNT(NAMES); i++) {
        Outcome outcome = warmwheels("export", "race", "-o", scratch_file(NAMES[i], "mine"));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.errors, "name an .html file");
        assert_string_equal(text_of(scratch(NAMES[i])), "mine");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_c_cart_takes_its_assets_and_what_its_calls_name_and_no_neighbour),
        cmocka_unit_test(a_call_whose_file_cannot_be_told_takes_nothing_and_is_named),
        cmocka_unit_test(a_lua_cart_takes_the_modules_that_it_can_require_and_theirs),
        cmocka_unit_test(a_tic_file_has_the_modules_and_a_palette_and_its_files_are_listed),
        cmocka_unit_test(an_output_whose_name_says_another_format_is_refused_and_left_alone),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
