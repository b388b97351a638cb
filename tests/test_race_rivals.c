// Rivals and medals: how fast, how close, and never stuck. The soak prints docs/race.md's figures.
#include "tests/race_checks.h"
#include "tests/race_driver.h"

#include "carts/race/track/generator.h"

enum { STUCK = 5 * SECOND };

static Heat heat;
static Venue venue;
static Track made;
static Course scratch_course;

static void use_built_in(int index) {
    venue = venue_from(built_in_text(BUILT_IN_NAMES[index]));
}

static void race_to_the_end(HeatRules rules) {
    heat_start(&heat, venue.course, &rules);
    while (!heat_is_over(&heat)) {
        Pedals pedals = chaser(&heat.racers[0], venue.course);
        heat_step(&heat, venue, &pedals);
    }
}

// ---- Pace

TEST(each_level_overlaps_the_one_below) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use_built_in(index);
        for (int car_class = 0; car_class < soak(1, CLASS_COUNT); car_class++) {
            float fastest_below = 0;
            for (Level level = EASY; level < LEVEL_COUNT; level++) {
                float slowest = medals_pace_lap(venue, (CarClass)car_class, skill_at(level, 0));
                float fastest = medals_pace_lap(venue, (CarClass)car_class, skill_at(level, 1));
                if (slowest < fastest_below || slowest < fastest)
                    FAIL("%s, %s: no overlap", BUILT_IN_NAMES[index], LEVEL_NAMES[level]);
                fastest_below = fastest;
            }
        }
    }
}

TEST(no_rival_wins_more_than_two_races_in_five) {
    for (Level level = EASY; level < LEVEL_COUNT; level++) {
        int wins[MAX_CARS] = {0}, races = soak(16, 16 * BUILT_IN_TRACKS), most = 0;
        for (int race = 0; race < races; race++) {
            use_built_in(race % BUILT_IN_TRACKS);
            race_to_the_end((HeatRules){0, MAX_CARS, level,
                                        soak(1, venue.course->track.settings.laps), .seed = race});
            int count = ++wins[heat_in_place(&heat, 1)];
            if (count > most) most = count;
        }
        print_message("%s: the best rival wins %d of %d\n", LEVEL_NAMES[level], most, races);
        assert_true(most <= 0.4 * races);
    }
}

// Of some races: the percentage in which a driver finishes from one place to another.
static int percent_placed(const DriverLimits *limits, Level level, int races, int best, int worst) {
    int count = 0;
    for (int seed = 1; seed <= races; seed++) {
        HeatRules rules = {1, MAX_CARS - 1, level, venue.course->track.settings.laps, .seed = seed};
        const Racer *racer = driver_race(venue, &rules, limits);
        int place = racer ? racer->place : MAX_CARS;
        count += place >= best && place <= worst;
    }
    return 100 * count / races;
}

// Without the soak it runs only the hardest track.
TEST(a_beginner_reaches_the_podium_on_easy_and_nobody_is_left_far_behind) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        if (!soak(strcmp(BUILT_IN_NAMES[index], "rink") == 0, true)) continue;
        use_built_in(index);
        driver_learn(venue);
        int races = soak(8, 50);
        int podiums = percent_placed(&BEGINNER, EASY, races, 1, PODIUM_PLACES);
        int beginner_last = percent_placed(&BEGINNER, MEDIUM, races, MAX_CARS, MAX_CARS);
        int practised_last = percent_placed(&PRACTISED, HARD, races, MAX_CARS, MAX_CARS);
        print_message("%s: podium on easy %d%%, last on medium %d%%, last on hard %d%%\n",
                      BUILT_IN_NAMES[index], podiums, beginner_last, practised_last);
        assert_true(podiums >= 75 && beginner_last < 25 && practised_last < 25);
    }
}

static float mean_difficulty(int index) {
    use_built_in(index);
    float sum = 0;
    for (int i = 0; i < venue.course->node_count; i++) sum += venue.racing->nodes[i].difficulty;
    return sum / venue.course->node_count;
}

