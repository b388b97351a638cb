#include "toolbox_checks.h"

enum { CASES = 5000 };

#define POLYGON(...) \
    polygon_from_points((Vec2[]){__VA_ARGS__}, sizeof(Vec2[]){__VA_ARGS__} / sizeof(Vec2))

static Vec2 push_of(Contact contact) {
    return vec2_scale(contact.normal, contact.depth);
}

static Polygon next_polygon(char **row) {
    Vec2 points[POLYGON_MAX_POINTS];
    int count = 0;
    do {
        points[count++] = next_vec2(row);
    } while ((*row)[-1] == ' ' && count < POLYGON_MAX_POINTS);
    Polygon polygon = polygon_from_points(points, count);
    assert_int_equal(polygon.count, count);
    return polygon;
}

static void check_row(char *row) {
    Polygon a = next_polygon(&row), b = next_polygon(&row);
    Contact contact = polygon_sat(&a, &b);
    assert_near(contact.hit, next_number(&row), 0);
    assert_near(contact.depth, next_number(&row), 0.001);
    Vec2 push = next_vec2(&row);
    bool unique = next_number(&row) == 1;
    if (unique) assert_near_vec2(push_of(contact), push, 0.001);
    if (!contact.hit) assert_false(polygon_diagonals(&a, &b).hit);
}

TEST(every_reference_row_matches) {
    for_each_row("tests/data/toolbox/polygons.csv", 300, check_row);
}

TEST(what_is_not_convex_is_refused) {
    assert_int_equal(POLYGON({0, 0}, {10, 0}, {10, 10}, {5, 9.9f}, {0, 10}).count, 0); // dented
    assert_int_equal(POLYGON({0, 0}, {10, 10}, {10, 0}, {0, 10}).count, 0);            // a bow tie
    assert_int_equal(POLYGON({0, -9}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}).count, 0);   // a star
    assert_int_equal(POLYGON({0, 0}, {8, 0}, {4, 0}, {9, 0}, {5, 9}).count, 0); // doubles back
    assert_int_equal(POLYGON({0, 0}, {9, 0}, {0, 9}, {0, 0}, {9, 0}, {0, 9}).count, 0);
}

TEST(what_is_flat_or_no_shape_is_refused) {
    assert_int_equal(POLYGON({0, 0}, {5, 5}, {10, 10}).count, 0);
    assert_int_equal(POLYGON({0.1f, 0.3f}, {0.2f, 0.6f}, {0.7f, 2.1f}).count, 0);
    assert_int_equal(POLYGON({1, 1}, {1, 1}, {1, 1}).count, 0);
    assert_int_equal(POLYGON({0, 0}, {5, 5}).count, 0);
    assert_int_equal(POLYGON({0, 0}, {5, 0}, {0, NAN}).count, 0);
    assert_int_equal(POLYGON({0, 0}, {5, 0}, {0, INFINITY}).count, 0);
    assert_int_equal(polygon_from_points(NULL, POLYGON_MAX_POINTS + 1).count, 0);
    assert_int_equal(polygon_regular(vec2(0, 0), 0, 5, 0).count, 0);
    assert_int_equal(polygon_regular(vec2(0, 0), 9, POLYGON_MAX_POINTS + 1, 0).count, 0);
}

TEST(a_refused_polygon_hits_nothing) {
    Polygon refused = POLYGON({0, 0}, {1, 1}), box = box_polygon(-5, -5, 5, 5);
    assert_false(polygon_sat(&refused, &box).hit || polygon_sat(&box, &refused).hit);
    assert_false(polygon_diagonals(&refused, &box).hit || polygon_diagonals(&box, &refused).hit);
    assert_false(circle_polygon_sweep(box.bound, vec2(1, 1), &refused).hit);
    assert_false(polygon_contains(&refused, vec2(0, 0)));
}

TEST(thin_tiny_distant_and_closed_outlines_are_accepted) {
    assert_int_equal(box_polygon(0, 0, 2048, 0.1f).count, 4);
    assert_int_equal(box_polygon(0, 0, 1e-6f, 1e-6f).count, 4);
    assert_int_equal(polygon_regular(vec2(1e5f, 1e5f), 5, 16, 1).count, 16);
    assert_int_equal(POLYGON({0, 0}, {9, 0}, {0, 9}, {0, 0}).count, 3);
}

