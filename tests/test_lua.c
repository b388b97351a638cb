// TIC-80's own carts: against what TIC-80 made of them, and as a stranger might write them.
#include "tests/harness.h"
#include "tests/pictures.h"
#include "tests/testing.h"

#include <unistd.h>

#include <lualib.h>

#include <lauxlib.h>

#include <zlib.h>

static int set_up(void **unused) {
    (void)unused;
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
    host_list_folder("tests/data/lua", compare, &compared);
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
    assert_non_null(text_of(scratch("data/saves/@My%2FGame/pmem")));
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

// Each kind of thing that a snapshot must hold changes now and then, and shows on the screen.
static const char RESTLESS_CART[] =
    "local items, t = {}, 0\n"
    "local counter = coroutine.wrap(function() for i = 1, 1e9 do coroutine.yield(i) end end)\n"
    "function TIC()\n"
    "  t = t + 1\n"
    "  if t % 70 == 1 then cls(0) end\n"
    "  if t == 150 then pmem(0, pmem(0) + 1) reset() end\n"
    "  poke(0x4000 + t % 32, math.random(255))\n"
    "  if t > 30 then sync(1, t % 3, t % 7 < 2) end\n"
    "  local z = math.random(9)\n"
    "  if t > 45 then ttri(0, 0, 99, t, t, 99, 0, 0, 8, 0, 0, 8, 0, -1, z, z, z) end\n"
    "  for i = 1, 300 do items[i] = {key = math.min(i, 300 - i) // 3, id = i} end\n"
    "  table.sort(items, function(a, b) return a.key < b.key end)\n"
    "  for i = 1, 240 do pix(i - 1, 130, items[i].id) end\n"
    "  print(counter() .. ' ' .. pmem(0) .. ' ' .. time(), 120, t % 100, t)\n"
    "end";

TEST(seeking_gives_what_playing_gives) {
    enum { FRAMES = 340 };
    uint64_t played[FRAMES + 1];
    Timeline *timeline = cart_open(scratch_file("restless.lua", RESTLESS_CART), NULL,
                                   &(RunOptions){.keeps_history = true})
                             ->timeline;
    for (int frame = 1; frame <= FRAMES; frame++) {
        cart_frames(1);
        played[frame] = timeline_hash(timeline);
        // A reset is pending at this snapshot.
        if (frame == 150) history_keep(&timeline->history, &timeline->machine, timeline->cost, 0);
    }
    assert_int_equal(pmem(0), 2);
    for (int turn = 0; turn < 100; turn++) {
        int frame = (turn * 97 + 150) % FRAMES + 1;
        assert_true(timeline_seek(timeline, frame));
        if (timeline_hash(timeline) != played[frame]) FAIL("frame %d differs", frame);
    }
    timeline_approach(timeline, 0);
    timeline_approach(timeline, FRAMES);
    assert_in_range(timeline_frame(timeline), FRAMES - 20, FRAMES); // not from the start
}

TEST(a_heap_too_large_for_snapshots_is_replayed_and_says_so) {
    const char *cart = scratch_file("large.lua", "big, t = ('x'):rep(33e6), 0\n"
                                                 "function TIC() t = t + 1 watch('t', t) end");
    Timeline *timeline = cart_open(cart, NULL, &(RunOptions){.keeps_history = true})->timeline;
    cart_frames(50);
    assert_true(timeline_seek(timeline, 45));
    assert_near(watched("t"), 45, 0);
    assert_contains(said(), "too much memory to keep many snapshots");
}

// Lua's own sort is repeatable on lists too short for a lopsided split.
TEST(sort_orders_equal_items_as_lua_does) {
    static const char SORTS[] = "local seed, out = 1, {}\n"
                                "for length = 0, 130 do\n"
                                "  local list = {}\n"
                                "  for i = 1, length do\n"
                                "    seed = seed * 16807 % 2147483647\n"
                                "    list[i] = {key = seed % (length % 9 + 1), id = i}\n"
                                "  end\n"
                                "  table.sort(list, function(a, b) return a.key < b.key end)\n"
                                "  for _, item in ipairs(list) do out[#out + 1] = item.id end\n"
                                "end\n"
                                "result = table.concat(out, ' ') .. '\\n'\n"
                                "function TIC() trace(result:sub(1, -2)) end";
    lua_State *lua = luaL_newstate();
    luaL_openlibs(lua);
    assert_int_equal(luaL_dostring(lua, SORTS), LUA_OK);
    lua_getglobal(lua, "result");
    assert_string_equal(traces_of(SORTS, 1), lua_tostring(lua, -1));
    lua_close(lua);
}

TEST(require_reaches_only_lua_files_in_and_under_the_carts_folder) {
    scratch_file("game-secret.lua", "return 'outside'");
    scratch_file("game/notes.txt", "return 'no module'");
    scratch_file("game/lib/near.lua", "\xEF\xBB\xBFloads = (loads or 0) + 1\r\nreturn loads");
    scratch_file("game/lib/init.lua", "return 'folder'");
    assert_int_equal(symlink("../game-secret.lua", scratch("game/link.lua")), 0);
    assert_int_equal(symlink("..", scratch("game/up")), 0);
    assert_int_equal(symlink("notes.txt", scratch("game/notes.lua")), 0);
    const char *code =
        format("package.preload.made = function() return 'preloaded' end\n"
               "function TIC() for _, name in ipairs{'lib.near', 'lib.near', 'lib', 'made',\n"
               "    '../game-secret', 'link', 'up.game-secret', 'notes', 'notes.txt\\0', '%s'} do\n"
               "  local good, value = pcall(require, name) trace(good and value or '-') end end",
               scratch("game-secret"));
    cart_open(scratch_file("game/main.lua", code), NULL, NULL);
    cart_frames(1);
    assert_string_equal(said(), "1\n1\nfolder\npreloaded\n-\n-\n-\n-\n-\n-\n");
}

TEST(an_error_in_remap_is_reported_once_and_the_cart_plays_on) {
    const char *cart = scratch_file(
        "remap.lua",
        "function TIC() map(0, 0, 2, 2, 0, 0, -1, 1, function()\nerror('oops') end) end");
    Outcome outcome = warmwheels("run", cart, "--headless", "--frames", "3");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.errors, "remap.lua:2: oops");
    assert_null(strstr(strstr(outcome.errors, "oops") + 1, "oops"));
}

