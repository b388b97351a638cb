// Circles, and bodies made of them.
#include "toolbox_checks.h"

enum { CASES = 20000 };
static const Vec2 STILL = {0, 0};

static Circle moved(Circle circle, Vec2 move, float share) {
    return (Circle){vec2_add(circle.centre, vec2_scale(move, share)), circle.radius};
}

static float gap(Circle a, Circle b) {
    return vec2_distance(a.centre, b.centre) - a.radius - b.radius;
}

static CircleBody any_body(uint64_t *seed, float extent, float speed) {
    CircleBody body = {.position = any_vec2(seed, extent)};
    body.velocity = any_vec2(seed, speed);
    body.radius = any_float(seed, 2, 6);
    body.mass = any_float(seed, 0.5f, 10);
    body.bounce = any_float(seed, 0, 1);
    return body;
}

static CircleBody ball(float x, float speed, float mass, float bounce) {
    return (CircleBody){{x, 0}, {speed, 0}, .radius = 2, .mass = mass, .bounce = bounce};
}

static Vec2 momentum(const CircleBody *bodies, int count) {
    Vec2 sum = STILL;
    for (int i = 0; i < count; i++) {
        sum = vec2_add(sum, vec2_scale(bodies[i].velocity, bodies[i].mass));
    }
    return sum;
}

static double energy(const CircleBody *bodies, int count) {
    double sum = 0;
    for (int i = 0; i < count; i++) {
        sum += bodies[i].mass * vec2_dot(bodies[i].velocity, bodies[i].velocity) / 2;
    }
    return sum;
}

TEST(circles_touch_at_the_sum_of_their_radii) {
    Circle a = {{0, 0}, 3};
    assert_true(circle_contact(a, (Circle){{7, 0}, 4}).hit);
    assert_false(circle_contact(a, (Circle){{7.001f, 0}, 4}).hit);
}

TEST(the_push_leaves_circles_just_touching) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        Circle a = any_circle(&seed, 10, 10), b = any_circle(&seed, 10, 10);
        Contact contact = circle_contact(a, b);
        assert_near(contact.depth, fmaxf(-gap(a, b), 0), 1e-5);
        if (contact.hit) assert_near(gap(moved(a, contact.normal, contact.depth), b), 0, 1e-5);
    }
}

TEST(a_sweep_hits_when_the_paths_come_close_enough) {
    uint64_t seed = 2;
    int hits = 0;
    for (int i = 0; i < CASES; i++) {
        Circle a = any_circle(&seed, 40, 8), b = any_circle(&seed, 40, 8);
        Vec2 a_move = any_vec2(&seed, 100), b_move = any_vec2(&seed, 100);
        Vec2 end = vec2_add(a.centre, vec2_sub(a_move, b_move));
        float closest = gap((Circle){segment_nearest(a.centre, end, b.centre), a.radius}, b);
        SweepHit sweep = circle_sweep(a, a_move, b, b_move);
        if (fabsf(closest) > 1e-3f) assert_int_equal(sweep.hit, closest < 0);
        if (!sweep.hit || sweep.time == 0) continue;

        a = moved(a, a_move, sweep.time);
        b = moved(b, b_move, sweep.time);
        assert_near_vec2(vec2_sub(a.centre, b.centre),
                         vec2_scale(sweep.normal, a.radius + b.radius), 1e-3);
        assert_true(vec2_dot(sweep.normal, vec2_sub(a_move, b_move)) <= 0); // going in, not out
        hits++;
    }
    assert_true(hits > CASES / 50);
}

TEST(a_bullet_on_target_hits_at_any_speed) {
    Circle bullet = {{0, 0}, 0}, target = {{100, 0.4f}, 0.5f};
    for (int power = 7; power < 60; power++) {
        float speed = ldexpf(1, power);
        assert_near(circle_sweep(bullet, vec2(speed, 0), target, STILL).time * speed, 99.7, 1e-3);
    }
}

