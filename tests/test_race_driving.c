// Cars, fair laps and rivals, without a picture. WARMWHEELS_SOAK=1 runs the long checks in full.
#include "tests/race_checks.h"

#include "carts/race/drive/rival.h"
#include "carts/race/track/generator.h"

// Clockwise round (400, 400) at radius 150, from the top.
#define RING                                                                  \
    "scatter 0\npoint 400 250\npoint 506 294\npoint 550 400\npoint 506 506\n" \
    "point 400 550\npoint 294 506\npoint 250 400\npoint 294 294\n"

enum { CHASER = -1, STUCK = 5 * SECOND };

static Heat heat;
static Venue venue;
static Progress progress;
static Car walker;

static void use(const char *text) {
    venue = cache_venue(cache_from(track_from(text)));
}

static int soak(int few, int all) {
    return getenv("WARMWHEELS_SOAK") ? all : few;
}

// The best of four laps alone.
static float lap_of(int level, Model model) {
    HeatRules rules = {level == CHASER,   level != CHASER, level == CHASER ? EASY : (Level)level, 4,
                       .models = {model}, .same_car = true};
    heat_start(&heat, venue.course, &rules);
    while (!heat.finished && heat.clock < 600 * SECOND) {
        Pedals pedals = chaser(&heat.racers[0], venue.course);
        heat_step(&heat, venue, &pedals);
    }
    assert_int_equal(heat.finished, 1);
    return heat.racers[0].best_lap;
}

static void check_solid(const Racer *racer) {
    const float give = 1.5f; // pixels that a squeezed car may overlap for a frame
    const Course *course = venue.course;
    Vec2 at = racer->car.position;
    Circle solid;
    assert_int_equal(course_solids_near(course, (Circle){at, CAR_RADIUS - give}, &solid, 1), 0);
    assert_true(at.x >= course->world_min.x && at.x <= course->world_max.x);
    assert_true(at.y >= course->world_min.y && at.y <= course->world_max.y);
    for (const Racer *other = heat.racers; other < racer; other++)
        assert_false(is_near(at, other->car.position, 2 * CAR_RADIUS - give));
}

// Races eight rivals to the end. Gives the most frames that any took to gain 8 pixels of the lap.
static int longest_stall(uint32_t seed, int laps) {
    HeatRules rules = {0, MAX_CARS, (Level)(seed % LEVEL_COUNT), laps, .seed = seed};
    heat_start(&heat, venue.course, &rules);
    double marks[MAX_CARS] = {0};
    int since[MAX_CARS] = {0}, longest = 0;
    while (heat.finished < MAX_CARS && longest < 20 * STUCK) {
        heat_step(&heat, venue, NULL);
        for (int i = 0; i < MAX_CARS; i++) {
            double furthest = heat.racers[i].progress.furthest;
            if (heat.clock <= 0 || furthest > marks[i] + 8) marks[i] = furthest, since[i] = 0;
            if (++since[i] > longest) longest = since[i];
            check_solid(&heat.racers[i]);
        }
    }
    return longest;
}

static void begin_walk(void) {
    use(RING);
    walker = (Car){.position = venue.course->grid[0].at};
    progress = progress_start(venue.course, walker.position, venue.course->grid[0].along);
}

static void walk_to(Vec2 goal) {
    while (!is_near(walker.position, goal, 1)) {
        Vec2 from = walker.position;
        walker.angle = angle_to(from, goal);
        walker.velocity = vec2_from_angle(1, walker.angle);
        walker.position = vec2_add(from, walker.velocity);
        progress_follow(&progress, venue.course, &walker, from);
    }
}

// Round the ring's centre, between two angles in hundredths of a turn.
static void walk_round(float radius, int from, int to) {
    for (int step = from; step != to; step += to > from ? 1 : -1)
        walk_to(vec2_add(vec2(400, 400), vec2_from_angle(radius, step * (float)PI / 50)));
}

static int laps_walked(void) {
    return (progress.next - 1) / venue.course->checkpoint_count;
}

