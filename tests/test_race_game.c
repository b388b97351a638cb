// The game as it is played: menus, options, saves, ghosts and sound.
#include "tests/race_checks.h"

#include "carts/race/screens/scene.h"

enum { REGISTERS = 0xFF9C, REGISTER_SIZE = 18, STEREO = 0x14000 }; // the sound chip's addresses

static int engine_hz(void) {
    int at = REGISTERS + 3 * REGISTER_SIZE;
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
    assert_true(current_machine->now.quit);
    assert_contains(said(), "result place=1 car=");
    assert_contains(said(), "result place=2 car=");
    assert_contains(said(), " name=Blaze\n");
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

    game = cart_open(file, NULL, NULL)->session->program->code->cart->state.bytes;
    cart_frames(1);
    assert_true(game->heat.rules.trial);
    assert_near(game->friend_ghost.time, best, 0);
}

TEST(a_lap_too_long_for_the_list_is_thinned_out) {
    static Ghost ghost;
    ghost_begin(&ghost, &(Car){CLASSIC});
    for (int frame = 0; frame < 30000; frame++)
        ghost_note(&ghost, frame, &(Car){.position = {frame / 16.0f, 0}});
    ghost.time = 500;
    Pose pose;
    assert_true(ghost_pose(&ghost, 20001, &pose));
    assert_near(pose.at.x, 20001 / 16.0, 0.01);
}

TEST(a_duel_tallies_wins_and_rematches_at_one_press) {
    Game *game = open_game("duel", NULL);
    choose_row(3);
    tap(DOWN, 5);
    tap(LEFT, 2); // one lap
    choose_row(-5);
    drive_to_the_end(game);
    assert_int_equal(game->wins[0], 1);
    tap(BTN_A, 1);
    assert_true(game->screen == SCREEN_RACE && game->heat.rules.players == 2 && game->wins[0] == 1);
}

TEST(a_damaged_or_newer_save_is_reported_and_kept) {
    const char *record = format(
        "best-%016llx.lap", (unsigned long long)track_shape(track_from(built_in_text("harbour"))));
    char path[256];
    snprintf(path, sizeof path, "bad/saves/race/%s", record);
    put_save("bad", record, "point 1");
    put_save("bad", "settings.txt", "version 3\n");
    drive_to_the_end(open_game("bad", SETS("track=harbour", "mode=trial", "laps=1")));
    assert_contains(said(), "settings.txt:1: version 3 is newer");
    assert_contains(said(), ".lap:1: y is missing");
    cart_close();
    assert_string_equal(text_of(scratch(path)), "point 1");
}

TEST(a_dropped_track_opens_and_can_be_kept_as_it_is) {
    const char *text = "name Gift # from Sam\n" SQUARE;
    const Game *game = open_game("drop", NULL);
    Run *run = cart_open("race", NULL, NULL);
    cart_frames(2);
    session_run_frame(run->session, &(Input){0}, (DroppedFile){"bad.track", "pont"});
    assert_contains(said(), "bad.track:1: 'pont'");
    session_run_frame(run->session, &(Input){0}, (DroppedFile){"gift.track", text});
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
    const Game *game = run->session->program->code->cart->state.bytes;
    cart_frames(9);
    session_run_frame(run->session, &(Input){0}, (DroppedFile){"gift.track", "name Gift\n" SQUARE});
    assert_true(game->screen == SCREEN_RACE && game->pause == ASKS_OPEN);
    choose_row(1);
    assert_int_equal(game->screen, SCREEN_SETUP);
    assert_string_equal(game->track.settings.name, "Gift");
}

static void hold(unsigned buttons, int frames) {
    for (int i = 0; i < frames; i++) cart_frame_with((Input){.buttons = buttons});
}

static int pixels_of(int color, int x, int y, int w, int h) {
    int count = 0;
    for (int row = y; row < y + h; row++) {
        for (int column = x; column < x + w; column++) count += pix_get(column, row) == color;
    }
    return count;
}

static int pixels_around(int color, Vec2 at, int reach) {
    return pixels_of(color, (int)at.x - reach, (int)at.y - reach, 2 * reach, 2 * reach);
}

