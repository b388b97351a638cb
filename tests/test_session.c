// The rules that both hosts share, against a host that lives in memory.
#include "studio/lesson/course.h"
#include "studio/project/new_cart.h"
#include "studio/session/session.h"
#include "tests/portable/memory_host.h"
#include "tests/testing.h"

enum { SPACE_KEY = 44, RIGHT_KEY = 79, Z_KEY = 29, CTRL_KEY = 224 };

// ---- The carts that the host "compiles"

static struct { int x, best; } state;

static void walk(int step) {
    state.x += btn(RIGHT) * step;
    watch("x", state.x);
    spr(0, 0, 0);
    watch("pixel", pix_get(0, 0));
}

static void walk_slowly(void) {
    walk(1);
}

static void walk_quickly(void) {
    walk(3);
}

// It reads its record once, as most games do, and writes it when A ends a better game.
static void read_record(void) {
    state.best = save_read("best") ? (int)strtol(save_read("best"), NULL, 10) : 0;
}

static void score(void) {
    state.x += btn(RIGHT);
    if (!btnp(BTN_A) || state.x <= state.best) return;
    state.best = state.x;
    save_write("best", format("%d", state.x), SAVE_RECORD);
}

static const Cart *compile(const char *source) {
    static const Cart SLOW = {{&state, sizeof state}, .tic = walk_slowly};
    static const Cart QUICK = {{&state, sizeof state}, .tic = walk_quickly};
    static const Cart SCORER = {{&state, sizeof state}, .tic = score, .boot = read_record};
    if (strstr(source, "slow")) return &SLOW;
    if (strstr(source, "quick")) return &QUICK;
    return strstr(source, "scorer") ? &SCORER : NULL;
}

// ---- A window

static Devices devices;

static Session *open_cart(const char *cart) {
    SessionOptions options = {.loading = CODE_AWAITED,
                              .keeps_history = true,
                              .devices = &devices,
                              .drafts_folder = "drafts",
                              .saves_folder = "saves"};
    LoadError error;
    Session *session = session_open(cart, &(Script){0}, &options, &error);
    if (!session) FAIL("%s", error.message);
    return session;
}

static void tick(Session *session, int frames) {
    for (; frames > 0; frames--) {
        memory_host.seconds += 1.0 / FRAMES_PER_SECOND;
        session_update(session, 1, 1);
    }
}

static void hold(Session *session, int scancode, int frames) {
    devices_set_key(&devices, scancode, true);
    tick(session, frames);
    devices_set_key(&devices, scancode, false);
}

static double watched(const Session *session, const char *name) {
    const Watch *found = watches_find(&session_machine(session)->watches, name);
    return found ? found->value : NAN;
}

static Setting *tweak_named(const Session *session, const char *name) {
    return settings_get(&session_machine(session)->settings, name);
}

// What a Lua cart has in pmem(0) as it starts; it then stores a number there.
static int pmem_of(const char *path, const char *header, int stored) {
    memory_write(
        path, format("%s\nfunction TIC() watch('had', pmem(0)) pmem(0, %d) end\n", header, stored));
    Session *session = open_cart(path);
    tick(session, 1);
    int had = (int)watched(session, "had");
    assert_true(session_close(session));
    return had;
}

static int set_up(void **unused) {
    (void)unused;
    memory_host.compile = compile;
    memory_host_reset();
    devices = (Devices){0};
    memory_write("game/g.c", "slow");
    return 0;
}

// ---- Code and documents

TEST(saved_code_replays_the_drive_and_broken_code_leaves_the_old_running) {
    Session *session = open_cart("game/g.c");
    hold(session, RIGHT_KEY, 10);
    document_set_text(session->project.documents[0], "quick");
    tick(session, 10);
    assert_near(watched(session, "x"), 10, 0); // typing alone changes nothing
    assert_true(session_save(session, &(LoadError){""}));
    tick(session, 3);
    assert_near(watched(session, "x"), 30, 0);

    memory_write("game/g.c", "broken");
    tick(session, 10);
    assert_contains(session->problem.message, "does not compile");
    hold(session, RIGHT_KEY, 1);
    assert_near(watched(session, "x"), 33, 0);
    session_restart(session);
    tick(session, 1);
    assert_near(watched(session, "x"), 0, 0);
    session_close(session);
}

