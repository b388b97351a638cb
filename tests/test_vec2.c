#include "toolbox_checks.h"

enum { CASES = 20000 };

TEST(arithmetic_goes_part_by_part) {
    Vec2 a = vec2(3, -4), b = vec2(1, 2);
    assert_near_vec2(vec2_add(a, b), vec2(4, -2), 0);
    assert_near_vec2(vec2_sub(a, b), vec2(2, -6), 0);
    assert_near_vec2(vec2_scale(a, -2), vec2(-6, 8), 0);
    assert_near_vec2(vec2_lerp(a, b, 0.25f), vec2(2.5f, -2.5f), 0);
    assert_near(vec2_dot(a, b), -5, 0);
    assert_near(vec2_cross(a, b), 10, 0);
    assert_near(vec2_length(a), 5, 0);
    assert_near(vec2_distance(b, vec2(6, 14)), 13, 0);
}

TEST(zero_is_up_and_angles_go_clockwise) {
    const Vec2 compass[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int quarter = 0; quarter < 4; quarter++) {
        assert_near(vec2_angle(compass[quarter]), quarter * PI / 2, 1e-6);
        assert_near_vec2(vec2_from_angle(1, quarter * PI / 2), compass[quarter], 1e-6);
    }
}

TEST(rotating_up_matches_from_angle) {
    for (int step = -700; step <= 700; step++) {
        float angle = step * 0.01f;
        assert_near_vec2(vec2_rotate(vec2(0, -10), angle), vec2_from_angle(10, angle), 1e-5);
    }
}

TEST(a_vector_survives_becoming_length_and_angle) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        Vec2 v = any_vec2(&seed, 100);
        assert_near_vec2(vec2_from_angle(vec2_length(v), vec2_angle(v)), v, 1e-4);
    }
}

TEST(an_angle_survives_becoming_a_vector) {
    uint64_t seed = 2;
    for (int i = 0; i < CASES; i++) {
        float angle = any_angle(&seed);
        assert_same_angle(vec2_angle(vec2_from_angle(7, angle)), angle, 1e-6);
    }
}

TEST(rotating_keeps_the_length_and_can_be_undone) {
    uint64_t seed = 3;
    for (int i = 0; i < CASES; i++) {
        Vec2 v = any_vec2(&seed, 100);
        float angle = any_float(&seed, -1000, 1000);
        Vec2 turned = vec2_rotate(v, angle);
        assert_near(vec2_length(turned), vec2_length(v), 1e-4);
        assert_near_vec2(vec2_rotate(turned, -angle), v, 1e-4);
    }
}

TEST(an_angle_never_rounds_up_to_a_full_turn) {
    for (int power = 0; power > -150; power--) {
        float angle = vec2_angle(vec2(-ldexpf(1, power), -1));
        assert_true(angle >= 0 && angle < 2 * PI);
        assert_same_angle(angle, -atan(ldexp(1, power)), 1e-6);
    }
}

TEST(the_zero_vector_points_nowhere_whatever_its_signs) {
    const Vec2 zeros[] = {{0.0f, 0.0f}, {-0.0f, 0.0f}, {0.0f, -0.0f}, {-0.0f, -0.0f}};
    for (int i = 0; i < 4; i++) {
        assert_near(vec2_angle(zeros[i]), 0, 0);
        assert_near(vec2_length(zeros[i]), 0, 0);
        assert_near_vec2(vec2_normalize(zeros[i]), vec2(0, 0), 0);
        assert_near_vec2(vec2_rotate(zeros[i], 1), vec2(0, 0), 0);
    }
}

TEST(normalizing_keeps_the_direction_of_tiny_and_huge_vectors) {
    for (int power = -120; power <= 120; power++) {
        Vec2 v = vec2(ldexpf(3, power), ldexpf(-4, power));
        assert_near_vec2(vec2_normalize(v), vec2(0.6f, -0.8f), 1e-6);
    }
}

TEST(wrapping_lands_on_the_screen_a_whole_number_of_screens_away) {
    uint64_t seed = 4;
    const Vec2 size = {240, 136};
    for (int i = 0; i < CASES; i++) {
        Vec2 v = any_vec2(&seed, i % 2 ? 5000 : 1e-6f);
        Vec2 wrapped = vec2_wrap(v, size);
        assert_true(wrapped.x >= 0 && wrapped.x < size.x && wrapped.y >= 0 && wrapped.y < size.y);
        assert_near(remainder((double)wrapped.x - v.x, size.x), 0, 1e-4);
        assert_near(remainder((double)wrapped.y - v.y, size.y), 0, 1e-4);
    }
}