TEST(no_panel_hides_a_car) {
    static const Vec2 UNDER_PANELS[MAX_PLAYERS] = {{30, 8}, {210, 8}, {30, 128}, {210, 128}};
    Game *game = open_game("panels", SETS("track=harbour", "players=4", "rivals=0"));
    for (int i = 0; i < MAX_PLAYERS; i++)
        game->heat.racers[i].car.position = UNDER_PANELS[MAX_PLAYERS - 1 - i];
    cart_frames(1);
    for (int i = 0; i < MAX_PLAYERS; i++)
        assert_true(pixels_around(PAINTS[i].body, game->heat.racers[i].car.position, 5) >= 10);
}

TEST(a_players_car_is_marked_all_race_long) {
    const Game *game = open_game("marked", SETS("track=dustbowl", "rivals=1"));
    cart_frames(10 * SECOND);
    Vec2 at = game->heat.racers[0].car.position;
    assert_true(pixels_of(WHITE, (int)at.x - 3, (int)at.y - 11, 7, 1) == 7); // the pointer's top
}

TEST(the_nearest_rival_is_heard_from_its_side) {
    for (int side = -1; side <= 1; side += 2) {
        Game *game = open_game("heard", SETS("track=mirage", "rivals=1"));
        game->heat.racers[1].car.position =
            add_scaled(game->heat.racers[0].car.position, vec2(20, 0), side);
        cart_frames(1);
        int left = peek(STEREO + 2) % 16, right = peek(STEREO + 2) / 16;
        assert_true(peek(REGISTERS + 2 * REGISTER_SIZE + 1) / 16 > 0);
        assert_true((right - left) * side > 8);
    }
}

TEST(pad_x_rescues_a_lost_car_and_otherwise_restarts) {
    const Game *game = open_game("rescue", SETS("track=mirage", "rivals=0"));
    hold(1U << BTN_A, COUNTDOWN + SECOND);
    hold(1U << BTN_A | 1U << RIGHT, 30);
    hold(1U << BTN_A, 3 * SECOND);
    tap(BTN_X, 1);
    assert_true(game->heat.racers[0].held > 0 && game->pause == NOT_PAUSED);
    hold(1U << BTN_A, 4 * SECOND);
    tap_key(KEY_SPACE, false);
    assert_true(game->heat.racers[0].held > 0);
    hold(1U << BTN_A, 3 * SECOND);
    tap(BTN_X, 1);
    assert_int_equal(game->pause, ASKS_RESTART);
}

static bool shows_slide_prompt(void) {
    return pixels_of(INK, 0, SCREEN_H - 17, SCREEN_W, 1) == SCREEN_W;
}

TEST(the_slide_is_taught_until_it_is_done_and_needs_only_the_brake_with_auto_throttle) {
    put_save("taught", "settings.txt", "version 2\nauto-throttle 1\nrivals 0\n");
    put_save("taught", "wide.track",
             "width 64\nscatter 0\npoint 300 100\npoint 900 100\npoint 900 400\npoint 100 "
             "400\npoint 100 100\n");
    for (int race = 0; race < 2; race++) {
        const Game *game = open_game("taught", NULL);
        choose_row(0);
        tap(DOWN, 1);
        tap(LEFT, 1); // round to the saved track
        choose_row(-1);
        cart_frames(COUNTDOWN + SECOND);
        assert_int_equal(shows_slide_prompt(), race == 0);
        hold(1U << BTN_B | 1U << RIGHT, 24);
        cart_frames(1);
        assert_true(game->heat.racers[0].car.boost > 0);
        assert_false(shows_slide_prompt());
    }
}

TEST(a_faster_class_sees_further_ahead) {
    float ahead_before = 0;
    for (int car_class = 0; car_class < CLASS_COUNT; car_class++) {
        char set_class[32];
        snprintf(set_class, sizeof set_class, "class=%s", CLASS_NAMES[car_class]);
        const Game *game = open_game("camera", SETS("track=mirage", "rivals=0", set_class));
        hold(1U << BTN_A, COUNTDOWN + 2 * SECOND);
        Viewport view = scene_view(game, &cache_from(&game->track)->course, 0, 1);
        float ahead = (view.corner.x + view.w) / view.zoom - game->heat.racers[0].car.position.x;
        assert_true(ahead > ahead_before + 8);
        ahead_before = ahead;
    }
}