TEST(the_run_is_a_view_of_an_asset_document_even_once_its_file_is_deleted) {
    memory_write("game/g.sprites", "sprite 0\n5\n");
    Session *session = open_cart("game/g.c");
    tick(session, 2);
    memory_write("game/g.sprites", NULL);
    tick(session, 10);
    assert_near(watched(session, "pixel"), 5, 0);
    document_set_text(session_asset_document(session, ASSET_SPRITES), "sprite 0\n7\n");
    tick(session, 2);
    assert_near(watched(session, "pixel"), 7, 0);
    assert_true(session_save(session, &(LoadError){""}));
    assert_string_equal(memory_text("game/g.sprites"), "sprite 0\n7\n");
    assert_null(memory_text("game/g.music"));
    session_close(session);
}

TEST(a_lua_carts_art_runs_at_once_and_its_code_when_it_is_saved) {
    memory_write("game/g.lua", "function TIC() watch('n', peek(0x4000)) end\n");
    Session *session = open_cart("game/g.lua");
    tick(session, 2);
    document_set_text(session_asset_document(session, ASSET_SPRITES),
                      "function TIC() watch('n', -peek(0x4000)) end\n"
                      "\t--  <TILES>\n-- 000:70\n-- </TILES>\n");
    tick(session, 2);
    assert_near(watched(session, "n"), 7, 0);
    assert_true(session_save(session, &(LoadError){""}));
    tick(session, 2);
    assert_near(watched(session, "n"), -7, 0);
    session_close(session);
}

TEST(a_cart_whose_folder_has_gone_is_saved_only_where_its_maker_says) {
    memory_write("game/g.sounds", "version 1\n");
    memory_write("taken/g.c", "another cart");
    Session *session = open_cart("game/g.c");
    document_set_text(session->project.documents[0], "quick");
    tick(session, 10);
    memory_rename_folder("game", "jam");
    LoadError error;
    assert_false(session_save(session, &error));
    assert_contains(error.message, "moved, renamed or deleted");
    assert_int_equal(file_stamp("game"), 0);

    assert_null(session_save_to(session, "taken", &error));
    assert_null(memory_text("taken/g.sounds"));
    char *cart = session_save_to(session, "jam", &error);
    assert_string_equal(cart, "jam/g.c");
    assert_string_equal(memory_text(cart), "quick");
    free(cart);
    session_close(session);
    assert_false(memory_holds("version 2")); // no draft is left
}

// ---- Saves

TEST(carts_share_saves_only_if_they_declare_the_same_id) {
    assert_int_equal(pmem_of("a/cart.lua", "", 41), 0);
    assert_int_equal(pmem_of("b/cart.lua", "", 7), 0);
    assert_int_equal(pmem_of("a/cart.lua", "-- edited", 42), 41);
    assert_int_equal(pmem_of("c/one.lua", "-- saveid: cart", 5), 0);
    assert_int_equal(pmem_of("d/two.lua", "-- saveid: cart", 6), 5);
    assert_int_equal(pmem_of("e/cart.lua", "", 1), 0);
}

TEST(each_cart_that_shared_a_released_folder_of_saves_begins_with_a_copy) {
    memory_write("saves/cart/pmem", "version 1\n0 700\n");
    assert_int_equal(pmem_of("a/cart.lua", "", 1), 700);
    assert_int_equal(pmem_of("b/cart.lua", "", 2), 700);
    assert_int_equal(pmem_of("c/other.lua", "-- saveid: cart", 3), 700);
    assert_int_equal(pmem_of("a/cart.lua", "", 4), 1);
}