TEST(each_cup_runs_from_its_easiest_track_to_its_hardest) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        if (index % CUP_RACES > 0) assert_true(mean_difficulty(index - 1) < mean_difficulty(index));
    }
}

TEST(sliding_well_is_worth_a_twentieth_of_a_lap_and_hard_rivals_do_it) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use_built_in(index);
        for (CarClass car_class = SPORT; car_class < CLASS_COUNT; car_class++) {
            Skill skill = skill_at(HARD, 1);
            float sliding = medals_pace_lap(venue, car_class, skill);
            skill.slides = 0;
            float gain = 1 - sliding / medals_pace_lap(venue, car_class, skill);
            print_message("%s, %s: sliding saves %.1f%%\n", BUILT_IN_NAMES[index],
                          CLASS_NAMES[car_class], 100 * gain);
            assert_true(gain >= 0.05f);
        }
    }
}

TEST(bronze_needs_a_clean_lap_and_silver_more_than_holding_the_throttle) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use_built_in(index);
        for (CarClass car_class = 0; car_class < CLASS_COUNT; car_class++) {
            Medals medals = medals_set(venue, car_class);
            float clean = medals_pace_lap(venue, car_class, (Skill){.pace = 9});
            assert_true(medals_earned(&medals, clean) >= BRONZE);
            assert_int_equal(medals_earned(&medals, clean * 1.06f), NO_MEDAL);
            race_to_the_end((HeatRules){1, .laps = 2, car_class, .trial = true});
            if (medals_earned(&medals, heat.racers[0].best_lap) >= SILVER)
                FAIL("%s, %s: the chaser earns silver", BUILT_IN_NAMES[index],
                     CLASS_NAMES[car_class]);
        }
    }
}

TEST(a_hard_rival_overtakes_a_field_of_easy_ones) {
    use_built_in(0);
    HeatRules rules = {
        0, MAX_CARS, EASY, 3, .standings = {1, 2, 3, 4, 5, 6, 7, 8}, .same_car = true};
    heat_start(&heat, venue.course, &rules);
    heat.racers[MAX_CARS - 1].pilot.skill = skill_at(HARD, 1);
    assert_int_equal(heat.racers[MAX_CARS - 1].place, MAX_CARS);
    while (!heat.finished) heat_step(&heat, venue, NULL);
    assert_int_equal(heat.racers[MAX_CARS - 1].place, 1);
}

// With the pedals that each rival pressed, players in the same cars drive the very same race.
TEST(rivals_have_no_help_beyond_a_players_pedals) {
    static Heat copy;
    use_built_in(BUILT_IN_TRACKS - 2);
    heat_start(&heat, venue.course, &(HeatRules){0, MAX_PLAYERS, HARD, 2, TURBO});
    heat_start(&copy, venue.course, &(HeatRules){MAX_PLAYERS, 0, EASY, 2, TURBO});
    for (int i = 0; i < MAX_PLAYERS; i++) {
        copy.racers[i].car = heat.racers[i].car;
        copy.racers[i].progress = heat.racers[i].progress;
    }
    while (!heat.finished) {
        Pedals pedals[MAX_PLAYERS];
        heat_step(&heat, venue, NULL);
        for (int i = 0; i < MAX_PLAYERS; i++) pedals[i] = heat.racers[i].pedals;
        heat_step(&copy, venue, pedals);
        for (int i = 0; i < MAX_PLAYERS; i++)
            assert_memory_equal(&copy.racers[i].car, &heat.racers[i].car, sizeof(Car));
    }
}

// ---- Never stuck

