#include "toolbox_checks.h"

enum { CASES = 20000 };

static bool is_wrapped(float angle) {
    return angle >= 0 && angle < 2 * PI;
}

TEST(adding_wraps_angles_of_any_size) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        float angle = any_float(&seed, -1e4f, 1e4f), change = any_float(&seed, -100, 100);
        assert_true(is_wrapped(angle_add(angle, change)));
        assert_same_angle(angle_add(angle, change), (double)angle + change, 1e-6);
    }
}

TEST(just_below_zero_does_not_become_a_full_turn) {
    for (int power = 0; power > -150; power--) {
        assert_true(is_wrapped(angle_add(0, -ldexpf(1, power))));
    }
}

TEST(what_is_no_angle_wraps_to_zero) {
    assert_near(angle_wrap(NAN), 0, 0);
    assert_near(angle_wrap(INFINITY), 0, 0);
    assert_near(angle_wrap(-INFINITY), 0, 0);
}

TEST(walking_along_angle_to_arrives) {
    uint64_t seed = 2;
    for (int i = 0; i < CASES; i++) {
        Vec2 from = any_vec2(&seed, 100), to = any_vec2(&seed, 100);
        float angle = angle_to(from, to);
        assert_true(is_wrapped(angle));
        assert_near_vec2(vec2_add(from, vec2_from_angle(vec2_distance(from, to), angle)), to, 2e-4);
    }
}

TEST(a_point_sees_itself_at_zero) {
    assert_near(angle_to(vec2(5, 7), vec2(5, 7)), 0, 0);
}

TEST(the_difference_is_the_short_way_there) {
    uint64_t seed = 3;
    for (int i = 0; i < CASES; i++) {
        float from = any_float(&seed, -100, 100), to = any_float(&seed, -100, 100);
        float turn = angle_diff(from, to);
        assert_true(fabsf(turn) <= (float)PI);
        assert_same_angle((double)from + turn, to, 1e-6);
    }
}

TEST(the_direction_changes_sides_at_half_a_turn) {
    uint64_t seed = 4;
    for (int i = 0; i < CASES; i++) {
        float from = any_angle(&seed), turn = any_float(&seed, 0.001f, 3.14f);
        double same = from + 2 * PI * any_int(&seed, -5, 5);
        assert_int_equal(angle_dir(from, same + turn), 1);
        assert_int_equal(angle_dir(from, same - turn), -1);
    }
}

TEST(close_angles_have_no_direction_even_across_the_wrap) {
    assert_int_equal(angle_dir(1, 1), 0);
    assert_int_equal(angle_dir(1, 1.000005f), 0);
    assert_int_equal(angle_dir(0.000002f, 2 * PI - 0.000002), 0);
    assert_int_equal(angle_dir(2 * PI - 0.000002, 0.000002f), 0);
    assert_int_equal(angle_dir(1, 1.00002f), 1);
    assert_int_equal(angle_dir(0.00001f, 2 * PI - 0.00001), -1);
}

TEST(turning_toward_gains_a_step_each_time_and_lands_exactly) {
    uint64_t seed = 5;
    for (int i = 0; i < 500; i++) {
        float angle = any_angle(&seed), target = any_angle(&seed);
        float step = any_float(&seed, 0.02f, 1);
        for (int frame = 0; frame < 160; frame++) {
            float gap = fabsf(angle_diff(angle, target));
            angle = angle_toward(angle, target, step);
            assert_true(is_wrapped(angle));
            assert_near(fabsf(angle_diff(angle, target)), fmaxf(gap - step, 0), 2e-6);
        }
        assert_near(angle, angle_wrap(target), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adding_wraps_angles_of_any_size),
        cmocka_unit_test(just_below_zero_does_not_become_a_full_turn),
        cmocka_unit_test(what_is_no_angle_wraps_to_zero),
        cmocka_unit_test(walking_along_angle_to_arrives),
        cmocka_unit_test(a_point_sees_itself_at_zero),
        cmocka_unit_test(the_difference_is_the_short_way_there),
        cmocka_unit_test(the_direction_changes_sides_at_half_a_turn),
        cmocka_unit_test(close_angles_have_no_direction_even_across_the_wrap),
        cmocka_unit_test(turning_toward_gains_a_step_each_time_and_lands_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