TEST(a_new_cart_has_a_save_id_of_its_own) {
    assert_true(new_cart("a/g.lua", (Template){0}, &(LoadError){""}));
    assert_true(new_cart("b/g.lua", (Template){0}, &(LoadError){""}));
    Session *one = open_cart("a/g.lua");
    Session *other = open_cart("b/g.lua");
    assert_string_not_equal(one->program->code->cart->save_id, other->program->code->cart->save_id);
    session_close(one);
    session_close(other);
    Template race;
    assert_true(template_named(&race, "race", &(LoadError){""}));
    assert_true(new_cart("mine", race, &(LoadError){""}));
    assert_contains(memory_text("mine/race.c"), ".save_id = \"");
    assert_non_null(memory_text("mine/race/tracks/harbour.track"));
}

TEST(of_two_windows_records_the_cart_keeps_the_better_in_either_order) {
    static const int SCORES[][2] = {{88, 45}, {45, 88}};
    for (int order = 0; order < COUNT(SCORES); order++) {
        set_up(NULL);
        memory_write("game/g.c", "scorer");
        Session *windows[] = {open_cart("game/g.c"), open_cart("game/g.c")};
        for (int i = 0; i < 2; i++) {
            hold(windows[i], RIGHT_KEY, SCORES[order][i]);
            hold(windows[i], Z_KEY, 2);
        }
        char *path = store_path(windows[0]->store, "best");
        assert_string_equal(memory_text(path), "88");

        // The window that has not seen the best goes on, and beats only its own score.
        Session *behind = windows[1 - order];
        hold(behind, RIGHT_KEY, 10);
        hold(behind, Z_KEY, 2);
        assert_string_equal(memory_text(path), "88");
        hold(behind, RIGHT_KEY, 40);
        hold(behind, Z_KEY, 2);
        assert_string_equal(memory_text(path), "95");
        free(path);
        for (int i = 0; i < 2; i++) assert_true(session_close(windows[i]));
    }
}

TEST(a_save_that_fails_is_shown_until_it_is_written) {
    memory_write("game/g.c", "scorer");
    Session *session = open_cart("game/g.c");
    memory_host.writes_fail = true;
    hold(session, RIGHT_KEY, 1234);
    hold(session, Z_KEY, 200);
    assert_contains(session_storage_failure(session), "cannot be written");
    memory_host.writes_fail = false;
    tick(session, 61);
    assert_null(session_storage_failure(session));
    assert_true(memory_holds("1234"));
    session_close(session);
}

// ---- Lessons

TEST(a_slider_stays_through_a_demo_a_solution_and_taking_over_with_any_key) {
    Session *session = open_cart("friction");
    tick(session, 1);
    playback_tweak(session->playback, tweak_named(session, "turn"), 0.125f);
    const Lesson *lesson = session->study->lesson;
    for (int is_solution = 0; is_solution < 2; is_solution++) {
        study_show(session->study, is_solution ? lesson->challenge.solution : lesson->demo);
        hold(session, CTRL_KEY, 20);
        assert_true(session->study->is_showing);
        assert_near(tweak_named(session, "turn")->value, is_solution ? 0.05 : 0.125, 1e-6);
        hold(session, SPACE_KEY, 1);
        assert_false(session->study->is_showing);
        assert_int_equal(playback_frame(session->playback), 1);
        assert_near(tweak_named(session, "turn")->value, 0.125, 0);
    }
    session_close(session);
}

TEST(a_challenge_counts_once_it_has_been_shown) {
    Session *session = open_cart("follower");
    hold(session, RIGHT_KEY, 120);
    assert_false(study_has_met_challenge(session->study));
    session_turn_to(session, session->study->lesson->step_count, true);
    session_restart(session);
    hold(session, RIGHT_KEY, 120);
    assert_true(study_has_met_challenge(session->study));
    session_close(session);
}

