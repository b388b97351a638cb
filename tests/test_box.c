// Boxes against tiles: they slide, stop flush, and never sink in or pass through.
#include "toolbox/box.h"
#include "toolbox_checks.h"

enum { TILE = 8 };

// A room of 20 by 20 tiles about the origin, with a wall one tile thick and scattered pillars.
static bool room(int column, int row) {
    if (abs(column) > 10 || abs(row) > 10) return false;
    if (abs(column) == 10 || abs(row) == 10) return true;
    return (column * 7 + row * 13 + column * row) % 9 == 4;
}

static bool floor_with_a_hole(int column, int row) {
    return row == 2 && column != 5;
}

static bool one_block(int column, int row) {
    return column == 5 && row == 5;
}

static Box any_free_box(uint64_t *seed) {
    for (;;) {
        Box box = {.position = any_vec2(seed, 60)};
        box.size.x = any_float(seed, 0.1f, 18);
        box.size.y = any_float(seed, 0.1f, 18);
        if (!box_in_wall(box, TILE, room)) return box;
    }
}

static bool overlaps_a_tile_of_the_room(Box box) {
    for (int row = -10; row <= 10; row++) {
        for (int column = -10; column <= 10; column++) {
            Box tile = {vec2(column * TILE, row * TILE), vec2(TILE, TILE)};
            if (room(column, row) && box_overlaps(box, tile)) return true;
        }
    }
    return false;
}

TEST(a_box_is_in_a_wall_when_it_overlaps_a_solid_tile) {
    uint64_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        Box box = {.position = any_vec2(&seed, 90), .size = {6.5f, 11}};
        assert_int_equal(box_in_wall(box, TILE, room), overlaps_a_tile_of_the_room(box));
    }
}

TEST(at_any_speed_it_neither_sinks_in_nor_leaves_the_room) {
    const float speeds[] = {0.01f, 1, 7, 40, 1000};
    uint64_t seed = 2;
    for (int trial = 0; trial < 300; trial++) {
        Box box = any_free_box(&seed);
        for (int frame = 0; frame < 30; frame++) {
            box = box_move(box, any_vec2(&seed, speeds[frame % 5]), TILE, room).box;
            if (box_in_wall(box, TILE, room) || overlaps_a_tile_of_the_room(box))
                FAIL("trial %d, frame %d: in a wall", trial, frame);
            assert_near(box.position.x, 4, 76);
            assert_near(box.position.y, 4, 76);
        }
    }
}

TEST(an_axis_moves_exactly_or_ends_flush_with_a_tile) {
    uint64_t seed = 3;
    int stops = 0;
    for (int trial = 0; trial < 15000; trial++) {
        Box box = any_free_box(&seed);
        Vec2 velocity = any_vec2(&seed, 12);
        BoxMove move = box_move(box, velocity, TILE, room);
        Vec2 start = move.box.position, end = vec2_add(start, box.size);
        bool stopped_x = move.left || move.right, stopped_y = move.top || move.bottom;
        assert_near(move.velocity.x, stopped_x ? 0 : velocity.x, 0);
        assert_near(move.velocity.y, stopped_y ? 0 : velocity.y, 0);
        if (!stopped_x) assert_near(start.x, box.position.x + velocity.x, 0);
        if (!stopped_y) assert_near(start.y, box.position.y + velocity.y, 0);
        if (stopped_x) assert_near(remainderf(move.left ? start.x : end.x, TILE), 0, 1e-4);
        if (stopped_y) assert_near(remainderf(move.top ? start.y : end.y, TILE), 0, 1e-4);
        stops += stopped_x + stopped_y;
    }
    assert_true(stops > 1000); // enough of them did meet a wall
}

TEST(it_slides_over_the_seams_of_a_floor) {
    Box box = {{-100, 10.7f}, {5.3f, 5.3f}};
    for (int frame = 0; frame < 100; frame++) {
        BoxMove move = box_move(box, vec2(1.25f, 0.3f), TILE, floor_with_a_hole);
        assert_true(move.bottom && !move.right);
        box = move.box;
    }
    assert_near_vec2(box.position, vec2(25, 10.7f), 1e-5);
}

TEST(a_box_as_wide_as_a_gap_fits_through_it) {
    Box box = {{40, 0}, {8, 8}};
    assert_near(box_move(box, vec2(0, 50), TILE, floor_with_a_hole).box.position.y, 50, 0);
    box.position.x = 40.01f;
    assert_near(box_move(box, vec2(0, 50), TILE, floor_with_a_hole).box.position.y, 8, 0);
}

TEST(a_fast_diagonal_move_does_not_go_round_a_block) {
    const Box box = {{0, 0}, {2, 2}};
    const float speeds[] = {100, 1e4f, 3e38f};
    for (int i = 0; i < 3; i++) {
        BoxMove move = box_move(box, vec2(speeds[i], speeds[i]), TILE, one_block);
        assert_true(move.bottom);
        assert_near(move.box.position.y, 38, 0);
    }
}

TEST(a_box_inside_a_wall_can_leave_it) {
    Box box = {{41, 41}, {4, 4}};
    assert_near_vec2(box_move(box, vec2(-9, 0), TILE, one_block).box.position, vec2(32, 41), 0);
}

TEST(nonsense_moves_nothing) {
    const Box box = {{1, 2}, {4, 4}}, far = {{1e30f, 2}, {4, 4}}, flat = {{1, 2}, {4, 0}};
    assert_near_vec2(box_move(box, vec2(NAN, 1), TILE, room).box.position, box.position, 0);
    assert_near_vec2(box_move(box, vec2(1, INFINITY), TILE, room).velocity, vec2(0, 0), 0);
    assert_near_vec2(box_move(box, vec2(1, 1), 0, room).box.position, box.position, 0);
    assert_near(box_move(far, vec2(0, 1), TILE, room).box.position.y, 2, 0);
    assert_near(box_move(flat, vec2(0, 1), TILE, room).box.position.y, 2, 0);
    assert_false(box_in_wall((Box){{NAN, 0}, {4, 4}}, TILE, room));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_is_in_a_wall_when_it_overlaps_a_solid_tile),
        cmocka_unit_test(at_any_speed_it_neither_sinks_in_nor_leaves_the_room),
        cmocka_unit_test(an_axis_moves_exactly_or_ends_flush_with_a_tile),
        cmocka_unit_test(it_slides_over_the_seams_of_a_floor),
        cmocka_unit_test(a_box_as_wide_as_a_gap_fits_through_it),
        cmocka_unit_test(a_fast_diagonal_move_does_not_go_round_a_block),
        cmocka_unit_test(a_box_inside_a_wall_can_leave_it),
        cmocka_unit_test(nonsense_moves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
