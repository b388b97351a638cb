// Cups, prizes, the garage and the cabinet, and the saves that hold them.
#include "tests/race_checks.h"

static const char *sample_file(const char *name) {
    return text_of(format("tests/data/formats/race-%s", name));
}

// Cuts the race to one lap, drives it, and goes on to the standings.
static void race_one_lap(Game *game) {
    game->heat.rules.laps = 1;
    drive_to_the_end(game);
    choose_row(0);
    assert_int_equal(game->screen, SCREEN_STANDINGS);
    cart_frames(SECOND / 2);
}

static Game *go_on_with_cup(const char *folder) {
    Game *game = open_game(folder, NULL);
    choose_row(1);
    choose_row(0);
    assert_int_equal(game->screen, SCREEN_RACE);
    return game;
}

TEST(a_rewound_race_earns_no_points_that_last) {
    Game *game = go_on_with_cup("rewound");
    current_machine->practice = true;
    race_one_lap(game);
    assert_int_equal(game->career.raced, 1);
    assert_int_equal(open_game("rewound", NULL)->career.raced, 0);
}

TEST(the_titles_cursor_stays_while_another_screen_is_open) {
    for (int row = 1; row < 8; row++) {
        Game *game = open_game("cursor", NULL);
        choose_row(row);
        assert_int_not_equal(game->screen, SCREEN_TITLE);
        game_go(game, SCREEN_TITLE);
        cart_frames(3);
        assert_int_equal(game->title_menu.chosen, row);
    }
}

TEST(a_cup_goes_on_after_a_restart_and_its_grid_follows_the_standings) {
    for (int race = 0; race < CUP_RACES; race++) {
        Game *game = go_on_with_cup("cup");
        assert_int_equal(game->file.built_in, race);
        assert_true(race > 0 || game->heat.racers[0].place == MAX_CARS);
        for (int place = 1; race > 0 && place < MAX_CARS; place++) {
            const int *points = game->career.points;
            assert_true(points[heat_in_place(&game->heat, place)] >=
                        points[heat_in_place(&game->heat, place + 1)]);
        }
        race_one_lap(game);
    }
    const Career *career = &open_game("cup", NULL)->career;
    int points = 0;
    for (int i = 0; i < MAX_CARS; i++) points += career->points[i];
    assert_int_equal(points, 39 * CUP_RACES);
    assert_in_range(career->trophies[SPORT][MEADOW][EASY], 1, MAX_CARS);
}

TEST(a_cup_ends_in_a_ceremony_that_gives_its_prizes_and_leads_on) {
    put_save("won", "championship.txt", "version 2\nraced 2\nlevel 1\npoints 99 9 8 7 6 5 4 3\n");
    Game *game = go_on_with_cup("won");
    race_one_lap(game);
    choose_row(0);
    assert_int_equal(game->screen, SCREEN_CEREMONY);
    assert_int_equal(game->new_prizes, 1U << MEADOW | 1U << PRIZE_VIPER);
    cart_frames(3 * SECOND);
    choose_row(0);
    assert_int_equal(game->screen, SCREEN_RACE);
    assert_int_equal(game->file.built_in, DESERT * CUP_RACES);
    assert_true(game->career.points[0] == 0 && game->heat.rules.level == MEDIUM);
}

TEST(a_prize_is_tried_on_the_spot) {
    put_save("tried", "championship.txt", "version 2\nraced 2\nlevel 1\npoints 99 9 8 7 6 5 4 3\n");
    Game *game = go_on_with_cup("tried");
    race_one_lap(game);
    choose_row(0);
    cart_frames(3 * SECOND);
    choose_row(1);
    assert_true(game->screen == SCREEN_RACE && game->mode == QUICK_RACE);
    assert_int_equal(game->heat.racers[0].car.model, VIPER);
    assert_ptr_equal(game_racer_paint(game, 0), &PAINTS[career_paint_of(MEADOW)]);
}