TEST(zero_lengths_give_no_nan) {
    Circle point = {{5, 5}, 0};
    assert_near_vec2(circle_contact(point, point).normal, vec2(0, -1), 0);
    assert_near_vec2(circle_sweep(point, STILL, point, STILL).normal, vec2(0, -1), 0);
    assert_false(circle_sweep(point, STILL, (Circle){{9, 9}, 1}, STILL).hit);
    assert_near_vec2(segment_nearest(point.centre, point.centre, STILL), point.centre, 0);
}

TEST(bodies_on_one_spot_part) {
    CircleBody a = ball(0, 0, 1, 0), b = a, both[] = {a, a};
    body_collide(&a, &b);
    assert_near(vec2_distance(a.position, b.position), 4, 1e-6);
    bodies_move(both, 2, NULL, 0);
    assert_near(vec2_distance(both[0].position, both[1].position), 4, 1e-6);
}

TEST(a_collision_keeps_momentum_and_gives_back_its_bounce) {
    uint64_t seed = 3;
    for (int i = 0; i < CASES; i++) {
        CircleBody pair[2];
        for (int k = 0; k < 2; k++) pair[k] = any_body(&seed, 1.4f, 3);
        Vec2 before = momentum(pair, 2);
        Vec2 normal = circle_contact(body_circle(&pair[0]), body_circle(&pair[1])).normal;
        float closing = vec2_dot(vec2_sub(pair[1].velocity, pair[0].velocity), normal);

        assert_near(body_collide(&pair[0], &pair[1]), fmaxf(closing, 0), 1e-5);
        float parting = vec2_dot(vec2_sub(pair[0].velocity, pair[1].velocity), normal);
        float bounce = fmaxf(pair[0].bounce, pair[1].bounce);
        assert_near(parting, closing > 0 ? closing * bounce : -closing, 1e-4);
        assert_near_vec2(momentum(pair, 2), before, 1e-4);
        assert_near(gap(body_circle(&pair[0]), body_circle(&pair[1])), 0, 1e-5);
    }
}

TEST(the_lighter_body_gives_way_more_and_a_fixed_one_not_at_all) {
    CircleBody light = ball(0, 0, 1, 0), heavy = ball(2, 0, 3, 0);
    body_collide(&light, &heavy);
    assert_near(light.position.x, -1.5, 0);
    assert_near(heavy.position.x, 2.5, 0);

    CircleBody car = ball(0, 2, 1000, 0.5f), post = ball(3, 0, MASS_FIXED, 0), twin = post;
    body_collide(&car, &post);
    body_collide(&twin, &post);
    assert_near(car.position.x, -1, 0);
    assert_near(car.velocity.x, -1, 0);
    assert_near_vec2(post.position, vec2(3, 0), 0);
    assert_near_vec2(post.velocity, STILL, 0);
}

TEST(walls_turn_a_body_back) {
    CircleBody body = {{11, -3}, {4, -1}, .radius = 2, .mass = 1, .bounce = 0.5f};
    assert_near(body_confine(&body, vec2(0, 0), vec2(10, 10)), 4, 0);
    assert_near_vec2(body.position, vec2(8, 2), 0);
    assert_near_vec2(body.velocity, vec2(-2, 0.5f), 0);
    assert_near(body_confine(&body, vec2(0, 0), vec2(10, 10)), 0, 0);

    Polygon wall = box_polygon(0, -10, 7, 10);
    assert_near(body_collide_wall(&body, circle_polygon_contact(body_circle(&body), &wall)), 2, 0);
    assert_near_vec2(body.position, vec2(9, 2), 1e-6);
    assert_near_vec2(body.velocity, vec2(1, 0.5f), 1e-6);
}

