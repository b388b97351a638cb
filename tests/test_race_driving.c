// Cars, slides, walls, ramps and fair laps, without a picture.
#include "tests/race_checks.h"

// Clockwise round (400, 400) at radius 150, from the top.
#define RING                                                                  \
    "scatter 0\npoint 400 250\npoint 506 294\npoint 550 400\npoint 506 506\n" \
    "point 400 550\npoint 294 506\npoint 250 400\npoint 294 294\n"

// Its first straight runs to the right along y = 100, from the line at x = 200 to x = 900.
#define STRIP                                                                                     \
    "scatter 0\nwidth 40\npoint 200 100\npoint 300 100\npoint 800 100\npoint 900 100\npoint 980 " \
    "200\n"                                                                                       \
    "point 900 300\npoint 100 300\npoint 30 200\npoint 100 100\n"

static const Pedals FLAT_OUT = {.throttle = true};
static const Pedals SLIDE_RIGHT = {.right = 1, .throttle = true, .brake = true};

static Heat heat;
static Venue venue;
static Progress progress;
static Car walker;

static void use(const char *text) {
    venue = venue_from(text);
}

static void begin_walk(void) {
    use(RING);
    walker = (Car){.position = venue.course->grid[0].at};
    progress_start(&progress, venue.course, walker.position, venue.course->grid[0].along);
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
    assert_true(run->timeline->scripted > 500);
    for (int frame = 0; frame < run->timeline->scripted; frame++) {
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
    for (int i = 0; i < 20; i++) {
        walk_round(150, -4, 4);
        walk_round(150, 4, -4);
    }
    assert_true(progress_wrong_way(&progress));
    walk_round(150, -4, -305);
    walk_round(150, -305, -290);
    assert_false(progress_wrong_way(&progress));
    assert_int_equal(laps_walked(), 0);
}

TEST(times_are_refined_within_the_frame) {
    use(RING);
    heat_start(&heat, venue.course, &(HeatRules){0, 1, HARD, 1});
    while (!heat.finished) heat_step(&heat, venue, NULL);
    double frames = heat.racers[0].finish_time * SECOND;
    assert_true(frames > heat.clock - 1 && frames < heat.clock);
}

TEST(no_straight_cut_of_any_track_gains_much_more_than_it_drives) {
    for (int index = 0; index < BUILT_IN_TRACKS; index++) {
        use(built_in_text(BUILT_IN_NAMES[index]));
        for (int from = 0; from < (int)venue.course->length; from += 37) {
            for (int skip = 90; skip < 300; skip += 23) {
                walker = (Car){.position = course_place(venue.course, from, 0)};
                progress_start(&progress, venue.course, walker.position, from);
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

// ---- Classes and slides

static Car at_top_speed(CarClass car_class) {
    return (Car){CLASSIC, .velocity = {0, -car_top_speed(CLASSIC, car_class)},
                 .car_class = car_class};
}

static void hold(Car *car, Pedals pedals, int frames) {
    for (int i = 0; i < frames; i++) car_drive(car, pedals, ASPHALT);
}

TEST(sport_and_turbo_are_about_one_and_a_half_and_two_times_as_fast) {
    for (Model model = 0; model < MODEL_COUNT; model++) {
        float speeds[CLASS_COUNT];
        for (CarClass car_class = 0; car_class < CLASS_COUNT; car_class++) {
            Car car = {model, .car_class = car_class};
            hold(&car, FLAT_OUT, 10 * SECOND);
            speeds[car_class] = vec2_length(car.velocity);
        }
        assert_near(speeds[SPORT] / speeds[CRUISE], 1.5, 0.03);
        assert_near(speeds[TURBO] / speeds[CRUISE], 2, 0.03);
    }
}

TEST(a_slide_keeps_its_speed_and_a_longer_one_gives_a_longer_boost) {
    int boost_before = -1;
    for (int level = 0; level <= MAX_CHARGE_LEVEL; level++) {
        Car car = at_top_speed(SPORT);
        do hold(&car, SLIDE_RIGHT, 1);
        while (car_charge_level(&car) < level);
        assert_true(vec2_length(car.velocity) > 0.95f * car_top_speed(CLASSIC, SPORT));
        assert_int_equal(car_drive(&car, FLAT_OUT, ASPHALT), level ? CAR_BOOSTED : CAR_NO_EVENT);
        assert_true(car.boost > boost_before);
        boost_before = car.boost;
    }
}

TEST(no_boost_comes_from_cruise_from_a_straight_or_from_the_grass) {
    Car car = at_top_speed(CRUISE);
    hold(&car, SLIDE_RIGHT, SECOND);
    hold(&car, FLAT_OUT, 1);
    assert_int_equal(car.boost, 0);

    car = at_top_speed(SPORT);
    hold(&car, SLIDE_RIGHT, 2);
    hold(&car, (Pedals){.throttle = true, .brake = true}, 2 * SECOND);
    assert_true(car.boost == 0 && car.slide == 0 && vec2_length(car.velocity) < 0.7f);

    car = at_top_speed(SPORT);
    hold(&car, SLIDE_RIGHT, SECOND);
    assert_int_equal(car_drive(&car, SLIDE_RIGHT, GRASS), CAR_NO_EVENT);
    assert_true(car.boost == 0 && car.slide == 0);
}

// Starts a race of players alone, and gives the first.
static Racer *line_up(const char *text, int players, CarClass car_class) {
    use(text);
    heat_start(&heat, venue.course, &(HeatRules){players, .laps = 3, car_class});
    heat.clock = 0;
    return &heat.racers[0];
}

static void put(Racer *racer, Vec2 at, float angle, float speed) {
    racer->car.position = at;
    racer->car.angle = angle;
    racer->car.velocity = vec2_from_angle(speed, angle);
    progress_start(&racer->progress, venue.course, at, course_spot(venue.course, at).along);
}

static void run(Pedals pedals, int frames) {
    for (int i = 0; i < frames; i++) heat_step(&heat, venue, (Pedals[]){pedals, pedals});
}

TEST(a_slipstream_helps_the_car_behind_but_not_in_cruise) {
    for (CarClass car_class = 0; car_class < CLASS_COUNT; car_class++) {
        line_up(STRIP, 2, car_class);
        for (int i = 0; i < 2; i++)
            put(&heat.racers[i], vec2(340 - 28 * i, 100), PI / 2,
                car_top_speed(CLASSIC, car_class));
        run(FLAT_OUT, 90);
        float closed = 28 - (heat.racers[0].car.position.x - heat.racers[1].car.position.x);
        assert_true(car_class == CRUISE ? fabsf(closed) < 0.01f : closed > 6);
    }
}

// ---- Walls, ramps and rescues

TEST(a_car_scrapes_along_a_wall_and_never_gets_through) {
    for (int degrees = 10; degrees <= 90; degrees += 10) {
        Racer *racer = line_up(STRIP "wall 550 80 400\n", 1, TURBO);
        put(racer, vec2(400, 100), (90 - degrees) * (float)PI / 180, 3.5f);
        int scrapes = 0;
        for (int frame = 0; frame < 100; frame++) {
            run(FLAT_OUT, 1);
            assert_true(racer->car.position.y > 80 + CAR_RADIUS);
            scrapes += heat.impact_count && heat.impacts[0].kind == IMPACT_SCRAPE;
        }
        assert_true(scrapes > 0);
        if (degrees <= 45) assert_true(racer->car.position.x > 540); // it is hardly held up
    }
}

TEST(a_ramp_throws_a_car_over_water_unless_it_is_slow) {
    for (CarClass car_class = 0; car_class < CLASS_COUNT; car_class++) {
        for (int tenths = 2; tenths <= 14; tenths += 4) {
            Racer *racer = line_up(
                STRIP "ramp 400 100 48\nzone water 424 100 40\nbollard 424 100\n", 1, car_class);
            put(racer, vec2(398, 100), PI / 2, tenths * 0.1f * car_top_speed(CLASSIC, car_class));
            for (int frame = 0; racer->event != CAR_LANDED; frame++) {
                run(FLAT_OUT, 1);
                assert_true(frame < 3 * SECOND);
            }
            run(FLAT_OUT, 2);
            assert_int_equal(racer->surface, tenths < 5 ? WATER : ASPHALT);
            assert_false(progress_is_off_route(&racer->progress));
        }
    }
}

TEST(a_jump_passes_over_a_car_on_the_road_beneath) {
    Racer *racer = line_up(STRIP "ramp 400 100 48\n", 2, CRUISE);
    put(racer, vec2(390, 100), PI / 2, 1);
    put(&heat.racers[1], vec2(424, 100), 0, 0);
    for (int frame = 0; frame < 80; frame++) heat_step(&heat, venue, (Pedals[]){FLAT_OUT, {0}});
    assert_true(racer->car.position.x > 460);
    assert_near(heat.racers[1].car.position.x, 424, 0);
}

TEST(a_rescue_puts_a_lost_car_back_where_it_left_and_costs_time) {
    Racer *racer = line_up(STRIP, 1, SPORT);
    put(racer, vec2(400, 100), PI, 1);
    run(FLAT_OUT, 2 * SECOND);
    assert_true(progress_is_lost(&racer->progress));
    double furthest = racer->progress.furthest;

    run((Pedals){.rescue = true}, 1);
    Vec2 at = racer->car.position;
    run(FLAT_OUT, RESCUE_FRAMES);
    assert_true(course_on_road(venue.course, at) && is_near(at, racer->car.position, 0.01f));
    assert_near(racer->progress.furthest, furthest, 0.01);
    run(FLAT_OUT, SECOND);
    assert_true(racer->progress.furthest > furthest + 30 && !progress_is_lost(&racer->progress));
}

TEST(a_rescue_across_a_gap_is_slower_than_the_jump) {
    float reached[2];
    for (int rescues = 0; rescues < 2; rescues++) {
        Racer *racer = line_up(STRIP "ramp 400 100 96\n", 1, CRUISE);
        put(racer, vec2(390, 100), PI / 2, car_top_speed(CLASSIC, CRUISE));
        run((Pedals){.throttle = true, .rescue = rescues}, 1);
        run(FLAT_OUT, 5 * SECOND);
        reached[rescues] = (float)racer->progress.furthest;
    }
    assert_true(reached[1] < reached[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_on_asphalt_takes_exactly_the_path_of_the_drift_lesson),
        cmocka_unit_test(braking_at_a_standstill_reverses_and_half_lock_turns_half_as_fast),
        cmocka_unit_test(running_wide_never_loses_a_lap),
        cmocka_unit_test(cutting_across_the_infield_gains_nothing_and_is_told),
        cmocka_unit_test(going_back_to_a_missed_checkpoint_mends_the_lap),
        cmocka_unit_test(shuttling_on_the_line_or_lapping_backwards_gains_nothing),
        cmocka_unit_test(times_are_refined_within_the_frame),
        cmocka_unit_test(no_straight_cut_of_any_track_gains_much_more_than_it_drives),
        cmocka_unit_test(a_detour_inside_a_bend_that_is_longer_than_the_road_is_fair),
        cmocka_unit_test(sport_and_turbo_are_about_one_and_a_half_and_two_times_as_fast),
        cmocka_unit_test(a_slide_keeps_its_speed_and_a_longer_one_gives_a_longer_boost),
        cmocka_unit_test(no_boost_comes_from_cruise_from_a_straight_or_from_the_grass),
        cmocka_unit_test(a_slipstream_helps_the_car_behind_but_not_in_cruise),
        cmocka_unit_test(a_car_scrapes_along_a_wall_and_never_gets_through),
        cmocka_unit_test(a_ramp_throws_a_car_over_water_unless_it_is_slow),
        cmocka_unit_test(a_jump_passes_over_a_car_on_the_road_beneath),
        cmocka_unit_test(a_rescue_puts_a_lost_car_back_where_it_left_and_costs_time),
        cmocka_unit_test(a_rescue_across_a_gap_is_slower_than_the_jump),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