TEST(classic_on_asphalt_takes_exactly_the_path_of_the_drift_lesson) {
    const RunOptions all_asphalt = {.sets = {"dirt_friction=0.98"}, .set_count = 1};
    Run *run = cart_open("drift", text_of("tests/data/lessons/drive.input"), &all_asphalt);
    Car car = {CLASSIC, {120, 68}};
    assert_true(run->scripted > 500);
    for (int frame = 0; frame < run->scripted; frame++) {
        cart_frames(1);
        car_drive(&car, (Pedals){btn(LEFT), btn(RIGHT), btn(BTN_A), btn(BTN_B)}, ASPHALT);
        car.position = vec2_wrap(vec2_add(car.position, car.velocity), vec2(SCREEN_W, SCREEN_H));
        assert_near(car.position.x, watched("x"), 0);
        assert_near(car.position.y, watched("y"), 0);
    }
}

TEST(braking_at_a_standstill_reverses_and_half_lock_turns_half_as_fast) {
    Car car = {CLASSIC};
    for (int i = 0; i < SECOND; i++) car_drive(&car, (Pedals){.brake = true}, ASPHALT);
    assert_true(car.velocity.y > 0.2f);
    car_drive(&car, (Pedals){.right = 0.5f}, ASPHALT);
    assert_near(car.angle, 0.025, 1e-7);
}

TEST(running_wide_never_loses_a_lap) {
    for (int radius = 140; radius < 400; radius += 25) {
        begin_walk();
        walk_round(radius, 0, 203);
        assert_int_equal(laps_walked(), 2);
    }
}

TEST(cutting_across_the_infield_gains_nothing_and_is_told) {
    for (int radius = 5; radius < 125; radius += 20) {
        begin_walk();
        walk_round(150, 0, 5);
        walk_round(radius, 5, 55);
        assert_true(progress_is_off_route(&progress));
        walk_round(radius, 55, 95);
        walk_round(150, 95, 105);
        assert_int_equal(laps_walked(), 0);
        walk_round(150, 105, 203);
        assert_int_equal(laps_walked(), 1);
    }
}

TEST(going_back_to_a_missed_checkpoint_mends_the_lap) {
    begin_walk();
    walk_round(150, 0, 20);
    walk_round(150, 60, 62);
    assert_true(progress_is_off_route(&progress));
    walk_round(150, 62, 18);
    walk_round(150, 18, 103);
    assert_int_equal(laps_walked(), 1);
}

TEST(shuttling_on_the_line_or_lapping_backwards_gains_nothing) {
    begin_walk();
    for (int i = 0; i < 20; i++) walk_round(150, -4, 4), walk_round(150, 4, -4);
    assert_true(progress_wrong_way(&progress));
    walk_round(150, -4, -305);
    walk_round(150, -305, -290);
    assert_false(progress_wrong_way(&progress));
    assert_int_equal(laps_walked(), 0);
}

TEST(times_are_refined_within_the_frame) {
    use(RING);
    lap_of(HARD, CLASSIC);
    double frames = heat.racers[0].finish_time * SECOND;
    assert_true(frames > heat.clock - 1 && frames < heat.clock);
}

TEST(hard_beats_easy_and_the_chaser_and_the_chaser_wins_bronze) {
    float mean_gain = 0;
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use(our_text(index));
        float chased = lap_of(CHASER, CLASSIC), easy = lap_of(EASY, CLASSIC);
        float medium = lap_of(MEDIUM, CLASSIC), hard = lap_of(HARD, CLASSIC);
        print_message("| `%s` | %.0f | %.2f | %.2f | %.2f | %.2f | %.1f%% | %.1f%% |\n",
                      BUILT_IN_NAMES[index], venue.course->length, easy, medium, hard, chased,
                      100 * (1 - hard / easy), 100 * (1 - hard / chased));
        assert_true(hard <= 0.92f * easy && hard < medium && hard < chased && chased < easy);
        Medals medals = medals_set(venue);
        assert_true(medals_earned(&medals, chased * 1.1f) >= BRONZE);
        assert_int_equal(medals_earned(&medals, hard), GOLD);
        mean_gain += (1 - hard / chased) / BUILT_IN_TRACKS;
    }
    print_message("mean gain on the chaser: %.1f%%\n", 100 * mean_gain);
    assert_true(mean_gain >= 0.05f);
}

TEST(a_hard_rival_overtakes_a_field_of_easy_ones) {
    use(our_text(1));
    heat_start(&heat, venue.course, &(HeatRules){0, MAX_CARS, EASY, 2, .same_car = true});
    heat.racers[MAX_CARS - 1].pilot.level = HARD;
    assert_int_equal(heat.racers[MAX_CARS - 1].place, MAX_CARS);
    while (!heat.finished) heat_step(&heat, venue, NULL);
    assert_int_equal(heat.racers[MAX_CARS - 1].place, 1);
}

