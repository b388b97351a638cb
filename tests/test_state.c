// Changing a cart where it stands, and looking at its state, with the real compiler.
#include "desktop/platform/message_queue.h"
#include "tests/harness.h"
#include "tests/testing.h"

enum { RIGHT_KEY = 79, Z_KEY = 29 };

// A walker with two levels. The three texts are further fields, its speed and further code.
#define WALKER                                                                               \
    "#include \"cart.h\"\n#include \"cart/camera.h\"\n"                                      \
    "static struct { %s int level; struct { Vec2 at; bool is_up; } hero; short marks[3]; } " \
    "state;\n"                                                                               \
    "static const float SPEED = %s;\n"                                                       \
    "static void tic(void) {\n"                                                              \
    "    state.hero.at.x += btn(RIGHT) * tweak(\"speed\", SPEED, 0, 9);\n"                   \
    "    if (state.hero.at.x >= 100) state.hero.at.x = 0, state.level++, mset(1, 0, 9);\n"   \
    "    state.hero.is_up = btn(BTN_A), state.marks[1] += btnp(BTN_A);\n"                    \
    "    if (btnp(BTN_A)) trace(format(\"jump at %%g\", state.hero.at.x));\n"                \
    "    watch(\"level\", state.level), watch(\"x\", state.hero.at.x), watch(\"y\", 50);\n"  \
    "    watch(\"cells\", mget(0, 0) * 10 + mget(1, 0));\n%s}\n"                             \
    "CART(state, .tic = tic);\n"

static Devices devices;
static Session *session;

static void settle(void) {
    do {
        session->ticks_to_look = 0;
        session_update(session, 0, 1);
    } while (session->incoming || playback_is_replaying(session->playback));
}

static void hold(int scancode, int frames) {
    devices_set_key(&devices, scancode, true);
    for (; frames > 0; frames--) session_update(session, 1, 1);
    devices_set_key(&devices, scancode, false);
}

static void open_cart(const char *name, const char *source) {
    RunOptions options = {.keeps_history = true, .devices = &devices};
    session = cart_open(scratch_file(name, source), NULL, &options)->session;
    message_queue_pop(&(LoadError){""});
}

static void change(const char *name, const char *text) {
    scratch_file(name, text);
    settle();
}

static const char *messages(void) {
    static LoadError said;
    return message_queue_pop(&said) ? said.message : "";
}

static double number(const char *name) {
    const Watch *found = watches_find(&session_machine(session)->watches, name);
    return found ? found->value : NAN;
}

static const StateRow *row(const char *path) {
    state_view_show(&session->state, true);
    settle();
    const StateRow *found = state_rows_find(&session->state.rows, path, 0);
    if (!found) FAIL("there is no row '%s'", path);
    return found;
}

static void slide(float value) {
    playback_tweak(session->playback, settings_get(&session_machine(session)->settings, "speed"),
                   value);
    settle();
}

static void walk_to_the_second_level(const char *name) {
    open_cart(name, format(WALKER, "", "2", ""));
    hold(RIGHT_KEY, 60);
    assert_true(number("level") == 1 && number("x") == 20);
}

TEST(a_new_field_a_new_constant_and_new_art_leave_the_player_where_they_were) {
    walk_to_the_second_level("here.c");
    change("here.c", format(WALKER, "double lives;", "1", "state.lives += 1;"));
    change("here.sprites", "map 0 0\n4 0\n");
    hold(RIGHT_KEY, 5);
    assert_true(number("level") == 1 && number("x") == 25 && row("lives")->number == 5);
    assert_near(number("cells"), 49, 0); // the new cell, and the one that the cart has set
    assert_string_equal(messages(), "");

    playback_seek(session->playback, 3);
    settle();
    assert_true(playback_frame(session->playback) == 61 && number("x") == 21);
    session->playback->changes_from_here = false;
    change("here.c", format(WALKER, "", "1", ""));
    assert_true(number("level") == 0 && number("x") == 61);
}

TEST(fields_follow_their_names_and_what_cannot_is_named) {
#define FIELDS                                                              \
    "#include \"cart.h\"\nenum Mood { %s };\nstatic struct { %s } state;\n" \
    "static void tic(void) { if (btn(RIGHT)) { %s } }\nCART(state, .tic = tic);\n"
    open_cart("fields.c",
              format(FIELDS, "CALM, ANGRY",
                     "int n, gone, list[3], pair; enum Mood mood; const char *name; "
                     "unsigned low : 3; int bits : 5; union { int in; float also; };",
                     "state.n = -7, state.list[0] = 1, state.list[2] = 3, state.mood = ANGRY;"
                     "state.name = \"x\", state.low = 5, state.bits = -9, state.in = 12;"));
    hold(RIGHT_KEY, 2);
    change("fields.c", format(FIELDS, "SAD, CALM, ANGRY",
                              "enum Mood mood; Vec2 pair; int bits : 7; float n; "
                              "int list[2], in, low; const char *name;",
                              ""));
    assert_true(row("n")->number == -7 && row("bits")->number == -9 && row("low")->number == 5);
    assert_true(row("in")->number == 12 && strcmp(row("mood")->text, "ANGRY") == 0);
    const char *said = messages();
    assert_contains(said, "gone is no longer a field");
    assert_contains(said, "list is shorter, and keeps only its first 2 items");
    assert_contains(said, "pair has another type");
    assert_contains(said, "name is a pointer");
}