// Races eight rivals to the end. Gives the most frames that any took to gain 8 pixels of the lap.
static int longest_stall(uint32_t seed, int laps) {
    HeatRules rules = {0,
                       MAX_CARS,
                       (Level)(seed % LEVEL_COUNT),
                       laps,
                       (CarClass)(seed / LEVEL_COUNT % CLASS_COUNT),
                       .seed = seed};
    heat_start(&heat, venue.course, &rules);
    heat.clock = 0;
    double marks[MAX_CARS];
    int since[MAX_CARS] = {0}, longest = 0;
    for (int i = 0; i < MAX_CARS; i++) marks[i] = heat.racers[i].progress.furthest;
    while (heat.finished < MAX_CARS && longest < STUCK) {
        heat_step(&heat, venue, NULL);
        for (int i = 0; i < MAX_CARS; i++) {
            if (heat.racers[i].progress.furthest > marks[i] + 8) {
                marks[i] = heat.racers[i].progress.furthest;
                since[i] = 0;
            }
            if (++since[i] > longest) longest = since[i];
        }
    }
    return longest;
}

static void make_built_in(uint32_t seed) {
    made = *track_from(built_in_text(BUILT_IN_NAMES[seed % BUILT_IN_TRACKS]));
    if (seed % 2) track_mirror(&made);
}

static void make_surprise(uint32_t seed) {
    track_generate(&made, seed, &scratch_course);
    assert_true(made.thing_count > 0); // not the blank loop that it falls back on
}

// A few points anywhere, so that the road crosses itself and doubles back.
static void make_folded(uint32_t seed) {
    uint64_t rng = seed;
    track_clear(&made);
    made.settings.width = MIN_ROAD_WIDTH + rng_below(&rng, 30);
    made.point_count = MIN_POINTS + rng_below(&rng, 7);
    for (int i = 0; i < made.point_count; i++) {
        made.points[i].at.x = 40 + rng_below(&rng, 360);
        made.points[i].at.y = 40 + rng_below(&rng, seed % 2 ? 260 : 60);
    }
}

// Things of every kind all over the road, as long as `check` lets it be raced.
static void make_cluttered(uint32_t seed) {
    uint64_t rng = seed;
    make_surprise(seed);
    for (int i = 0; i < 60; i++) {
        ItemKind kind = (ItemKind)(ITEM_ZONE + rng_below(&rng, ITEM_RAMP));
        float along = rng_float(&rng, 30, scratch_course.length - 90);
        Vec2 at = course_place(&scratch_course, along, rng_float(&rng, -26, 26));
        Item *added = &made.things[made.thing_count++];
        *added = (Item){kind, 0, at, ITEM_SPECS[kind].default_size};
        if (kind == ITEM_ZONE) added->subtype = rng_below(&rng, SURFACE_COUNT);
        if (problems_stop_race(&cache_from(&made)->problems))
            made.things[--made.thing_count] = (Item){0};
    }
}

static void check_stalls(const char *what, void (*make)(uint32_t seed), int count) {
    int longest = 0;
    for (int seed = 0; seed < count; seed++) {
        make(seed);
        if (problems_stop_race(&cache_from(&made)->problems)) continue;
        venue = cache_venue(cache_from(&made));
        longest = (int)maxf(longest, longest_stall(seed, soak(1, 2)));
        if (longest >= STUCK) FAIL("%s, seed %d: stuck", what, seed);
    }
    print_message("%d %s tracks: the longest stall is %d frames\n", count, what, longest);
    assert_true(longest > 0);
}

TEST(the_rivals_finish_our_tracks_and_random_ones) {
    check_stalls("built-in", make_built_in, soak(1, 30) * BUILT_IN_TRACKS);
    check_stalls("random", make_surprise, soak(5, 200));
}

TEST(the_rivals_finish_folded_and_cluttered_tracks) {
    check_stalls("folded", make_folded, soak(12, 300));
    check_stalls("cluttered", make_cluttered, soak(4, 100));
}

TEST(the_rivals_finish_awkward_tracks) {
    static const char *const TRACKS[] = {
        SQUARE,
        "width 16\n" SQUARE,
        "width 64\n" SQUARE,
        "point 0 0\npoint 300 0\npoint 0 300\n",
        "point 300 50\npoint 500 50\npoint 100 50\n", // out and back along one line
        SQUARE "bollard 120 20\nbollard 120 36\nbollard 150 28\nzone oil 200 70 40\n"};
    for (int i = 0; i < LENGTH_OF(TRACKS); i++) {
        venue = venue_from(TRACKS[i]);
        if (longest_stall(i, 2) >= STUCK) FAIL("track %d: stuck", i);
    }
}

