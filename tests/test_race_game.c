// The game as it is played: menus, options, saves, ghosts and sound.
#include "tests/race_checks.h"

#include "host/files.h"

#define SETS(...) ((const char *const[4]){__VA_ARGS__})

static void put_save(const char *folder, const char *name, const char *text) {
    LoadError error;
    const char *path = scratch(format("%s/saves/race/%s", folder, name));
    make_folders_for(path);
    assert_true(file_write(path, (Bytes){text, strlen(text)}, &error));
}

static int engine_hz(void) {
    int at = RAM_REGISTERS + 3 * REGISTER_BYTES;
    return peek(at) | (peek(at + 1) & 15) << 8;
}

TEST(a_race_is_two_presses_from_the_title) {
    const Game *game = open_game("presses", NULL);
    assert_int_equal(game->heat.count, MAX_CARS); // the demo
    tap(BTN_A, 2);
    assert_int_equal(game->screen, SCREEN_RACE);
    assert_int_equal(game->heat.rules.players, 1);
}

TEST(a_script_gets_a_result_for_each_car_and_the_run_ends) {
    open_game("script", SETS("track=Harbour Loop", "players=0", "rivals=2", "laps=2"));
    cart_frames(5000);
    assert_true(machine.now.quit);
    assert_contains(said(), "result place=1 car=");
    assert_contains(said(), "result place=2 car=");
    assert_near(watched("car2_lap"), 2, 0);
}

TEST(a_wrong_option_says_what_to_choose) {
    const char *file = scratch_file("a.track", SQUARE);
    Outcome laps = warmwheels("run", file, "--headless", "--set", "laps=51");
    assert_int_equal(laps.status, 1);
    assert_contains(laps.errors, "choose 1 to 50");
    assert_contains(warmwheels("run", file, "--headless", "--set", "level=x").errors,
                    "easy, medium");
    assert_contains(warmwheels("run", "race", "--headless", "--set", "track=x").errors, "harbour");
}

TEST(a_race_asks_before_it_restarts_and_a_trial_does_not) {
    const Game *game = open_game("restart", SETS("track=harbour"));
    cart_frames(300);
    tap_key(KEY_R, false);
    assert_true(game->heat.clock > 0 && game->pause == ASKS_RESTART);
    choose_row(1);
    assert_true(game->heat.clock < 0);

    game = open_game("restart", SETS("track=harbour", "mode=trial"));
    cart_frames(300);
    tap_key(KEY_R, false);
    assert_true(game->heat.clock < 0);
}

TEST(the_engine_rises_with_speed) {
    open_game("engine", SETS("track=mirage", "rivals=0"));
    cart_frames(COUNTDOWN);
    int idle = engine_hz();
    for (int i = 0; i < SECOND; i++) cart_frame_with((Input){.buttons = 1U << BTN_A});
    assert_true(idle > 0 && engine_hz() > 2 * idle);
}

TEST(a_best_lap_is_kept_as_a_ghost_that_a_friend_can_race) {
    const Game *game = open_game("ghost", SETS("track=harbour", "mode=trial", "laps=1"));
    drive_to_the_end(game);
    float best = game->heat.racers[0].best_lap;
    choose_row(1);
    const char *exported = save_read(library_name_for(format("Harbour Loop %.2f", best), ".ghost"));
    assert_non_null(exported);
    const char *file = scratch_file("friend.ghost", exported);

    game = open_game("ghost", SETS("track=harbour", "mode=trial"));
    assert_near(game->best.time, best, 0);
    Pose last;
    assert_true(ghost_pose(&game->best, (int)(best * SECOND) - 1, &last));
    assert_true(is_near(last.at, game->track.points[0].at, 14));

    game = cart_open(file, NULL, NULL)->program->cart->state.bytes;
    cart_frames(1);
    assert_true(game->heat.rules.trial);
    assert_near(game->friend_ghost.time, best, 0);
}

TEST(a_lap_too_long_for_the_list_is_thinned_out) {
    static Ghost ghost;
    ghost_begin(&ghost, CLASSIC);
    for (int frame = 0; frame < 30000; frame++)
        ghost_note(&ghost, frame, &(Car){.position = {frame / 16.0f, 0}});
    ghost.time = 500;
    Pose pose;
    assert_true(ghost_pose(&ghost, 20001, &pose));
    assert_near(pose.at.x, 20001 / 16.0, 0.01);
}

TEST(a_championship_goes_on_after_a_restart_and_ends_with_a_trophy) {
    for (int race = 0; race < CUP_RACES; race++) {
        Game *game = open_game("cup", NULL);
        assert_int_equal(game->career.raced, race);
        choose_row(1);
        choose_row(0);
        assert_int_equal(game->file.built_in, race);
        game->heat.rules.laps = 1; // to keep the test short
        drive_to_the_end(game);
        choose_row(0);
        assert_int_equal(game->screen, SCREEN_STANDINGS);
    }
    const Career *career = &open_game("cup", NULL)->career;
    int points = 0;
    for (int i = 0; i < MAX_CARS; i++) points += career->points[i];
    assert_int_equal(points, 39 * CUP_RACES);
    assert_in_range(career->trophies[MEADOW][EASY], 1, MAX_CARS);
}