TEST(endless_recursion_is_a_stack_overflow_with_its_line) {
    expect_stop(scratch_file("deep.lua", "function TIC()\nreturn 1 + TIC() end"), "deep.lua:2",
                "stack overflow");
}

static void add_chunk(Buffer *cart, char type, Bytes chunk) {
    buffer_add(cart, (char[]){type, (char)chunk.size, (char)(chunk.size >> 8), 0}, 4);
    buffer_add(cart, chunk.data, chunk.size);
}

TEST(an_old_carts_gif_cover_is_its_first_screen) {
    enum { COVER = 3, CODE = 5 };
    static const char READER[] = "function TIC() trace(pix(9, 9) .. ' ' .. pix(239, 135)) end";
    warmwheels("run", scratch_file("cover.lua", "function TIC() cls(11) pix(9, 9, 4) end"),
               "--headless", "--frames", "1", "--gif", scratch("cover.gif"));
    LoadError error;
    Bytes gif;
    gif.data = file_read(scratch("cover.gif"), MEGABYTE, &gif.size, &error);
    Buffer cart = {0};
    add_chunk(&cart, COVER, gif);
    add_chunk(&cart, CODE, (Bytes){READER, strlen(READER)});
    file_write(scratch("cover.tic"), (Bytes){cart.data, cart.size}, &error);
    cart_open(scratch("cover.tic"), NULL, NULL);
    cart_frames(1);
    assert_string_equal(said(), "4 11\n");
    free(cart.data);
    free((char *)gif.data);
}

TEST(new_makes_a_lua_cart_of_a_name_that_ends_so) {
    assert_int_equal(warmwheels("new", scratch("mine.lua")).status, 0);
    assert_null(text_of(scratch("mine.lua.c")));
    Outcome checked = warmwheels("check", scratch("mine.lua"));
    assert_string_equal(checked.out, "ok\n");
    assert_string_equal(checked.errors, "");
}

TEST(an_error_in_a_module_names_it_by_a_path_that_opens) {
    const char *const faults[] = {"\nerror('boom')", "\nx = = 1", "\nerror({})"};
    for (int i = 0; i < COUNT(faults); i++) {
        scratch_file("parted/lib/part.lua", faults[i]);
        expect_stop(scratch_file("parted/main.lua", "require 'lib.part'"),
                    scratch("parted/lib/part.lua:2: "), "parted/main.lua:1");
    }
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
        cmocka_unit_test(seeking_gives_what_playing_gives),
        cmocka_unit_test(a_heap_too_large_for_snapshots_is_replayed_and_says_so),
        cmocka_unit_test(sort_orders_equal_items_as_lua_does),
        cmocka_unit_test(require_reaches_only_lua_files_in_and_under_the_carts_folder),
        cmocka_unit_test(an_error_in_remap_is_reported_once_and_the_cart_plays_on),
        cmocka_unit_test(endless_recursion_is_a_stack_overflow_with_its_line),
        cmocka_unit_test(an_old_carts_gif_cover_is_its_first_screen),
        cmocka_unit_test(new_makes_a_lua_cart_of_a_name_that_ends_so),
        cmocka_unit_test(an_error_in_a_module_names_it_by_a_path_that_opens),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