TEST(a_blow_runs_down_a_row_within_one_frame) {
    CircleBody row[] = {ball(20, 0, 1, 1), ball(0, 100, 1, 1), ball(10, 0, 1, 1)};
    BodyBump bumps[4];
    assert_int_equal(bodies_move(row, 3, bumps, 4), 2);
    assert_near(row[1].position.x, 6, 1e-4);
    assert_near(row[2].position.x, 16, 1e-4);
    assert_near(row[0].position.x, 108, 1e-4);
    assert_true(bumps[0].a == 1 && bumps[0].b == 2 && bumps[1].a == 0 && bumps[1].b == 2);
    assert_near_vec2(bumps[0].point, vec2(8, 0), 1e-4);
    assert_near(bumps[0].speed, 100, 1e-4);
}

TEST(a_body_that_meets_nothing_moves_by_exactly_its_velocity) {
    CircleBody bodies[] = {ball(0, 7, 1, 1), ball(9, 0, 1, 1), ball(100.1f, 0.37f, 1, 1)};
    BodyBump bump;
    assert_int_equal(bodies_move(bodies, 3, &bump, 1), 1);
    assert_near(bodies[2].position.x, 100.1f + 0.37f, 0);
}

TEST(nothing_escapes_a_ring_of_posts_at_any_speed) {
    enum { POSTS = 40, LOOSE = 12, COUNT = POSTS + LOOSE };
    uint64_t seed = 4;
    CircleBody bodies[COUNT];
    for (int i = 0; i < POSTS; i++) {
        bodies[i] = (CircleBody){vec2_from_angle(40, 2 * PI * i / POSTS), .radius = 3};
    }
    for (int i = POSTS; i < COUNT; i++) bodies[i] = any_body(&seed, 20, 0);
    for (int frame = 0; frame < 300; frame++) {
        int kicked = any_int(&seed, POSTS, COUNT - 1);
        bodies[kicked].velocity = any_vec2(&seed, frame % 10 ? 10 : 1000);
        double before = energy(bodies, COUNT);
        bodies_move(bodies, COUNT, NULL, 0);
        assert_true(energy(bodies, COUNT) <= before * 1.0001);
        for (int i = POSTS; i < COUNT; i++) assert_true(vec2_length(bodies[i].position) < 37);
        for (int i = 0; i < POSTS; i++) assert_near(vec2_length(bodies[i].position), 40, 1e-4);
    }
}

TEST(a_heavy_car_cannot_crush_tyres_against_a_post) {
    for (int thrust = 1; thrust < 1000; thrust *= 3) {
        CircleBody row[] = {ball(0, 0, 20, 0), ball(5, 0, 1, 0), ball(10, 0, 1, 0),
                            ball(15, 0, MASS_FIXED, 0)};
        for (int frame = 0; frame < 300; frame++) {
            row[0].velocity.x += thrust * 0.01f;
            bodies_move(row, 4, NULL, 0);
            for (int i = 0; i < 3; i++)
                assert_true(row[i + 1].position.x - row[i].position.x > 3.7f);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(circles_touch_at_the_sum_of_their_radii),
        cmocka_unit_test(the_push_leaves_circles_just_touching),
        cmocka_unit_test(a_sweep_hits_when_the_paths_come_close_enough),
        cmocka_unit_test(a_bullet_on_target_hits_at_any_speed),
        cmocka_unit_test(zero_lengths_give_no_nan),
        cmocka_unit_test(bodies_on_one_spot_part),
        cmocka_unit_test(a_collision_keeps_momentum_and_gives_back_its_bounce),
        cmocka_unit_test(the_lighter_body_gives_way_more_and_a_fixed_one_not_at_all),
        cmocka_unit_test(walls_turn_a_body_back),
        cmocka_unit_test(a_blow_runs_down_a_row_within_one_frame),
        cmocka_unit_test(a_body_that_meets_nothing_moves_by_exactly_its_velocity),
        cmocka_unit_test(nothing_escapes_a_ring_of_posts_at_any_speed),
        cmocka_unit_test(a_heavy_car_cannot_crush_tyres_against_a_post),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