static void check_solid(const Racer *racer) {
    const float give = 1.5f; // pixels that a squeezed car may overlap for a frame
    const Course *course = venue.course;
    Vec2 at = racer->car.position;
    Circle solid;
    assert_true(at.x >= course->world_min.x && at.x <= course->world_max.x);
    assert_true(at.y >= course->world_min.y && at.y <= course->world_max.y);
    if (!racer_is_solid(racer)) return;
    assert_int_equal(course_solids_near(course, (Circle){at, CAR_RADIUS - give}, &solid, 1), 0);
    assert_null(course_wall_near(course, (Circle){at, CAR_RADIUS - give}, &solid.centre));
    for (const Racer *other = heat.racers; other < racer; other++)
        assert_false(racer_is_solid(other) &&
                     is_near(at, other->car.position, 2 * CAR_RADIUS - give));
}

TEST(reckless_drivers_pass_through_nothing_and_stay_in_the_world) {
    for (CarClass car_class = 0; car_class < CLASS_COUNT; car_class++) {
        venue = venue_from(built_in_text(car_class == CRUISE ? "harbour" : "market"));
        heat_start(&heat, venue.course,
                   &(HeatRules){4, 4, HARD, MAX_LAPS, car_class, {0, 1, 2, 3}});
        uint64_t rng = 1;
        Pedals pedals[MAX_PLAYERS] = {0};
        for (int frame = 0; frame < 6000; frame++) {
            int way = rng_below(&rng, 5);
            if (frame % 9 == 0) pedals[frame % MAX_PLAYERS] = (Pedals){way == 0, way == 1, true};
            heat_step(&heat, venue, pedals);
            for (int i = 0; i < heat.count; i++) check_solid(&heat.racers[i]);
        }
    }
}

TEST(a_driver_with_a_persons_limits_gains_by_sliding) {
    float gain = 0;
    int trials = soak(1, 20);
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use_built_in(index);
        driver_learn(venue);
        for (int seed = 0; seed < trials; seed++) {
            HeatRules rules = {1, .laps = 3, SPORT, .seed = seed, .trial = true};
            float gripping = driver_race(venue, &rules, &PRACTISED)->best_lap;
            gain += (1 - driver_race(venue, &rules, &SLIDER)->best_lap / gripping) /
                    (trials * BUILT_IN_TRACKS);
        }
    }
    print_message("sliding saves a person %.1f%% on average\n", 100 * gain);
    assert_true(gain >= 0.05f);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_overlaps_the_one_below),
        cmocka_unit_test(no_rival_wins_more_than_two_races_in_five),
        cmocka_unit_test(a_beginner_reaches_the_podium_on_easy_and_nobody_is_left_far_behind),
        cmocka_unit_test(each_cup_runs_from_its_easiest_track_to_its_hardest),
        cmocka_unit_test(sliding_well_is_worth_a_twentieth_of_a_lap_and_hard_rivals_do_it),
        cmocka_unit_test(bronze_needs_a_clean_lap_and_silver_more_than_holding_the_throttle),
        cmocka_unit_test(a_hard_rival_overtakes_a_field_of_easy_ones),
        cmocka_unit_test(rivals_have_no_help_beyond_a_players_pedals),
        cmocka_unit_test(the_rivals_finish_our_tracks_and_random_ones),
        cmocka_unit_test(the_rivals_finish_folded_and_cluttered_tracks),
        cmocka_unit_test(the_rivals_finish_awkward_tracks),
        cmocka_unit_test(reckless_drivers_pass_through_nothing_and_stay_in_the_world),
        cmocka_unit_test(a_driver_with_a_persons_limits_gains_by_sliding),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
