// Rays against segments and circles.
#include "toolbox/ray.h"
#include "toolbox_checks.h"

static const Ray RIGHTWARD = {.origin = {0, 0}, .direction = {1, 0}, .length = 100};

TEST(a_ray_aimed_at_a_point_of_a_segment_ends_there) {
    uint64_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        Vec2 origin = any_vec2(&seed, 100);
        Vec2 a = any_vec2(&seed, 100);
        Vec2 b = any_vec2(&seed, 100);
        Vec2 target = vec2_lerp(a, b, any_float(&seed, 0.01f, 0.99f));
        Ray ray = ray_from_angle(origin, angle_to(origin, target), INFINITY);
        float slant = vec2_cross(ray.direction, vec2_normalize(vec2_sub(b, a)));
        if (fabsf(slant) < 0.05f) continue; // so flat that rounding moves the point a long way
        assert_near(ray_to_segment(ray, b, a), vec2_distance(origin, target), 0.01);
        ray.length = ray_to_segment(ray, a, b);
        assert_near_vec2(ray_end(ray), target, 0.01);
    }
}

TEST(a_segment_that_is_not_met_leaves_the_length) {
    assert_near(ray_to_segment(RIGHTWARD, vec2(-5, -5), vec2(-5, 5)), 100, 0);   // behind
    assert_near(ray_to_segment(RIGHTWARD, vec2(101, -5), vec2(101, 5)), 100, 0); // too far
    assert_near(ray_to_segment(RIGHTWARD, vec2(5, 1), vec2(5, 9)), 100, 0);      // to the right
    assert_near(ray_to_segment(RIGHTWARD, vec2(5, -9), vec2(5, -1)), 100, 0);    // to the left
    assert_near(ray_to_segment(RIGHTWARD, vec2(5, 0), vec2(9, 0)), 100, 0);      // parallel
    assert_near(ray_to_segment(RIGHTWARD, vec2(5, 0), vec2(5, 0)), 100, 0);      // a point
    assert_near(ray_to_segment(RIGHTWARD, vec2(NAN, 1), vec2(5, -1)), 100, 0);
    assert_near(ray_to_segment(RIGHTWARD, vec2(5, 0), vec2(5, 9)), 5, 0); // an end counts
}

TEST(no_ray_slips_out_through_a_corner) {
    uint64_t seed = 2;
    for (int i = 0; i < 2000; i++) {
        Polygon pen = any_polygon(&seed, 100);
        Vec2 origin = pen.bound.centre, corner = pen.points[0];
        Ray ray = ray_from_angle(origin, angle_to(origin, corner), 1000);
        for (int edge = 0; edge < pen.count; edge++) {
            ray.length = ray_to_segment(ray, pen.points[edge], pen.points[(edge + 1) % pen.count]);
        }
        assert_near_vec2(ray_end(ray), corner, 0.01);
    }
}

TEST(a_ray_meets_a_circle_where_a_swept_point_does) {
    uint64_t seed = 3;
    int hits = 0;
    for (int i = 0; i < 10000; i++) {
        Vec2 origin = any_vec2(&seed, 60);
        Ray ray = ray_from_angle(origin, any_angle(&seed), 80);
        Circle circle = any_circle(&seed, 60, 40);
        Vec2 move = vec2_scale(ray.direction, ray.length);
        SweepHit sweep = circle_sweep((Circle){origin, 0}, move, circle, vec2(0, 0));
        assert_near(ray_to_circle(ray, circle), sweep.hit ? sweep.time * 80 : 80, 0.01);
        hits += sweep.hit;
    }
    assert_true(hits > 1000);
}

TEST(a_circle_is_met_from_inside_and_when_grazed) {
    assert_near(ray_to_circle(RIGHTWARD, (Circle){{-1, 0}, 5}), 0, 0);
    assert_near(ray_to_circle(RIGHTWARD, (Circle){{20, 5}, 5}), 20, 0);
    assert_near(ray_to_circle(RIGHTWARD, (Circle){{20, 3}, 5}), 16, 0);
    assert_near(ray_to_circle(RIGHTWARD, (Circle){{NAN, 3}, 5}), 100, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_aimed_at_a_point_of_a_segment_ends_there),
        cmocka_unit_test(a_segment_that_is_not_met_leaves_the_length),
        cmocka_unit_test(no_ray_slips_out_through_a_corner),
        cmocka_unit_test(a_ray_meets_a_circle_where_a_swept_point_does),
        cmocka_unit_test(a_circle_is_met_from_inside_and_when_grazed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