TEST(a_duel_tallies_wins_and_rematches_at_one_press) {
    Game *game = open_game("duel", NULL);
    choose_row(3);
    tap(DOWN, 4);
    tap(LEFT, 4); // one lap
    choose_row(-4);
    drive_to_the_end(game);
    assert_int_equal(game->wins[0], 1);
    tap(BTN_A, 1);
    assert_true(game->screen == SCREEN_RACE && game->heat.rules.players == 2 && game->wins[0] == 1);
}

TEST(saves_of_version_1_open) {
    put_save("old", "settings.txt", text_of("tests/data/formats/race-settings-1.txt"));
    put_save("old", "championship.txt", text_of("tests/data/formats/race-championship-1.txt"));
    put_save("old", "lap.ghost", text_of("tests/data/formats/race-ghost-1.ghost"));
    const Game *game = open_game("old", SETS("track=lap"));
    assert_true(game->settings.music == 4 && game->settings.models[1] == MULE);
    assert_true(game->career.raced == 2 && game->career.trophies[MEADOW][MEDIUM] == 3);
    assert_near(game->friend_ghost.time, 0.25, 0);
}

TEST(a_damaged_or_newer_save_is_reported_and_kept) {
    const char *record =
        format("best-%016llx.lap", (unsigned long long)track_shape(track_from(our_text(0))));
    char path[256];
    snprintf(path, sizeof path, "bad/saves/race/%s", record);
    put_save("bad", record, "point 1");
    put_save("bad", "settings.txt", "version 2\n");
    drive_to_the_end(open_game("bad", SETS("track=harbour", "mode=trial", "laps=1")));
    assert_contains(said(), "settings.txt:1: version 2 is newer");
    assert_contains(said(), ".lap:1: y is missing");
    cart_close();
    assert_string_equal(text_of(scratch(path)), "point 1");
}

TEST(a_dropped_track_opens_and_can_be_kept_as_it_is) {
    const char *text = "name Gift # from Sam\n" SQUARE;
    const Game *game = open_game("drop", NULL);
    Run *run = cart_open("race", NULL, NULL);
    cart_frames(2);
    run_frame(run, &(Input){0}, (DroppedFile){"bad.track", "pont"});
    assert_contains(said(), "bad.track:1: 'pont'");
    run_frame(run, &(Input){0}, (DroppedFile){"gift.track", text});
    assert_int_equal(game->screen, SCREEN_SETUP);
    cart_frames(1);
    choose_row(-2);
    assert_string_equal(save_read("gift.track"), text);
    assert_string_equal(game->file.name, "gift.track");
}

TEST(seeking_gives_the_state_and_the_picture_of_playing) {
    Run *run = cart_open("race", "40\n1 a\n9\n1 a\n300 a\n", &(RunOptions){.keeps_history = true});
    uint64_t hashes[350];
    for (int frame = 1; frame < LENGTH_OF(hashes); frame++) {
        cart_frames(1);
        hashes[frame] = timeline_hash(run->timeline);
    }
    static const int STOPS[] = {20, 340, 45, 200, 3};
    for (int i = 0; i < LENGTH_OF(STOPS); i++) {
        timeline_seek(run->timeline, STOPS[i]);
        assert_int_equal(timeline_hash(run->timeline), hashes[STOPS[i]]);
    }
}

TEST(a_file_dropped_on_a_race_asks_first) {
    RunOptions options = {.sets = {"track=rink"}, .set_count = 1};
    Run *run = cart_open("race", NULL, &options);
    const Game *game = run->program->cart->state.bytes;
    cart_frames(9);
    run_frame(run, &(Input){0}, (DroppedFile){"gift.track", "name Gift\n" SQUARE});
    assert_true(game->screen == SCREEN_RACE && game->pause == ASKS_OPEN);
    choose_row(1);
    assert_int_equal(game->screen, SCREEN_SETUP);
    assert_string_equal(game->track.settings.name, "Gift");
}

TEST(a_cup_under_way_is_not_given_up_without_asking) {
    put_save("afresh", "championship.txt", "version 1\nraced 1\n");
    const Game *game = open_game("afresh", NULL);
    choose_row(1);
    choose_row(1);
    assert_int_equal(game->career.raced, 1);
    choose_row(1);
    assert_true(game->screen == SCREEN_RACE && game->career.raced == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cup_under_way_is_not_given_up_without_asking),
        cmocka_unit_test(a_file_dropped_on_a_race_asks_first),
        cmocka_unit_test(a_race_is_two_presses_from_the_title),
        cmocka_unit_test(a_script_gets_a_result_for_each_car_and_the_run_ends),
        cmocka_unit_test(a_wrong_option_says_what_to_choose),
        cmocka_unit_test(a_race_asks_before_it_restarts_and_a_trial_does_not),
        cmocka_unit_test(the_engine_rises_with_speed),
        cmocka_unit_test(a_best_lap_is_kept_as_a_ghost_that_a_friend_can_race),
        cmocka_unit_test(a_lap_too_long_for_the_list_is_thinned_out),
        cmocka_unit_test(a_championship_goes_on_after_a_restart_and_ends_with_a_trophy),
        cmocka_unit_test(a_duel_tallies_wins_and_rematches_at_one_press),
        cmocka_unit_test(saves_of_version_1_open),
        cmocka_unit_test(a_damaged_or_newer_save_is_reported_and_kept),
        cmocka_unit_test(a_dropped_track_opens_and_can_be_kept_as_it_is),
        cmocka_unit_test(seeking_gives_the_state_and_the_picture_of_playing),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
