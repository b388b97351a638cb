// TIC-80's own carts: against what TIC-80 made of them, and as a stranger might write them.
#include "desktop/lua_support.h"
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

#include <zlib.h>

static int set_up(void **unused) {
    (void)unused;
    lua_support_add();
    return 0;
}

static int tear_down(void **unused) {
    (void)unused;
    cart_close();
    return 0;
}

static void compare(const char *path, void *compared) {
    if (!has_ending(path, ".lua .tic .cart.png")) return;
    char stem[256];
    snprintf(stem, sizeof stem, "%.*s", (int)strcspn(path, "."), path);
    Run *run = cart_open(path, text_of(format("%s.input", stem)), NULL);
    cart_frames(120);
    int differing = pixels_differing(timeline_picture(run->timeline),
                                     picture_of_png(format("%s.png", stem), 1));
    if (differing) FAIL("%s: %d pixels differ", path, differing);
    const char *traced = text_of(format("%s.trace", stem));
    assert_string_equal(said(), traced ? traced : "");
    ++*(int *)compared;
}

TEST(every_reference_cart_matches) {
    int compared = 0;
    folder_visit("tests/data/lua", compare, &compared);
    assert_int_equal(compared, 26);
}

static const char *traces_of(const char *code, int frames) {
    cart_open(scratch_file("cart.lua", code), NULL, NULL);
    cart_frames(frames);
    return said();
}

static void expect_stop(const char *path, const char *where, const char *why) {
    Outcome outcome = warmwheels("run", path, "--headless", "--frames", "20");
    assert_contains(outcome.errors, where);
    assert_contains(outcome.errors, why);
    assert_int_equal(outcome.status, 1);
}

TEST(it_forgives_what_tic80_forgives) {
    assert_string_equal(
        traces_of(
            "\xEF\xBB\xBF-- Script: Ren\xE9\r\ntostring = nil\r\nfunction TIC()\r\n"
            "cls() spr() rect(1, 1, '3', 3, 9, 'extra') circ(0/0, 1/0, {}, nil) sfx(0, 40.5)\r\n"
            "trace(pix(2, 2)) trace('\xFF')\r\n"
            "if time() > 0 then function SCN(n) if n == 135 then trace('late') end end end end",
            2),
        "9\n\xFF\n9\n\xFF\nlate\n");
}

TEST(reset_starts_again_with_pmem_and_exit_ends_after_the_frame) {
    assert_string_equal(
        traces_of(
            "n = 0 function TIC() n = n + 1 trace(n .. ' ' .. pmem(0) .. ' ' .. mget(0, 0)) "
            "mset(0, 0, 5)\n"
            "if n == 2 then if pmem(0, 7) == 7 then exit() trace('bye') else reset() end end end",
            9),
        "1 0 0\n2 0 5\n1 7 0\n2 7 5\nbye\n");
}

TEST(pmem_is_saved_under_the_saveid) {
    const char *cart = scratch_file(
        "counter.lua", "-- saveid: My/Game\nfunction TIC() trace(pmem(1, pmem(1) + 1)) exit() end");
    assert_string_equal(warmwheels("run", cart, "--headless", "--data-dir", scratch("data")).out,
                        "0\n");
    assert_string_equal(warmwheels("run", cart, "--headless", "--data-dir", scratch("data")).out,
                        "1\n");
    assert_non_null(text_of(scratch("data/saves/My%2FGame/pmem")));
}

TEST(going_back_replays_with_the_same_random_numbers_and_a_new_tweak) {
    const char *cart = scratch_file(
        "walk.lua",
        "x = 0 function TIC() x = x + math.random(9) * tweak('step', 1, 0, 5) watch('x', x) end");
    Timeline *timeline = cart_open(cart, NULL, &(RunOptions){.keeps_history = true})->timeline;
    cart_frames(40);
    double x = watched("x");
    cart_frames(40);
    timeline_seek(timeline, 40);
    assert_near(watched("x"), x, 0);
    setting_tweak(settings_get(&current_machine->settings, "step"), 2);
    timeline_restart(timeline, timeline->machine.code);
    timeline_seek(timeline, 40);
    assert_near(watched("x"), 2 * x, 0);
}

TEST(math_random_is_the_sequence_that_tic80_has_on_linux) {
    assert_string_equal(
        traces_of(
            "function TIC() trace(math.random() * 2^31 // 1) trace(math.random() * 2^31 // 1) end",
            1),
        "1804289383.0\n846930886.0\n");
}

TEST(an_error_names_file_line_and_traceback) {
    const char *cart =
        scratch_file("a-folder-with-a-name-so-long-that-lua-would-cut-it-short/broken.lua",
                     "function inner()\n  return nothing.x\nend\nfunction TIC()\n  inner()\nend\n");
    expect_stop(cart, format("%s:2: attempt to index", cart), "broken.lua:5: in function");
    expect_stop(scratch_file("syntax.lua", "\nfunction TIC( end"), "syntax.lua:2:", "near 'end'");
    expect_stop(scratch_file("bare.lua", "x = 1"), "bare.lua", "no function TIC");
    expect_stop(scratch_file("table.lua", "function TIC()\nerror({})\nend"),
                "table.lua:2:", "traceback");
}