TEST(a_race_is_watched_again_from_its_closest_moment_and_scores_only_once) {
    Game *game = go_on_with_cup("watched");
    game->heat.rules.laps = 1;
    drive_to_the_end(game);
    Racer finished = game->heat.racers[0];
    choose_row(1);
    assert_true(game->screen == SCREEN_WATCHING && game->heat.clock > 0);
    while (game->heat.clock < game->replay.closest) cart_frames(1);
    float nearest = INFINITY;
    for (int i = 1; i < MAX_CARS; i++)
        nearest = fminf(nearest, vec2_distance(game->heat.racers[0].car.position,
                                               game->heat.racers[i].car.position));
    assert_true(nearest < 4 * CAR_RADIUS);

    tap(BTN_A, 1);
    assert_true(game->heat.clock < 0);
    while (game->heat.racers[0].finish_time == 0) cart_frame_with((Input){.buttons = 1U << RIGHT});
    assert_int_equal(game->screen, SCREEN_WATCHING);
    assert_near(game->heat.racers[0].finish_time, finished.finish_time, 0);
    tap(BTN_B, 1);
    assert_true(game->screen == SCREEN_RESULTS && game->career.raced == 1);
    assert_int_equal(game->heat.finished, MAX_CARS);
}

TEST(a_fast_lap_in_a_race_earns_its_medal_unless_a_slider_helped) {
    for (int is_tuned = 1; is_tuned >= 0; is_tuned--) {
        Game *game = open_game(
            "raced", SETS("track=millpond", "rivals=1", "laps=3", is_tuned ? "thrust=1.2" : NULL));
        drive_to_the_end(game);
        float lap = game->best.time;
        assert_true(lap > 0 && game->best.medal >= BRONZE);
        assert_near(open_game("raced", SETS("track=millpond"))->best.time, is_tuned ? 0 : lap,
                    1e-3);
    }
}

TEST(a_cup_under_way_is_not_given_up_without_asking) {
    put_save("afresh", "championship.txt", "version 1\nraced 1\n");
    const Game *game = open_game("afresh", NULL);
    choose_row(1);
    choose_row(1);
    assert_int_equal(game->career.raced, 1);
    choose_row(1);
    assert_true(game->screen == SCREEN_RACE && game->career.raced == 0);
    assert_int_equal(game->file.built_in, 0);
}

TEST(prizes_follow_from_trophies) {
    Career career = {0};
    for (int cup = 0; cup < CUP_COUNT; cup++) career.trophies[SPORT][cup][HARD] = 4;
    for (Prize prize = 0; prize < PRIZE_COUNT; prize++)
        assert_false(career_has_prize(&career, prize));
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        assert_false(career_allows_paint(&career, career_paint_of(cup)));
        career.trophies[SPORT][cup][EASY] = 1;
        assert_true(career_allows_paint(&career, career_paint_of(cup)));
        assert_contains(PRIZES[cup].name, PAINTS[career_paint_of(cup)].name);
        assert_int_equal(career_allows_class(&career, TURBO), cup >= 2);
        assert_int_equal(career_has_prize(&career, PRIZE_MIRROR), cup == CUP_COUNT - 1);
    }
    assert_false(career_allows_model(&career, VIPER));
    career.trophies[CRUISE][SNOW][MEDIUM] = 1;
    assert_true(career_allows_model(&career, VIPER));
}

TEST(the_menus_pass_over_what_is_not_yet_earned) {
    const Game *game = open_game("locked", NULL);
    choose_row(0);
    tap(DOWN, 2);
    tap(RIGHT, 1);
    assert_int_equal(game->car_class, CRUISE);
    tap(DOWN, 4);
    tap(LEFT, 1);
    assert_int_equal(game->settings.models[0], MULE);
}

TEST(the_garage_keeps_a_name_and_a_paint_that_no_rival_shares) {
    open_game("garage", NULL);
    choose_row(6);
    choose_row(0);
    cart_frame_with((Input){.text = " Zo\xC3\xAB #1"});
    tap_key(KEY_RETURN, false);
    tap(DOWN, 1);
    tap(LEFT, 1);
    const Game *game = open_game("garage", SETS("track=rink", "rivals=7"));
    assert_string_equal(game_racer_name(game, 0), "Zo\xC3\xAB 1");
    assert_string_equal(game_racer_paint(game, 0)->name, "Candy");
    for (int i = 1; i < MAX_CARS; i++) assert_int_not_equal(game_racer_paint(game, i)->body, PINK);
}

