#include "toolbox/curve.h"
#include "toolbox_checks.h"

enum { CASES = 20000 };

static void any_points(uint64_t *seed, Vec2 *points, int count) {
    for (int i = 0; i < count; i++) points[i] = any_vec2(seed, 100);
}

TEST(a_bend_is_the_weighted_mean_of_its_three_points) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        Vec2 p[3];
        any_points(&seed, p, 3);
        float t = any_int(&seed, 0, 20) / 20.0f;
        Vec2 ends = vec2_add(vec2_scale(p[0], (1 - t) * (1 - t)), vec2_scale(p[2], t * t));
        Vec2 want = vec2_add(ends, vec2_scale(p[1], 2 * t * (1 - t)));
        assert_near_vec2(curve_bend(p[0], p[1], p[2], t), want, 1e-4);
    }
}

TEST(a_loop_runs_along_each_side_at_its_middle) {
    uint64_t seed = 2;
    const float moment = 1.0f / 1024;
    for (int i = 0; i < CASES; i++) {
        Vec2 corners[8];
        int count = any_int(&seed, 1, 8);
        any_points(&seed, corners, count);
        int side = any_int(&seed, 0, count - 1);
        Vec2 from = corners[(side + count - 1) % count];
        Vec2 middle = vec2_lerp(from, corners[side], 0.5f);
        Vec2 step = vec2_scale(vec2_sub(corners[side], from), moment);

        float t = side + count * any_int(&seed, -3, 3); // on any lap
        assert_near_vec2(curve_loop(corners, count, t), middle, 0);
        assert_near_vec2(curve_loop(corners, count, t + moment), vec2_add(middle, step), 1e-3);
        assert_near_vec2(curve_loop(corners, count, t - moment), vec2_sub(middle, step), 1e-3);
    }
}

TEST(a_loop_has_a_point_for_any_t) {
    const Vec2 square[] = {{0, 0}, {8, 0}, {8, 8}, {0, 8}};
    const float like_zero[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, -1e-30f};
    for (int i = 0; i < 6; i++) {
        assert_near_vec2(curve_loop(square, 4, like_zero[i]), vec2(0, 4), 0);
    }
    assert_near_vec2(curve_loop(square, 4, 0.5f), vec2(1, 1), 0);
    assert_near_vec2(curve_loop(NULL, 0, 1), vec2(0, 0), 0);
}

// The same spline by another method, Barry and Goldman's: three rounds of lerps.
static Vec2 spline_by_lerps(const Vec2 points[4], float t) {
    double knots[4] = {0};
    for (int i = 1; i < 4; i++) {
        knots[i] = knots[i - 1] + sqrt(vec2_distance(points[i - 1], points[i]));
    }
    double time = knots[1] + (knots[2] - knots[1]) * t;
    Vec2 row[3];
    for (int i = 0; i < 3; i++) {
        row[i] = vec2_lerp(points[i], points[i + 1], (time - knots[i]) / (knots[i + 1] - knots[i]));
    }
    for (int i = 0; i < 2; i++) {
        row[i] = vec2_lerp(row[i], row[i + 1], (time - knots[i]) / (knots[i + 2] - knots[i]));
    }
    return vec2_lerp(row[0], row[1], t);
}

TEST(a_span_is_a_centripetal_catmull_rom_spline) {
    uint64_t seed = 3;
    for (int i = 0; i < CASES; i++) {
        Vec2 p[4];
        any_points(&seed, p, 4);
        float t = any_int(&seed, 0, 20) / 20.0f;
        Vec2 got = curve_span_point(curve_span(p[0], p[1], p[2], p[3]), t);
        assert_near_vec2(got, spline_by_lerps(p, t), 1e-3);
    }
}

TEST(a_span_stays_by_its_ends_when_points_are_equal) {
    for (int pattern = 0; pattern < 16; pattern++) {
        Vec2 p[4];
        for (int i = 0; i < 4; i++) p[i] = vec2(pattern >> i & 1 ? 10 : 0, 5);
        Vec2 got = curve_span_point(curve_span(p[0], p[1], p[2], p[3]), 0.5f);
        assert_near_vec2(got, vec2_lerp(p[1], p[2], 0.5f), 0.1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bend_is_the_weighted_mean_of_its_three_points),
        cmocka_unit_test(a_loop_runs_along_each_side_at_its_middle),
        cmocka_unit_test(a_loop_has_a_point_for_any_t),
        cmocka_unit_test(a_span_is_a_centripetal_catmull_rom_spline),
        cmocka_unit_test(a_span_stays_by_its_ends_when_points_are_equal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
