#include "toolbox_checks.h"

enum { CASES = 5000 };
static const double TOLERANCE = 0.001;

static Vec2 as_vec2(Complex rotation) {
    return vec2(rotation.re, rotation.im);
}

static void assert_same_cvvs(Cvvs got, Cvvs want) {
    assert_near_vec2(got.position, want.position, TOLERANCE);
    assert_near_vec2(as_vec2(got.rotation), as_vec2(want.rotation), 1e-5);
    assert_near_vec2(got.stretch, want.stretch, 0);
    assert_near(got.scale, want.scale, 1e-5);
    assert_int_equal(got.world_index, want.world_index);
}

static Cvvs any_cvvs(uint64_t *seed) {
    Vec2 position = any_vec2(seed, 100);
    Cvvs t = cvvs_at(position, any_angle(seed));
    t.scale = any_float(seed, 0.3f, 3);
    t.stretch.x = any_float(seed, 0.3f, 3);
    t.stretch.y = any_float(seed, 0.3f, 3);
    if (any_int(seed, 0, 3) == 0) t.stretch.y *= -1;
    t.world_index = any_int(seed, -1000, 1000);
    return t;
}

static Cvvs next_cvvs(char **row) {
    Vec2 position = next_vec2(row);
    Cvvs t = cvvs_at(position, next_number(row));
    t.scale = next_number(row);
    t.stretch = next_vec2(row);
    return t;
}

static void check_quaternion(Qvvs q, char **row) {
    Vec2 xy = next_vec2(row), zw = next_vec2(row);
    Vec2 our_xy = {q.rotation.x, q.rotation.y}, our_zw = {q.rotation.z, q.rotation.w};
    float sign = vec2_dot(xy, our_xy) + vec2_dot(zw, our_zw) < 0 ? -1 : 1;
    assert_near_vec2(vec2_scale(our_xy, sign), xy, 1e-5);
    assert_near_vec2(vec2_scale(our_zw, sign), zw, 1e-5);
}

static void check_row(char *row) {
    Cvvs parent = next_cvvs(&row), child = next_cvvs(&row);
    Vec2 point = next_vec2(&row), out = next_vec2(&row);
    assert_near_vec2(cvvs_transform_point(parent, point), out, TOLERANCE);

    Cvvs composed = cvvs_mul(parent, child);
    assert_near_vec2(composed.position, next_vec2(&row), TOLERANCE);
    assert_near_vec2(as_vec2(composed.rotation), next_vec2(&row), 1e-5);
    assert_near(composed.scale, next_number(&row), 1e-5);
    assert_near_vec2(composed.stretch, next_vec2(&row), 0);
    check_quaternion(cvvs_to_qvvs(parent, PLANE_XY), &row);
    check_quaternion(cvvs_to_qvvs(parent, PLANE_XZ), &row);
}

TEST(every_reference_row_matches) {
    for_each_row("tests/data/toolbox/cvvs.csv", 200, check_row);
}

TEST(the_layout_is_rotation_position_tag_stretch_scale) {
    assert_int_equal(sizeof(Cvvs), 32);
    assert_int_equal(offsetof(Cvvs, position), 8);
    assert_int_equal(offsetof(Cvvs, world_index), 16);
    assert_int_equal(offsetof(Cvvs, stretch), 20);
    assert_int_equal(offsetof(Cvvs, scale), 28);
}

TEST(a_complex_turns_as_its_angle_does) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        float angle = any_angle(&seed);
        Vec2 v = any_vec2(&seed, 100);
        Complex rotation = complex_from_angle(angle);
        assert_near(complex_angle(rotation), angle_diff(0, angle), 1e-6);
        assert_near_vec2(complex_rotate(rotation, v), vec2_rotate(v, angle), 1e-4);
        assert_near_vec2(complex_rotate(complex_conjugate(rotation), v), vec2_rotate(v, -angle),
                         1e-4);
    }
}

TEST(multiplying_adds_the_angles) {
    uint64_t seed = 2;
    for (int i = 0; i < CASES; i++) {
        float a = any_angle(&seed), b = any_angle(&seed);
        Complex product = complex_mul(complex_from_angle(a), complex_from_angle(b));
        assert_same_angle(complex_angle(product), (double)a + b, 1e-6);
    }
}

TEST(normalizing_restores_the_length_and_keeps_the_angle) {
    assert_near_vec2(as_vec2(complex_normalize((Complex){-3, 4})), vec2(-0.6f, 0.8f), 1e-6);
    assert_near_vec2(as_vec2(complex_normalize((Complex){0, 0})), vec2(1, 0), 0);
}