TEST(a_straight_corner_changes_nothing) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        Polygon plain = any_polygon(&seed, 20), other = any_polygon(&seed, 20);
        if (plain.count == POLYGON_MAX_POINTS) continue;
        Polygon draft = plain;
        float share = any_float(&seed, 0.01f, 0.99f);
        draft.points[plain.count] =
            vec2_lerp(plain.points[plain.count - 1], plain.points[0], share);
        Polygon split = polygon_from_points(draft.points, plain.count + 1);
        assert_int_equal(split.count, plain.count + 1);
        assert_near(polygon_sat(&split, &other).depth, polygon_sat(&plain, &other).depth, 0.001);
    }
}

TEST(odd_polygons_face_a_corner_and_even_ones_an_edge) {
    for (int sides = 3; sides <= POLYGON_MAX_POINTS; sides++) {
        Polygon polygon = polygon_regular(vec2(0, 0), 50, sides, 1);
        float ahead = polygon_shadow(&polygon, vec2_from_angle(1, 1)).max;
        assert_near(ahead, sides % 2 ? 50 : 50 * cos(PI / sides), 1e-4);
    }
}

TEST(a_transformed_polygon_holds_the_transformed_points) {
    uint64_t seed = 2;
    Cvvs t = {.rotation = {0.6f, 0.8f}, .position = {9, 4}, .stretch = {-2, 1}, .scale = 1.5f};
    for (int i = 0; i < CASES; i++) {
        Polygon before = any_polygon(&seed, 10), after = polygon_transformed(&before, t);
        Vec2 point = any_vec2(&seed, 25);
        assert_true(polygon_contains(&before, before.points[0]));
        assert_int_equal(polygon_contains(&after, cvvs_transform_point(t, point)),
                         polygon_contains(&before, point));
    }
}

TEST(the_sat_push_parts_them_and_no_shorter_one_would) {
    uint64_t seed = 3;
    for (int i = 0; i < CASES; i++) {
        Polygon a = any_polygon(&seed, 15), b = any_polygon(&seed, 15);
        Contact contact = polygon_sat(&a, &b);
        if (contact.depth < 0.01f) continue;
        Polygon out = polygon_moved(&a, vec2_scale(contact.normal, contact.depth + 0.001f));
        assert_false(polygon_sat(&out, &b).hit);
        for (int step = 0; step < 32; step++) {
            Vec2 axis = vec2_from_angle(1, step * PI / 16);
            float needed = polygon_shadow(&b, axis).max - polygon_shadow(&a, axis).min;
            assert_true(needed >= contact.depth - 0.001f);
        }
    }
}

TEST(touching_counts) {
    Polygon a = box_polygon(0, 0, 4, 4), b = box_polygon(4, 0, 8, 4), c = box_polygon(4, 4, 8, 8);
    assert_true(polygon_sat(&a, &b).hit && polygon_sat(&a, &c).hit);
    assert_near(polygon_sat(&a, &b).depth, 0, 0);
}

TEST(equal_centres_give_a_direction) {
    for (int sides = 3; sides <= 10; sides++) {
        Polygon a = polygon_regular(vec2(7, 7), 10, sides, 0);
        for (int radius = 5; radius <= 15; radius += 5) {
            Polygon b = polygon_regular(vec2(7, 7), radius, sides, 0);
            Contact sat = polygon_sat(&a, &b), diagonals = polygon_diagonals(&a, &b);
            assert_near(vec2_length(sat.normal), 1, 1e-6);
            assert_near(vec2_length(diagonals.normal), diagonals.hit, 1e-6);
            assert_true(sat.depth > 0 && diagonals.depth >= 0);
        }
    }
}

TEST(diagonals_pushes_by_the_mean_of_what_pokes_through) {
    Polygon square = box_polygon(-10, -10, 10, 10), wall = box_polygon(8, -50, 30, 50);
    PolygonCrossings crossings = polygon_crossings(&square, &wall);
    assert_int_equal(crossings.count, 2);
    assert_near_vec2(crossings.at[0].point, vec2(8, -8), 1e-5);
    assert_near_vec2(crossings.at[0].corner, vec2(10, -10), 0);
    assert_near_vec2(push_of(polygon_diagonals(&square, &wall)), vec2(-2, 0), 1e-5);
    assert_near_vec2(push_of(polygon_diagonals(&wall, &square)), vec2(2, 0), 1e-5);
}

TEST(diagonals_tries_the_second_polygon_on_the_first_as_pushed) {
    Polygon a = box_polygon(-10, -10, 10, 10), b = box_polygon(8, 8, 28, 28);
    assert_near_vec2(push_of(polygon_diagonals(&a, &b)), vec2(-2, -2), 1e-5); // not twice that
}