TEST(saves_of_version_1_open_and_a_cup_under_way_ends_in_its_old_order) {
    put_save("old", "settings.txt", sample_file("settings-1.txt"));
    put_save("old", "championship.txt", sample_file("championship-1.txt"));
    put_save("old", "lap.ghost", sample_file("ghost-1.ghost"));
    const Game *game = open_game("old", SETS("track=lap"));
    assert_true(game->settings.music == 4 && game->settings.models[1] == MULE);
    assert_int_equal(game->settings.car_class, CRUISE);
    assert_true(game->career.raced == 2 && game->career.trophies[CRUISE][MEADOW][MEDIUM] == 3);
    assert_near(game->friend_ghost.time, 0.25, 0);
    assert_string_equal(go_on_with_cup("old")->file.name, "mirage.track");

    // The old order also outlasts being saved in the new version.
    put_save("older", "championship.txt", "version 1\nraced 1\n");
    race_one_lap(go_on_with_cup("older"));
    assert_string_equal(go_on_with_cup("older")->file.name, "millpond.track");
    assert_int_equal(game->heat.rules.car_class, CRUISE);
}

TEST(saves_of_version_2_open) {
    put_save("new", "settings.txt", sample_file("settings-2.txt"));
    put_save("new", "championship.txt", sample_file("championship-2.txt"));
    put_save("new", "lap.ghost", sample_file("ghost-2.ghost"));
    const Game *game = open_game("new", SETS("track=lap"));
    assert_string_equal(game->settings.name, "Sam");
    assert_true(game->settings.paint == 4 && game->career.trophies[SPORT][TOWN][HARD] == 2);
    assert_true(game->friend_ghost.medal == SILVER && game->car_class == SPORT);
    assert_string_equal(go_on_with_cup("new")->file.name, "volcano.track");
    assert_true(game->mirrored && game->heat.rules.car_class == TURBO);
}

// A record of version 1 on Harbour Loop: 11 seconds was bronze then, and would be nothing now.
static void put_old_record(const char *folder) {
    static char text[4096];
    const Track *track = track_from(built_in_text("harbour"));
    unsigned long long shape = track_shape(track);
    snprintf(
        text, sizeof text,
        "%sghost 1\nshape %016llx\ncar classic\nsplits 4 8 11\nstep 330\npose 1 1 0\npose 2 2 0\n",
        built_in_text("harbour"), shape);
    put_save(folder, format("best-%016llx.lap", shape), text);
}

TEST(an_old_medal_stays_in_the_cabinet_when_its_lap_is_bettered) {
    put_old_record("medal");
    const Game *game = open_game("medal", SETS("track=harbour", "mode=trial", "laps=1"));
    for (int frame = 0; frame < 140; frame++) cart_frame_with((Input){.buttons = 1U << BTN_A});
    cart_frames(SECOND);
    drive_to_the_end(game);
    assert_true(game->best.time < 11);
    assert_int_equal(medals_earned(cache_medals(cache_from(&game->track), CRUISE), game->best.time),
                     NO_MEDAL);

    open_game("medal", NULL);
    choose_row(5);
    tap(LEFT, 1); // from sport to cruise
    assert_int_equal(game->screen, SCREEN_CABINET);
    for (int i = 0; i < BUILT_IN_TRACKS; i++)
        assert_int_equal(game->cabinet_medals[i],
                         strcmp(BUILT_IN_NAMES[i], "harbour") ? NO_MEDAL : BRONZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rewound_race_earns_no_points_that_last),
        cmocka_unit_test(the_titles_cursor_stays_while_another_screen_is_open),
        cmocka_unit_test(a_cup_goes_on_after_a_restart_and_its_grid_follows_the_standings),
        cmocka_unit_test(a_cup_ends_in_a_ceremony_that_gives_its_prizes_and_leads_on),
        cmocka_unit_test(a_prize_is_tried_on_the_spot),
        cmocka_unit_test(a_race_is_watched_again_from_its_closest_moment_and_scores_only_once),
        cmocka_unit_test(a_fast_lap_in_a_race_earns_its_medal_unless_a_slider_helped),
        cmocka_unit_test(a_cup_under_way_is_not_given_up_without_asking),
        cmocka_unit_test(prizes_follow_from_trophies),
        cmocka_unit_test(the_menus_pass_over_what_is_not_yet_earned),
        cmocka_unit_test(the_garage_keeps_a_name_and_a_paint_that_no_rival_shares),
        cmocka_unit_test(saves_of_version_1_open_and_a_cup_under_way_ends_in_its_old_order),
        cmocka_unit_test(saves_of_version_2_open),
        cmocka_unit_test(an_old_medal_stays_in_the_cabinet_when_its_lap_is_bettered),

    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