TEST(a_crash_is_fixed_in_place_and_code_that_cannot_start_leaves_the_run_alone) {
    open_cart("crash.c", format(WALKER, "", "2", "if (state.level) give_up(\"oops\");"));
    hold(RIGHT_KEY, 60);
    assert_true(session->timeline->failed);
    change("crash.c", format(WALKER, "", "2", ""));
    assert_true(number("level") == 1 && playback_frame(session->playback) == 50);
    change("crash.sprites", "nonsense\n");
    assert_contains(session->problem.message, "crash.sprites:1");
    change("crash.sprites", "map 0 0\n3\n");
    hold(RIGHT_KEY, 1);
    assert_true(!session->problem.message[0] && number("cells") == 39 && number("x") == 2);
}

TEST(a_slider_is_recorded_input_and_can_be_written_into_the_source) {
    walk_to_the_second_level("slid.c");
    slide(0.5f);
    hold(RIGHT_KEY, 10);
    assert_true(number("level") == 1 && number("x") == 18 + 11 * 0.5);
    assert_true(session_machine(session)->practice);
    Buffer recording = {0};
    timeline_record(session->timeline, 0, &recording);
    assert_contains(recording.data, "\n59 right key.right\n11 right key.right set.speed=0.5\n");

    playback_seek(session->playback, 59);
    settle();
    Setting *speed = settings_get(&session_machine(session)->settings, "speed");
    assert_true(speed->value == 2 && number("x") == 18);
    playback_seek(session->playback, 70);
    settle();
    assert_true(session_write_tweak(session, speed, &(LoadError){""}));
    settle();
    assert_contains(text_of(scratch("slid.c")), "SPEED = 0.5f;");
    assert_true(speed->default_value == 0.5f && number("x") == 23.5);

    cart_open(scratch_file("again.c", format(WALKER, "", "2", "")), recording.data, NULL);
    cart_frames(70);
    assert_near(watched("x"), 23.5, 0);
    free(recording.data);
}

TEST(a_loop_plays_round_and_a_change_applies_from_its_first_frame_beside_the_old_path) {
    walk_to_the_second_level("loop.c");
    Playback *playback = session->playback;
    playback_mark_loop(playback);
    playback_seek(playback, 56);
    settle();
    playback_mark_loop(playback);
    hold(Z_KEY, 4 + 5 * 3); // live input does not count
    assert_true(playback_frame(playback) == 60 && playback_length(playback) == 60 &&
                number("x") == 20);

    slide(4);
    assert_near(number("x"), 10 + 5 * 4, 0);
    change("loop.c", format(WALKER, "", "2", "state.hero.at.x += 1;"));
    hold(0, 5);
    assert_true(playback_frame(playback) == 60 && number("x") == 10 + 5 * 5 - 1);
    int columns[2];
    Vec2 from, old, new;
    assert_true(playback_path_columns(playback, columns));
    assert_true(playback_path_step(playback, playback->old_plot, columns, 59, &from, &old));
    assert_true(playback_path_step(playback, &session->timeline->plot, columns, 59, &from, &new));
    assert_true(old.x == 30 && new.x == 34);
    assert_false(playback_path_step(playback, playback->old_plot, columns, 20, &from, &old));
}

TEST(the_tree_marks_changes_plots_any_number_and_finds_its_last_change) {
    walk_to_the_second_level("tree.c");
    hold(Z_KEY, 3);
    row("hero");
    hold(RIGHT_KEY, 1);
    assert_true(row("hero")->has_changed && !row("level")->has_changed);
    state_view_toggle_branch(&session->state, "hero");
    assert_string_equal(row("hero.at")->text, "(22, 0)");
    assert_string_equal(row("hero.is_up")->text, "false");

    state_view_toggle_plot(&session->state, "marks[1]");
    settle();
    const Watches *watches = &session_machine(session)->watches;
    ptrdiff_t column = watches_find(watches, "marks[1]") - watches->items;
    assert_true(session->timeline->plot.values[59][column] == 0 &&
                session->timeline->plot.values[60][column] == 1);
    assert_false(session_machine(session)->practice);

    state_view_find_change(&session->state, "level");
    settle();
    assert_true(playback_frame(session->playback) == 50 && row("level")->has_changed);
    assert_int_equal(session->traces.count, 1);
    assert_true(session->traces.items[0].frame == 61 &&
                trace_log_count_until(&session->traces, 50) == 0);
}