TEST(a_demos_lap_is_not_the_readers_record) {
    Session *session = open_cart("prototype");
    study_show(session->study, session->study->lesson->challenge.solution);
    tick(session, session->timeline->scripted);
    assert_true(watched(session, "lap") > 0 && pmem(0) > 0);
    session_close(session);
    assert_null(memory_text("saves/prototype/pmem"));
}

TEST(a_copy_runs_under_the_lessons_drive_with_the_lesson_beside_it) {
    Session *session = open_cart("direct");
    hold(session, RIGHT_KEY, 10);
    session_swap_code(session, "game/g.c");
    tick(session, 2);
    assert_near(watched(session, "x"), 10, 0);
    assert_int_equal(timeline_frame(session->study->follower), timeline_frame(session->timeline));
    session_swap_code(session, "direct");
    tick(session, 2);
    assert_near(watched(session, "angle"), 0.5, 1e-5);
    assert_null(session->study->follower);
    session_close(session);
}

// ---- Devices and time

TEST(a_tap_counts_once_unless_it_was_made_during_a_pause) {
    Session *session = open_cart("game/g.c");
    devices_set_touch(&devices, 1 << RIGHT);
    devices_set_touch(&devices, 0);
    tick(session, 3);
    assert_near(watched(session, "x"), 1, 0);
    session->playback->paused = true;
    hold(session, RIGHT_KEY, 0);
    tick(session, 3);
    session->playback->paused = false;
    tick(session, 3);
    assert_near(watched(session, "x"), 1, 0);
    assert_int_equal(memory_host.sound_frames, 6);
    session_close(session);
}

TEST(the_keyboard_and_one_pad_are_two_players_in_a_cart_that_reads_two) {
    devices_set_key(&devices, RIGHT_KEY, true);
    assert_int_equal(devices_set_pad(&devices, (PadName){7, 7}, PAD_A, PAD_RANGE), 1 << BTN_A);
    static MachineState cart;
    assert_int_equal(devices_read(&devices, &DEFAULT_BUTTON_KEYS, &cart).buttons,
                     1 << RIGHT | 1 << BTN_A);
    cart.reads_pad_2 = true;
    assert_int_equal(devices_read(&devices, &DEFAULT_BUTTON_KEYS, &cart).buttons,
                     1 << RIGHT | 1 << (PAD_BUTTONS + BTN_A));
}

#define SESSION_TEST(name) cmocka_unit_test_setup(name, set_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        SESSION_TEST(saved_code_replays_the_drive_and_broken_code_leaves_the_old_running),
        SESSION_TEST(the_run_is_a_view_of_an_asset_document_even_once_its_file_is_deleted),
        SESSION_TEST(a_lua_carts_art_runs_at_once_and_its_code_when_it_is_saved),
        SESSION_TEST(a_cart_whose_folder_has_gone_is_saved_only_where_its_maker_says),
        SESSION_TEST(carts_share_saves_only_if_they_declare_the_same_id),
        SESSION_TEST(each_cart_that_shared_a_released_folder_of_saves_begins_with_a_copy),
        SESSION_TEST(a_new_cart_has_a_save_id_of_its_own),
        SESSION_TEST(of_two_windows_records_the_cart_keeps_the_better_in_either_order),
        SESSION_TEST(a_save_that_fails_is_shown_until_it_is_written),
        SESSION_TEST(a_slider_stays_through_a_demo_a_solution_and_taking_over_with_any_key),
        SESSION_TEST(a_challenge_counts_once_it_has_been_shown),
        SESSION_TEST(a_demos_lap_is_not_the_readers_record),
        SESSION_TEST(a_copy_runs_under_the_lessons_drive_with_the_lesson_beside_it),
        SESSION_TEST(a_tap_counts_once_unless_it_was_made_during_a_pause),
        SESSION_TEST(the_keyboard_and_one_pad_are_two_players_in_a_cart_that_reads_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
