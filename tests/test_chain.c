#include "toolbox_checks.h"

static const float MARGIN = 0.1f;
static const ChainRules BOTH_RULES[] = {{polygon_sat, 0.1f}, {polygon_diagonals, 0.1f}};

static PolygonBody square_at(float x) {
    return (PolygonBody){.shape = box_polygon(x - 5, -5, x + 5, 5)};
}

static PolygonBody wall(float left, float top, float right, float bottom) {
    return (PolygonBody){.shape = box_polygon(left, top, right, bottom), .fixed = true};
}

static bool drive(PolygonBody *bodies, int count, Vec2 step, ChainRules rules) {
    Polygon moved = polygon_moved(&bodies[0].shape, step);
    return chain_move(bodies, count, 0, &moved, rules);
}

static void assert_all_apart(const PolygonBody *bodies, int count) {
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            assert_near(polygon_sat(&bodies[a].shape, &bodies[b].shape).depth, 0, 1e-4);
        }
    }
}

TEST(a_square_driven_flat_into_a_wall_stops_and_does_not_slide) {
    for (int rules = 0; rules < 2; rules++) {
        PolygonBody bodies[] = {square_at(0), wall(20, -15, 40, 80)};
        for (int frame = 0; frame < 600; frame++) {
            assert_true(drive(bodies, 2, vec2(0.8f, 0), BOTH_RULES[rules]));
        }
        assert_near_vec2(bodies[0].shape.bound.centre, vec2(15 - MARGIN, 0), 1e-3);
        assert_near(bodies[1].shape.points[0].x, 20, 0);
    }
}

TEST(a_push_runs_down_the_longest_row_and_back_from_a_wall) {
    enum { LAST = CHAIN_MAX_BODIES - 1 };
    static PolygonBody bodies[CHAIN_MAX_BODIES];
    for (int i = 0; i < LAST; i++) bodies[i] = square_at(i * (10 + MARGIN));
    bodies[LAST] = wall(LAST * (10 + MARGIN) - 3, -20, 3000, 20); // 2 beyond a close fit
    for (int frame = 1; frame <= 4; frame++) {
        assert_true(drive(bodies, CHAIN_MAX_BODIES, vec2(1, 0), BOTH_RULES[0]));
        assert_near(bodies[0].shape.bound.centre.x, frame < 2 ? frame : 2, 0.1);
        assert_all_apart(bodies, CHAIN_MAX_BODIES);
    }
}

TEST(a_fixed_mover_is_pushed_back_like_any_other) {
    PolygonBody bodies[] = {square_at(0), square_at(11), wall(17, -20, 30, 20)};
    bodies[0].fixed = true;
    for (int frame = 0; frame < 10; frame++) {
        assert_true(drive(bodies, 3, vec2(1, 0), BOTH_RULES[0]));
    }
    assert_near(bodies[0].shape.bound.centre.x, 2 - 2 * MARGIN, 1e-4);
}

TEST(a_turn_with_no_room_is_undone) {
    for (int rules = 0; rules < 2; rules++) {
        PolygonBody bodies[] = {square_at(0),
                                square_at(10.2f),
                                wall(-30, -90, -5.2f, 90),
                                wall(15.4f, -90, 30, 90),
                                wall(-5, -30, 15, -5.2f),
                                wall(-5, 5.2f, 15, 30)};
        Polygon mover = bodies[0].shape, neighbour = bodies[1].shape;
        Polygon turned = polygon_transformed(&mover, cvvs_at(vec2(0, 0), 0.3f));
        assert_false(chain_move(bodies, 6, 0, &turned, BOTH_RULES[rules]));
        assert_memory_equal(&bodies[0].shape, &mover, sizeof mover);
        assert_memory_equal(&bodies[1].shape, &neighbour, sizeof neighbour);
    }
}

TEST(an_overlap_that_the_test_misses_is_undone) {
    PolygonBody bodies[] = {square_at(0), wall(20, -100, 220, 100)};
    assert_false(drive(bodies, 2, vec2(50, 0), BOTH_RULES[1]));
}

static int tests_made;

static Contact never_satisfied(const Polygon *a, const Polygon *b) {
    tests_made++;
    Contact contact = polygon_sat(a, b);
    contact.depth = 1e-6f;
    return contact;
}

TEST(the_work_is_bounded) {
    PolygonBody bodies[] = {square_at(0), square_at(1)};
    assert_false(drive(bodies, 2, vec2(0, 0), (ChainRules){never_satisfied, 0}));
    assert_int_equal(tests_made, 2 * CHAIN_CHECKS_A_BODY);
}

TEST(a_move_that_makes_no_sense_is_refused) {
    PolygonBody body = square_at(0);
    Polygon refused = {0};
    assert_false(chain_move(&body, 1, 0, &refused, BOTH_RULES[0]));
    assert_false(chain_move(&body, 1, 1, &body.shape, BOTH_RULES[0]));
    assert_false(chain_move(&body, CHAIN_MAX_BODIES + 1, 0, &body.shape, BOTH_RULES[0]));
}

enum { PEN_LOOSE = 9, PEN_COUNT = PEN_LOOSE + 4 };

static void fill_pen(PolygonBody *bodies, uint64_t *seed) {
    for (int i = 0; i < PEN_LOOSE; i++) {
        int column = i % 3 - 1, row = i / 3 - 1, sides = any_int(seed, 3, 10);
        bodies[i].shape = polygon_regular(vec2(column * 21, row * 21), 10, sides, any_angle(seed));
        bodies[i].fixed = any_int(seed, 0, 4) == 0;
    }
    bodies[PEN_LOOSE] = wall(-60, -60, 60, -32);
    bodies[PEN_LOOSE + 1] = wall(-60, 32, 60, 60);
    bodies[PEN_LOOSE + 2] = wall(-60, -32, -32, 32);
    bodies[PEN_LOOSE + 3] = wall(32, -32, 60, 32);
}

TEST(shoving_about_in_a_crowded_pen_never_leaves_an_overlap) {
    uint64_t seed = 1;
    int moves = 0, undone = 0;
    for (int pen = 0; pen < 20; pen++) {
        PolygonBody bodies[PEN_COUNT];
        fill_pen(bodies, &seed);
        Vec2 step = {0, 0};
        for (int frame = 0; frame < 300; frame++, moves++) {
            if (frame % 50 == 0) step = any_vec2(&seed, 1);
            Vec2 centre = bodies[0].shape.bound.centre;
            Polygon shape = polygon_moved(&bodies[0].shape, vec2_scale(centre, -1));
            shape = polygon_transformed(&shape, cvvs_at(vec2_add(centre, step), 0.07f));
            undone += !chain_move(bodies, PEN_COUNT, 0, &shape, BOTH_RULES[pen % 2]);
            assert_all_apart(bodies, PEN_COUNT);
        }
    }
    assert_in_range(undone, 1, moves / 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_square_driven_flat_into_a_wall_stops_and_does_not_slide),
        cmocka_unit_test(a_push_runs_down_the_longest_row_and_back_from_a_wall),
        cmocka_unit_test(a_fixed_mover_is_pushed_back_like_any_other),
        cmocka_unit_test(a_turn_with_no_room_is_undone),
        cmocka_unit_test(an_overlap_that_the_test_misses_is_undone),
        cmocka_unit_test(the_work_is_bounded),
        cmocka_unit_test(a_move_that_makes_no_sense_is_refused),
        cmocka_unit_test(shoving_about_in_a_crowded_pen_never_leaves_an_overlap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