TEST(eight_rivals_finish_every_track_and_none_is_stuck) {
    int longest = 0;
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use(our_text(index));
        for (int seed = 0; seed < soak(3, 100); seed++) {
            longest = (int)maxf(longest, longest_stall(seed, soak(1, 3)));
            if (longest >= STUCK) FAIL("%s, seed %d: stuck", BUILT_IN_NAMES[index], seed);
        }
    }
    print_message("longest stall: %d frames\n", longest);
}

TEST(the_rivals_finish_random_tracks) {
    static Track track;
    static Course scratch;
    for (int seed = 0; seed < soak(6, 200); seed++) {
        track_generate(&track, seed, &scratch);
        assert_true(track.thing_count > 0); // not the blank loop that it falls back on
        venue = cache_venue(cache_from(&track));
        if (longest_stall(seed, soak(1, 3)) >= STUCK) FAIL("seed %d: stuck", seed);
    }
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
        use(TRACKS[i]);
        int stall = longest_stall(i, 2);
        if (stall >= 2 * STUCK) FAIL("track %d: stalled for %d frames", i, stall);
    }
}

TEST(reckless_drivers_pass_through_nothing_and_stay_in_the_world) {
    use(our_text(0));
    heat_start(&heat, venue.course, &(HeatRules){4, 4, HARD, MAX_LAPS, .models = {0, 1, 2, 3}});
    uint64_t rng = 1;
    Pedals pedals[MAX_PLAYERS] = {0};
    for (int frame = 0; frame < 10000; frame++) {
        int way = rng_below(&rng, 5);
        if (frame % 9 == 0) pedals[frame % MAX_PLAYERS] = (Pedals){way == 0, way == 1, true};
        heat_step(&heat, venue, pedals);
        for (int i = 0; i < heat.count; i++) check_solid(&heat.racers[i]);
    }
}

TEST(no_straight_cut_of_any_track_gains_much_more_than_it_drives) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use(our_text(index));
        for (int from = 0; from < (int)venue.course->length; from += 37) {
            for (int skip = 90; skip < 300; skip += 23) {
                walker = (Car){.position = course_place(venue.course, from, 0)};
                progress = progress_start(venue.course, walker.position, from);
                Vec2 goal = course_place(venue.course, from + skip, 0);
                float driven = vec2_distance(walker.position, goal);
                walk_to(goal);
                double gain = progress.furthest - from - driven;
                if (gain > 100)
                    FAIL("%s: %d on from %d gains %g", BUILT_IN_NAMES[index], skip, from, gain);
            }
        }
    }
}

TEST(a_detour_inside_a_bend_that_is_longer_than_the_road_is_fair) {
    begin_walk();
    walk_round(150, 0, 10);
    walk_round(60, 10, 20);
    walk_round(150, 20, 103);
    assert_int_equal(laps_walked(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_detour_inside_a_bend_that_is_longer_than_the_road_is_fair),
        cmocka_unit_test(no_straight_cut_of_any_track_gains_much_more_than_it_drives),
        cmocka_unit_test(classic_on_asphalt_takes_exactly_the_path_of_the_drift_lesson),
        cmocka_unit_test(braking_at_a_standstill_reverses_and_half_lock_turns_half_as_fast),
        cmocka_unit_test(running_wide_never_loses_a_lap),
        cmocka_unit_test(cutting_across_the_infield_gains_nothing_and_is_told),
        cmocka_unit_test(going_back_to_a_missed_checkpoint_mends_the_lap),
        cmocka_unit_test(shuttling_on_the_line_or_lapping_backwards_gains_nothing),
        cmocka_unit_test(times_are_refined_within_the_frame),
        cmocka_unit_test(hard_beats_easy_and_the_chaser_and_the_chaser_wins_bronze),
        cmocka_unit_test(a_hard_rival_overtakes_a_field_of_easy_ones),
        cmocka_unit_test(eight_rivals_finish_every_track_and_none_is_stuck),
        cmocka_unit_test(the_rivals_finish_random_tracks),
        cmocka_unit_test(the_rivals_finish_awkward_tracks),
        cmocka_unit_test(reckless_drivers_pass_through_nothing_and_stay_in_the_world),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