TEST(the_right_of_a_vector_turns_its_cross_products_into_dot_products) {
    uint64_t seed = 5;
    for (int i = 0; i < CASES; i++) {
        Vec2 a = any_vec2(&seed, 100);
        Vec2 b = any_vec2(&seed, 100);
        assert_near_vec2(vec2_right(a), vec2_rotate(a, PI / 2), 1e-4);
        assert_near(vec2_dot(vec2_right(a), b), vec2_cross(a, b), 0);
    }
}

TEST(a_projection_lies_on_its_line_and_the_rest_is_at_right_angles) {
    uint64_t seed = 6;
    for (int i = 0; i < CASES; i++) {
        Vec2 v = any_vec2(&seed, 100);
        Vec2 direction = vec2_from_angle(1, any_angle(&seed));
        Vec2 shadow = vec2_project(v, vec2_scale(direction, ldexpf(1, any_int(&seed, -90, 90))));
        assert_near(vec2_cross(direction, shadow), 0, 1e-4);
        assert_near(vec2_dot(direction, vec2_sub(v, shadow)), 0, 1e-4);
    }
    assert_near_vec2(vec2_project(vec2(3, 4), vec2(0, 0)), vec2(0, 0), 0);
}

TEST(a_wall_keeps_the_part_along_it_and_reverses_or_removes_the_rest) {
    uint64_t seed = 7;
    for (int i = 0; i < CASES; i++) {
        Vec2 v = any_vec2(&seed, 100);
        Vec2 normal = vec2_from_angle(1, any_angle(&seed));
        Vec2 bounced = vec2_reflect(v, normal);
        assert_near(vec2_cross(normal, bounced), vec2_cross(normal, v), 1e-4);
        assert_near(vec2_dot(normal, bounced), -vec2_dot(normal, v), 1e-4);
        assert_near_vec2(vec2_reflect(v, vec2_scale(normal, -1)), bounced, 0);
        assert_near_vec2(vec2_slide(v, normal), vec2_project(v, vec2_right(normal)), 1e-4);
    }
    assert_near_vec2(vec2_reflect(vec2(3, 4), vec2(0, 0)), vec2(3, 4), 0);
    assert_near_vec2(vec2_slide(vec2(3, 4), vec2(0, 0)), vec2(3, 4), 0);
}

TEST(clamping_gives_the_nearest_point_of_the_box) {
    uint64_t seed = 8;
    const Vec2 min = {-30, -10};
    const Vec2 max = {30, 10};
    for (int i = 0; i < CASES; i++) {
        Vec2 v = any_vec2(&seed, 50);
        Vec2 got = vec2_clamp(v, min, max);
        assert_true(fabsf(got.x) <= max.x && fabsf(got.y) <= max.y);
        assert_near(fabsf(got.x - v.x), fmaxf(fabsf(v.x) - max.x, 0), 0);
        assert_near(fabsf(got.y - v.y), fmaxf(fabsf(v.y) - max.y, 0), 0);
    }
    assert_near_vec2(vec2_clamp(vec2(NAN, INFINITY), min, max), vec2(-30, 10), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_goes_part_by_part),
        cmocka_unit_test(zero_is_up_and_angles_go_clockwise),
        cmocka_unit_test(rotating_up_matches_from_angle),
        cmocka_unit_test(a_vector_survives_becoming_length_and_angle),
        cmocka_unit_test(an_angle_survives_becoming_a_vector),
        cmocka_unit_test(rotating_keeps_the_length_and_can_be_undone),
        cmocka_unit_test(an_angle_never_rounds_up_to_a_full_turn),
        cmocka_unit_test(the_zero_vector_points_nowhere_whatever_its_signs),
        cmocka_unit_test(normalizing_keeps_the_direction_of_tiny_and_huge_vectors),
        cmocka_unit_test(wrapping_lands_on_the_screen_a_whole_number_of_screens_away),
        cmocka_unit_test(the_right_of_a_vector_turns_its_cross_products_into_dot_products),
        cmocka_unit_test(a_projection_lies_on_its_line_and_the_rest_is_at_right_angles),
        cmocka_unit_test(a_wall_keeps_the_part_along_it_and_reverses_or_removes_the_rest),
        cmocka_unit_test(clamping_gives_the_nearest_point_of_the_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