TEST(there_are_no_files_processes_debug_or_bytecode) {
    assert_string_equal(
        traces_of("function TIC()\ntrace(io or os or package.loadlib or package.searchers or debug "
                  "or dofile or loadfile or string.dump or 'none')\n"
                  "trace(select(2, load('\\27Lua', 'x', 'b'))) trace(load('return "
                  "y', 'x', 'bt', {y = 3})()) end",
                  1),
        "none\nattempt to load a binary chunk (mode is 't')\n3\n");
}

TEST(an_endless_frame_is_stopped_also_inside_pcall_and_coroutines) {
    expect_stop(
        scratch_file(
            "loop.lua",
            "function TIC()\nwhile true do pcall(function() while true do end end) end\nend"),
        "loop.lua:2:", "after 5 s");
    expect_stop(
        scratch_file("co.lua",
                     "function TIC() coroutine.wrap(function() while true do end end)() end"),
        "co.lua", "after 5 s");
}

TEST(more_than_256_mb_stops_it_also_inside_pcall) {
    expect_stop(scratch_file("hog.lua",
                             "t = {} s = ('x'):rep(1000):rep(10000)\nfunction TIC() for i = 1, "
                             "3 do pcall(function() t[#t + 1] = s .. #t end) end end"),
                "hog.lua", "256 MB");
    expect_stop(scratch_file("once.lua", "function TIC() pcall(string.rep, 'x', 1e9) end"),
                "once.lua", "256 MB");
}

static const char *binary_cart(const char *name, const void *bytes, size_t size) {
    file_write(scratch(name), (Bytes){bytes, size}, &(LoadError){""});
    return scratch(name);
}

// As size-coders make it: no checksum, and one byte of a chunk of defaults.
static const char *packed_cart(const char *name, const char *code, size_t length) {
    uint8_t bytes[4096] = {16};
    uLongf size = sizeof bytes - 8;
    assert_int_equal(compress(bytes + 4, &size, (const Bytef *)code, length), Z_OK);
    size -= 4;
    bytes[1] = (uint8_t)size, bytes[2] = (uint8_t)(size >> 8), bytes[4 + size] = 17;
    return binary_cart(name, bytes, size + 5);
}

TEST(a_size_coded_cart_unpacks_and_gets_the_defaults) {
    static const char CODE[] =
        "function TIC()trace(peek(16320)..' '..peek(65512)..' '..peek(65532))end";
    cart_open(packed_cart("tiny.tic", CODE, strlen(CODE)), NULL, NULL);
    cart_frames(1);
    assert_string_equal(said(), "26 255 239\n");
}

TEST(code_banks_join_from_the_highest_and_old_patterns_get_their_volume) {
    static const char BYTES[] = "\x05\x1B\0\0"
                                "C()trace(peek(70000-12))end"
                                "\x25\x0B\0\0"
                                "function TI"
                                "\x0D\x03\0\0"
                                "\x34\0\0";
    cart_open(binary_cart("banks.tic", BYTES, sizeof BYTES - 1), NULL, NULL);
    cart_frames(1);
    assert_string_equal(said(), "196\n");
    assert_int_equal(peek(RAM_PATTERNS + 1), 0x1C);
}

TEST(a_file_that_cannot_be_run_is_refused_with_the_cause) {
    static char spaces[600000];
    memset(spaces, ' ', sizeof spaces);
    expect_stop(packed_cart("bomb.tic", spaces, sizeof spaces), "bomb.tic", "512 KB");
    expect_stop(binary_cart("cut.tic", "\x05\x40\0\0x=1", 7), "cut.tic", "truncated");
    expect_stop(scratch_file("tiles.lua", "x=1\n-- <TILES>\n-- 256:00\n-- </TILES>\n"),
                "tiles.lua:3:", "256 records");
    expect_stop(scratch_file("moon.lua", "-- script: moon\nexport TIC=->"), "'moon'",
                "only Lua carts");
    expect_stop(binary_cart("js.tic", "\x05\x0D\0\0// script: js", 17), "'js'", "only Lua carts");
    expect_stop(scratch_file("game.png", "\x89PNG"), "game.png", "PNG");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_cart_matches),
        cmocka_unit_test(it_forgives_what_tic80_forgives),
        cmocka_unit_test(reset_starts_again_with_pmem_and_exit_ends_after_the_frame),
        cmocka_unit_test(pmem_is_saved_under_the_saveid),
        cmocka_unit_test(going_back_replays_with_the_same_random_numbers_and_a_new_tweak),
        cmocka_unit_test(math_random_is_the_sequence_that_tic80_has_on_linux),
        cmocka_unit_test(an_error_names_file_line_and_traceback),
        cmocka_unit_test(there_are_no_files_processes_debug_or_bytecode),
        cmocka_unit_test(an_endless_frame_is_stopped_also_inside_pcall_and_coroutines),
        cmocka_unit_test(more_than_256_mb_stops_it_also_inside_pcall),
        cmocka_unit_test(a_size_coded_cart_unpacks_and_gets_the_defaults),
        cmocka_unit_test(code_banks_join_from_the_highest_and_old_patterns_get_their_volume),
        cmocka_unit_test(a_file_that_cannot_be_run_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