TEST(points_go_there_and_back) {
    uint64_t seed = 3;
    for (int i = 0; i < CASES; i++) {
        Cvvs t = any_cvvs(&seed);
        Vec2 point = any_vec2(&seed, 50);
        Vec2 there = cvvs_transform_point(t, point);
        assert_near_vec2(cvvs_inverse_transform_point(t, there), point, TOLERANCE);
    }
}

TEST(directions_only_turn) {
    uint64_t seed = 4;
    for (int i = 0; i < CASES; i++) {
        Cvvs t = any_cvvs(&seed);
        Vec2 direction = any_vec2(&seed, 1);
        Vec2 there = cvvs_transform_direction(t, direction);
        assert_near_vec2(there, vec2_rotate(direction, complex_angle(t.rotation)), 1e-5);
        assert_near_vec2(cvvs_inverse_transform_direction(t, there), direction, 1e-5);
    }
}

TEST(inverse_composition_recovers_the_child) {
    uint64_t seed = 5;
    for (int i = 0; i < CASES; i++) {
        Cvvs parent = any_cvvs(&seed), child = any_cvvs(&seed);
        Cvvs world = cvvs_mul(parent, child);
        assert_int_equal(world.world_index, child.world_index);
        assert_same_cvvs(cvvs_inverse_mul(parent, world), child);
    }
}

TEST(without_parent_stretch_composing_is_applying_both_in_turn) {
    uint64_t seed = 6;
    for (int i = 0; i < CASES; i++) {
        Cvvs parent = any_cvvs(&seed), child = any_cvvs(&seed);
        Vec2 point = any_vec2(&seed, 20);
        parent.stretch = vec2(1, 1);
        assert_near_vec2(cvvs_transform_point(cvvs_mul(parent, child), point),
                         cvvs_transform_point(parent, cvvs_transform_point(child, point)),
                         TOLERANCE);
    }
}

TEST(both_planes_go_there_and_back) {
    uint64_t seed = 7;
    for (int i = 0; i < CASES; i++) {
        Cvvs t = any_cvvs(&seed);
        assert_same_cvvs(cvvs_from_qvvs(cvvs_to_qvvs(t, PLANE_XY), PLANE_XY), t);
        assert_same_cvvs(cvvs_from_qvvs(cvvs_to_qvvs(t, PLANE_XZ), PLANE_XZ), t);
    }
}

TEST(the_spare_axis_is_at_zero_and_unstretched) {
    Cvvs t = {.rotation = {1, 0}, .position = {2, 3}, .stretch = {4, 5}, .scale = 6};
    Qvvs xy = cvvs_to_qvvs(t, PLANE_XY), xz = cvvs_to_qvvs(t, PLANE_XZ);
    assert_true(xy.position.x == 2 && xy.position.y == 3 && xy.position.z == 0);
    assert_true(xy.stretch.x == 4 && xy.stretch.y == 5 && xy.stretch.z == 1);
    assert_true(xz.position.x == 2 && xz.position.y == 0 && xz.position.z == 3);
    assert_true(xz.stretch.x == 4 && xz.stretch.y == 1 && xz.stretch.z == 5);
}

TEST(a_squashed_axis_comes_back_as_zero) {
    Cvvs t = cvvs_at(vec2(1, 1), 0);
    t.stretch.x = 0;
    assert_near_vec2(cvvs_inverse_transform_point(t, vec2(5, 5)), vec2(0, 4), 0);
    t.scale = 0;
    Cvvs child = cvvs_inverse_mul(t, cvvs_at(vec2(5, 5), 0));
    assert_near_vec2(child.position, vec2(0, 0), 0);
    assert_near(child.scale, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_row_matches),
        cmocka_unit_test(the_layout_is_rotation_position_tag_stretch_scale),
        cmocka_unit_test(a_complex_turns_as_its_angle_does),
        cmocka_unit_test(multiplying_adds_the_angles),
        cmocka_unit_test(normalizing_restores_the_length_and_keeps_the_angle),
        cmocka_unit_test(points_go_there_and_back),
        cmocka_unit_test(directions_only_turn),
        cmocka_unit_test(inverse_composition_recovers_the_child),
        cmocka_unit_test(without_parent_stretch_composing_is_applying_both_in_turn),
        cmocka_unit_test(both_planes_go_there_and_back),
        cmocka_unit_test(the_spare_axis_is_at_zero_and_unstretched),
        cmocka_unit_test(a_squashed_axis_comes_back_as_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
