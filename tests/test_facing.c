#include "toolbox_checks.h"

#include <limits.h>

static void check_row(char *row) {
    const Vec2 from = {31, -17};
    float degrees = facing_degrees(from, vec2_add(from, next_vec2(&row)));
    int of_8 = facing_from_degrees(degrees, 8), of_16 = facing_from_degrees(degrees, 16);
    assert_near(degrees, next_number(&row), 0.001);
    assert_near(of_8, next_number(&row), 0);
    assert_near(of_16, next_number(&row), 0);
    assert_near(facing_unit_index(of_8), next_number(&row), 0);
    assert_near(facing_rocket_index(of_16), next_number(&row), 0);
}

TEST(every_reference_row_matches) {
    for_each_row("tests/data/toolbox/facing.csv", 300, check_row);
}

TEST(degrees_never_round_up_to_a_full_turn) {
    for (int power = 0; power > -150; power--) {
        float degrees = facing_degrees(vec2(0, 0), vec2(-ldexpf(1, power), -1));
        assert_true(degrees >= 0 && degrees < 360);
    }
}

TEST(a_point_sees_itself_at_zero) {
    assert_near(facing_degrees(vec2(3, 4), vec2(3, 4)), 0, 0);
}

// Whole degrees and a whole sector width would give 342 to 348 a seventeenth facing of 16.
TEST(the_facing_is_the_nearest_of_any_count) {
    for (int count = 1; count <= 64; count++) {
        for (int quarter_degrees = -3000; quarter_degrees <= 3000; quarter_degrees++) {
            float degrees = quarter_degrees / 4.0f, angle = degrees * PI / 180;
            int facing = facing_from_degrees(degrees, count);
            assert_in_range(facing, 0, count - 1);
            assert_same_angle(facing_angle(facing, count), angle, PI / count + 1e-5);
            assert_same_angle(facing_angle(facing_from_angle(angle, count), count), angle,
                              PI / count + 1e-5);
        }
    }
}

TEST(half_way_goes_clockwise) {
    assert_int_equal(facing_from_degrees(22.5f, 8), 1);
    assert_int_equal(facing_from_degrees(337.5f, 8), 0);
    assert_int_equal(facing_from_degrees(-22.5f, 8), 0);
}

TEST(a_strip_starts_at_its_offset_and_steps_its_own_way) {
    for (int count = 1; count <= 20; count++) {
        for (int offset = -count; offset < 2 * count; offset++) {
            int rightward = (offset + count) % count, leftward = rightward;
            for (int facing = -count; facing < 2 * count; facing++) {
                assert_int_equal(facing_draw_index(facing, count, offset, true), rightward);
                assert_int_equal(facing_draw_index(facing, count, offset, false), leftward);
                rightward = rightward == count - 1 ? 0 : rightward + 1;
                leftward = leftward == 0 ? count - 1 : leftward - 1;
            }
        }
    }
}

TEST(wild_arguments_still_give_a_picture) {
    assert_int_equal(facing_from_degrees(NAN, 8), 0);
    assert_int_equal(facing_from_degrees(INFINITY, 8), 0);
    assert_int_equal(facing_from_angle(NAN, 8), 0);
    assert_int_equal(facing_from_degrees(90, 0), 0);
    assert_int_equal(facing_draw_index(3, -8, 2, true), 0);
    assert_near(facing_angle(3, 0), 0, 0);
    assert_in_range(facing_from_degrees(1e30f, INT_MAX), 0, INT_MAX - 1);
    assert_int_equal(facing_draw_index(INT_MIN, 8, INT_MAX, false), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_row_matches),
        cmocka_unit_test(degrees_never_round_up_to_a_full_turn),
        cmocka_unit_test(a_point_sees_itself_at_zero),
        cmocka_unit_test(the_facing_is_the_nearest_of_any_count),
        cmocka_unit_test(half_way_goes_clockwise),
        cmocka_unit_test(a_strip_starts_at_its_offset_and_steps_its_own_way),
        cmocka_unit_test(wild_arguments_still_give_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
