#include "toolbox_checks.h"

enum { CASES = 20000 };

TEST(no_point_of_a_segment_is_nearer_than_the_nearest) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        Vec2 from = any_vec2(&seed, 100);
        Vec2 to = any_vec2(&seed, 100);
        Vec2 point = any_vec2(&seed, 100);
        Vec2 nearest = segment_nearest(from, to, point);
        Vec2 other = vec2_lerp(from, to, any_float(&seed, 0, 1));
        float by_way_of_it = vec2_distance(from, nearest) + vec2_distance(nearest, to);
        assert_near(by_way_of_it, vec2_distance(from, to), 1e-3);
        assert_true(vec2_distance(point, nearest) <= vec2_distance(point, other) + 1e-4);
    }
}

TEST(a_move_through_the_line_crosses_only_between_the_ends) {
    uint64_t seed = 2;
    for (int i = 0; i < CASES; i++) {
        Vec2 from = any_vec2(&seed, 100);
        float angle = any_angle(&seed);
        Vec2 to = vec2_add(from, vec2_from_angle(any_float(&seed, 10, 100), angle));
        float share = (any_int(&seed, -10, 19) + 0.5f) / 10;
        Vec2 on_line = vec2_lerp(from, to, share);
        Vec2 rightward = vec2_from_angle(1, angle + any_float(&seed, 0.2f, 2.9f));
        Vec2 left = vec2_sub(on_line, vec2_scale(rightward, any_float(&seed, 0.1f, 1000)));
        Vec2 right = vec2_add(on_line, vec2_scale(rightward, any_float(&seed, 0.1f, 1000)));

        int between = share > 0 && share < 1;
        assert_int_equal(segment_crossing(from, to, left, right), between);
        assert_int_equal(segment_crossing(from, to, right, left), -between);
        assert_int_equal(segment_crossing(from, to, left, vec2_lerp(left, on_line, 0.9f)), 0);
    }
}

// Whole pixels, so that many moves end on the line or run along it.
TEST(the_crossings_of_a_walk_add_up_to_the_side_that_it_is_on) {
    uint64_t seed = 3;
    Vec2 at = {0, 0};
    int sum = 0;
    for (int i = 0; i < CASES; i++) {
        Vec2 next;
        next.x = any_int(&seed, -2, 2);
        next.y = any_int(&seed, -2, 2);
        sum += segment_crossing(vec2(-9, -9), vec2(9, 9), at, next);
        at = next;
        assert_int_equal(sum, at.y > at.x);
    }
}

TEST(a_move_through_the_joint_of_two_segments_crosses_one) {
    const Vec2 joint = {0, 0};
    for (int x = -5; x <= 5; x++) {
        Vec2 before = vec2(x, -3);
        Vec2 after = vec2(-x, 3);
        int first = segment_crossing(vec2(-9, 0), joint, before, after);
        assert_int_equal(first + segment_crossing(joint, vec2(9, 0), before, after), 1);
    }
}

TEST(nothing_crosses_without_length) {
    const Vec2 middle = {0, 0};
    assert_int_equal(segment_crossing(middle, middle, vec2(0, -1), vec2(0, 1)), 0);
    assert_int_equal(segment_crossing(vec2(-1, 0), vec2(1, 0), middle, middle), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_point_of_a_segment_is_nearer_than_the_nearest),
        cmocka_unit_test(a_move_through_the_line_crosses_only_between_the_ends),
        cmocka_unit_test(the_crossings_of_a_walk_add_up_to_the_side_that_it_is_on),
        cmocka_unit_test(a_move_through_the_joint_of_two_segments_crosses_one),
        cmocka_unit_test(nothing_crosses_without_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