TEST(diagonals_sees_every_shallow_overlap_and_no_gap) {
    uint64_t seed = 4;
    int shallow = 0;
    for (int i = 0; i < CASES; i++) {
        Polygon a = any_polygon(&seed, 30), b = any_polygon(&seed, 30);
        Contact truth = polygon_sat(&a, &b);
        if (truth.depth > 2 || (truth.hit && truth.depth < 0.001f)) continue;
        assert_int_equal(polygon_diagonals(&a, &b).hit, truth.hit);
        shallow += truth.hit;
    }
    assert_true(shallow > 100);
}

TEST(diagonals_misses_a_polygon_between_two_of_them) {
    Polygon large = box_polygon(-50, -50, 50, 50), small = box_polygon(30, -3, 36, 3);
    assert_false(polygon_diagonals(&small, &large).hit);
    assert_near_vec2(push_of(polygon_sat(&small, &large)), vec2(20, 0), 1e-5);
}

// From the outline to the rim; negative when they overlap.
static float gap(Circle circle, const Polygon *polygon) {
    float nearest = INFINITY;
    for (int i = 0; i < polygon->count; i++) {
        Vec2 from = polygon->points[i], to = polygon->points[(i + 1) % polygon->count];
        Vec2 point = segment_nearest(from, to, circle.centre);
        nearest = fminf(nearest, vec2_distance(circle.centre, point));
    }
    return (polygon_contains(polygon, circle.centre) ? -nearest : nearest) - circle.radius;
}

TEST(a_circle_is_pushed_until_it_just_touches) {
    uint64_t seed = 5;
    for (int i = 0; i < CASES; i++) {
        Polygon polygon = any_polygon(&seed, 10);
        Circle circle = any_circle(&seed, 30, 15);
        if (i % 4 == 0)
            circle.centre = vec2_lerp(polygon.points[0], polygon.points[1], i % 8 / 8.f);
        Contact contact = circle_polygon_contact(circle, &polygon);
        assert_near(contact.depth, fmaxf(-gap(circle, &polygon), 0), 0.001);
        circle.centre = vec2_add(circle.centre, push_of(contact));
        if (contact.hit) assert_near(gap(circle, &polygon), 0, 0.01);
    }
}

TEST(a_swept_circle_stops_at_its_first_touch) {
    uint64_t seed = 6;
    int hits = 0;
    for (int i = 0; i < CASES / 5; i++) {
        Polygon polygon = any_polygon(&seed, 10);
        Circle circle = any_circle(&seed, 60, i % 2 ? 8 : 0);
        Vec2 start = circle.centre, move = any_vec2(&seed, 150);
        if (gap(circle, &polygon) <= 0) continue;
        SweepHit sweep = circle_polygon_sweep(circle, move, &polygon);
        for (int step = 0; step <= 100; step++) {
            float time = (sweep.hit ? sweep.time : 1) * step / 100;
            circle.centre = vec2_add(start, vec2_scale(move, time));
            assert_true(gap(circle, &polygon) > -0.001f);
        }
        if (sweep.hit) assert_near(gap(circle, &polygon), 0, 0.001);
        hits += sweep.hit;
    }
    assert_true(hits > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reference_row_matches),
        cmocka_unit_test(what_is_not_convex_is_refused),
        cmocka_unit_test(what_is_flat_or_no_shape_is_refused),
        cmocka_unit_test(a_refused_polygon_hits_nothing),
        cmocka_unit_test(thin_tiny_distant_and_closed_outlines_are_accepted),
        cmocka_unit_test(a_straight_corner_changes_nothing),
        cmocka_unit_test(odd_polygons_face_a_corner_and_even_ones_an_edge),
        cmocka_unit_test(a_transformed_polygon_holds_the_transformed_points),
        cmocka_unit_test(the_sat_push_parts_them_and_no_shorter_one_would),
        cmocka_unit_test(touching_counts),
        cmocka_unit_test(equal_centres_give_a_direction),
        cmocka_unit_test(diagonals_pushes_by_the_mean_of_what_pokes_through),
        cmocka_unit_test(diagonals_tries_the_second_polygon_on_the_first_as_pushed),
        cmocka_unit_test(diagonals_sees_every_shallow_overlap_and_no_gap),
        cmocka_unit_test(diagonals_misses_a_polygon_between_two_of_them),
        cmocka_unit_test(a_circle_is_pushed_until_it_just_touches),
        cmocka_unit_test(a_swept_circle_stops_at_its_first_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