TEST(state_is_written_as_json_under_both_compilers_and_for_built_in_and_lua_carts) {
    const char *input = scratch_file("in", "3 right\n1 a set.speed=4\n1 right");
    const char *cart = scratch_file("json.c", format(WALKER, "char name[4]; enum { ON } mode;",
                                                     "0.1f", "state.name[0] = '\"';"));
    for (int is_clang = 0; is_clang < 2; is_clang++) {
        setenv("CC", is_clang ? "clang" : "gcc", true);
        assert_string_equal(
            warmwheels("run", cart, "--headless", "--input", input, "--state", "-").out,
            "{\n  \"name\": \"\\u0022\",\n  \"mode\": \"ON\",\n  \"level\": 0,\n  \"hero\": {\n"
            "    \"at\": {\n      \"x\": 4.3,\n      \"y\": 0\n    },\n"
            "    \"is_up\": false\n  },\n  \"marks\": [0, 1, 0]\n}\n");
    }
    unsetenv("CC");
    assert_contains(warmwheels("run", "drift", "--headless", "--state", "-").out, "\"angle\": 0");
    cart =
        scratch_file("json.lua", "local t = {1, 2.5, {['a b'] = true}} type, next = 'mine', nil\n"
                                 "function TIC() t.me = t end\n");
    assert_string_equal(
        warmwheels("run", cart, "--headless", "--state", "-").out,
        "{\n  \"t\": {\n    \"1\": 1,\n    \"2\": 2.5,\n    \"3\": {\n      \"a b\": true\n    },\n"
        "    \"me\": \"a table that holds this one\"\n  },\n  \"type\": \"mine\"\n}\n");
}

#define LUA_GAME                                                                            \
    "local SPEED = %d\nlocal hero = {x = %d, %s}\nlocal Ghost = {} Ghost.__index = Ghost\n" \
    "function Ghost:value() return %d end\nlocal rules = require('rules')\nghosts = {}\n"   \
    "local function play() hero.x = hero.x + (btn(3) and SPEED or 0) + %d end\n"            \
    "local function title() scene = play ghosts[1] = setmetatable({}, Ghost) end\n"         \
    "scene = title\nluck = math.random(1000)\n"                                             \
    "function TIC() scene() watch('x', hero.x) watch('ghost', ghosts[1]:value())\n"         \
    "  watch('rule', rules.bonus()) watch('luck', luck) watch('next', math.random(1000)) end\n"

TEST(in_lua_functions_and_constants_are_replaced_and_data_stays) {
    scratch_file("rules.lua",
                 "local calls = 0\nreturn {bonus = function() calls = calls + 1 return calls end}");
    open_cart("game.lua", format(LUA_GAME, 2, 0, "", 1, 0));
    hold(RIGHT_KEY, 12);
    double luck = number("luck"), next = number("next");

    open_cart("game.lua", format(LUA_GAME, 2, 0, "", 1, 0));
    hold(RIGHT_KEY, 11);
    assert_true(number("x") == 20 && row("hero")->has_changed == false);
    change("game.lua", format("\n" LUA_GAME, 5, 777, "lives = 3", 8, 100));
    change("rules.lua",
           "local calls = 0\nreturn {bonus = function() calls = calls + 1 return -calls end}");
    hold(RIGHT_KEY, 1);
    assert_string_equal(session->problem.message, "");
    assert_string_equal(format("%g %g %g", number("x"), number("ghost"), number("rule")),
                        "125 8 -12");
    assert_true(number("luck") == luck && number("next") == next);
    state_view_toggle_branch(&session->state, "hero");
    assert_true(row("hero.lives")->number == 3 && row("SPEED")->number == 5);

    change("game.lua", "error('not yet')");
    assert_contains(session->problem.message, "game.lua:1: not yet");
    hold(RIGHT_KEY, 1);
    assert_near(number("x"), 230, 0);
}

TEST(code_that_could_not_start_is_tried_again_when_its_module_comes_or_is_fixed) {
    open_cart("late.lua", "function TIC() watch('x', 1) end");
    hold(RIGHT_KEY, 1);
    change("late.lua", "\nlocal level = require('level')\nfunction TIC() watch('x', level) end");
    assert_contains(session->problem.message, "late.lua:2: module 'level' not found");
    change("level.lua", "return = 2");
    assert_contains(session->problem.message, "level.lua:1:");
    change("level.lua", "return 2");
    hold(RIGHT_KEY, 1);
    assert_string_equal(session->problem.message, "");
    assert_near(number("x"), 2, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_field_a_new_constant_and_new_art_leave_the_player_where_they_were),
        cmocka_unit_test(fields_follow_their_names_and_what_cannot_is_named),
        cmocka_unit_test(a_crash_is_fixed_in_place_and_code_that_cannot_start_leaves_the_run_alone),
        cmocka_unit_test(a_slider_is_recorded_input_and_can_be_written_into_the_source),
        cmocka_unit_test(
            a_loop_plays_round_and_a_change_applies_from_its_first_frame_beside_the_old_path),
        cmocka_unit_test(the_tree_marks_changes_plots_any_number_and_finds_its_last_change),
        cmocka_unit_test(
            state_is_written_as_json_under_both_compilers_and_for_built_in_and_lua_carts),
        cmocka_unit_test(in_lua_functions_and_constants_are_replaced_and_data_stays),
        cmocka_unit_test(
            code_that_could_not_start_is_tried_again_when_its_module_comes_or_is_fixed),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