TEST(each_class_keeps_its_own_record_and_a_ghost_brings_its_class) {
    put_save("classes", "settings.txt", "version 2\nname Sam\n");
    const Game *game =
        open_game("classes", SETS("track=harbour", "mode=trial", "laps=1", "class=sport"));
    drive_to_the_end(game);
    float best = game->best.time;
    choose_row(1);
    const char *file = scratch_file(
        "sam.ghost", save_read(library_name_for(format("Harbour Loop %.2f", best), ".ghost")));
    assert_near(open_game("classes", SETS("track=harbour", "mode=trial"))->best.time, 0, 0);
    assert_near(open_game("classes", SETS("track=harbour", "class=sport"))->best.time, best, 0);

    cart_open(file, NULL, NULL);
    cart_frames(2);
    assert_int_equal(game->heat.rules.car_class, SPORT);
    assert_string_equal(game_friend(game)->driver, "Sam");
    assert_true(pixels_of(PINK, 0, 12, 60, 8) > 20); // the time to beat
}

TEST(a_trial_slower_than_bronze_shows_no_prize) {
    for (int is_slow = 0; is_slow < 2; is_slow++) {
        const Game *game =
            open_game(is_slow ? "slow" : "quick", SETS("track=harbour", "mode=trial", "laps=1"));
        hold(1U << BTN_A, is_slow * 140);
        cart_frames(is_slow * 2 * SECOND);
        drive_to_the_end(game);
        assert_int_equal(game->best.medal, is_slow ? NO_MEDAL : BRONZE);
        int metal = pixels_of(ORANGE, 20, 16, 52, 36) + pixels_of(YELLOW, 20, 16, 52, 36);
        assert_true(is_slow ? metal == 0 : metal > 100);
    }
}

static bool is_track(const TrackFile *file, const char *name) {
    return strcmp(file->name, name) == 0;
}

TEST(the_library_steps_both_ways_and_finds_by_file_or_title) {
    put_save("library", "b.track", "name Zulu\n" SQUARE);
    put_save("library", "a.track", SQUARE "# late\nNAME Yankee\n");
    put_save("library", "c.txt", "name Xray\n" SQUARE);
    open_game("library", NULL);
    TrackFile file = library_built_in(0);
    for (int i = 0; i < BUILT_IN_TRACKS + 2; i++) {
        TrackFile next = library_step(&file, 1), back = library_step(&next, -1);
        assert_string_equal(back.name, file.name);
        assert_int_equal(next.built_in == 0, i == BUILT_IN_TRACKS + 1);
        file = next;
    }
    assert_true(library_find("B", &file) && is_track(&file, "b.track"));
    assert_true(library_find("yankee", &file) && is_track(&file, "a.track"));
    assert_false(library_find("Xray", &file));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_race_is_two_presses_from_the_title),
        cmocka_unit_test(a_script_gets_a_result_for_each_car_and_the_run_ends),
        cmocka_unit_test(a_wrong_option_says_what_to_choose),
        cmocka_unit_test(a_race_asks_before_it_restarts_and_a_trial_does_not),
        cmocka_unit_test(the_engine_rises_with_speed),
        cmocka_unit_test(a_best_lap_is_kept_as_a_ghost_that_a_friend_can_race),
        cmocka_unit_test(a_lap_too_long_for_the_list_is_thinned_out),
        cmocka_unit_test(a_duel_tallies_wins_and_rematches_at_one_press),
        cmocka_unit_test(a_damaged_or_newer_save_is_reported_and_kept),
        cmocka_unit_test(a_dropped_track_opens_and_can_be_kept_as_it_is),
        cmocka_unit_test(seeking_gives_the_state_and_the_picture_of_playing),
        cmocka_unit_test(a_file_dropped_on_a_race_asks_first),
        cmocka_unit_test(no_panel_hides_a_car),
        cmocka_unit_test(a_players_car_is_marked_all_race_long),
        cmocka_unit_test(the_nearest_rival_is_heard_from_its_side),
        cmocka_unit_test(pad_x_rescues_a_lost_car_and_otherwise_restarts),
        cmocka_unit_test(
            the_slide_is_taught_until_it_is_done_and_needs_only_the_brake_with_auto_throttle),
        cmocka_unit_test(a_faster_class_sees_further_ahead),
        cmocka_unit_test(each_class_keeps_its_own_record_and_a_ghost_brings_its_class),
        cmocka_unit_test(a_trial_slower_than_bronze_shows_no_prize),
        cmocka_unit_test(the_library_steps_both_ways_and_finds_by_file_or_title),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
