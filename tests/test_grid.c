// The grid must give what trying every pair gives, however it is set up.
#include "toolbox_checks.h"

enum { MOST = 200, MOST_CELLS = 2000, MOST_PAIRS = MOST * MOST / 2, WORLDS = 300 };

static Circle circles[MOST];
static GridEntry entries[MOST];
static int cells[MOST_CELLS];
static GridPair pairs[MOST_PAIRS];

static CircleGrid empty_grid(float cell_size) {
    return (CircleGrid){.min = {-50, -40},
                        .max = {50, 40},
                        .cell_size = cell_size,
                        .entries = entries,
                        .entry_capacity = MOST,
                        .cells = cells,
                        .cell_capacity = MOST_CELLS};
}

// Small and large, inside the area and out. Every other world is in whole numbers, so that circles
// share spots and sizes, sit on the cells' borders and touch exactly.
static CircleGrid any_world(uint64_t *seed) {
    bool whole = any_int(seed, 0, 1);
    int count = any_int(seed, 0, MOST);
    float extent = any_float(seed, 5, 80);
    for (int i = 0; i < count; i++) {
        Circle c = any_circle(seed, extent, i % 10 ? 3 : 20);
        if (whole) c = (Circle){{roundf(c.centre.x), roundf(c.centre.y)}, roundf(c.radius)};
        circles[i] = c;
    }
    CircleGrid grid = empty_grid(any_int(seed, 0, 10));
    if (any_int(seed, 0, 3) == 0) grid.cell_capacity = any_int(seed, 2, 30);
    assert_true(circle_grid_fill(&grid, circles, count));
    return grid;
}

static void assert_finds_all_pairs(const CircleGrid *grid) {
    static uint8_t times_found[MOST][MOST];
    memset(times_found, 0, sizeof times_found);
    int found = circle_grid_pairs(grid, pairs, MOST_PAIRS);
    for (int i = 0; i < found; i++) {
        times_found[pairs[i].a][pairs[i].b]++;
        times_found[pairs[i].b][pairs[i].a]++;
    }
    for (int a = 0; a < grid->count; a++) {
        for (int b = 0; b <= a; b++) {
            assert_int_equal(times_found[a][b], a != b && circles_touch(circles[a], circles[b]));
        }
    }
}

TEST(the_pairs_are_those_that_touch_each_once) {
    uint64_t seed = 1;
    for (int world = 0; world < WORLDS; world++) {
        CircleGrid grid = any_world(&seed);
        assert_finds_all_pairs(&grid);
    }
}

TEST(a_query_finds_what_it_touches_each_once) {
    uint64_t seed = 2;
    for (int world = 0; world < WORLDS; world++) {
        CircleGrid grid = any_world(&seed);
        for (int query = 0; query < 20; query++) {
            Circle range = any_circle(&seed, 90, 15);
            Vec2 move = any_vec2(&seed, query % 2 ? 150 : 0);
            int found[MOST], times_found[MOST] = {0};
            int length = query % 2 ? circle_grid_along(&grid, range, move, found, MOST)
                                   : circle_grid_near(&grid, range, found, MOST);
            for (int i = 0; i < length; i++) times_found[found[i]]++;
            for (int i = 0; i < grid.count; i++) {
                assert_int_equal(times_found[i],
                                 circle_sweep(range, move, circles[i], vec2(0, 0)).hit);
            }
        }
    }
}

TEST(a_full_list_is_not_overrun) {
    for (int i = 0; i < MOST; i++) circles[i] = (Circle){{1, 1}, i % 2 ? 1 : 9};
    CircleGrid grid = empty_grid(4);
    circle_grid_fill(&grid, circles, MOST);
    GridPair few_pairs[4] = {[3] = {-1, -1}};
    int few[4] = {[3] = -1};
    assert_int_equal(circle_grid_pairs(&grid, few_pairs, 3), 3);
    assert_int_equal(circle_grid_near(&grid, circles[0], few, 3), 3);
    assert_true(few_pairs[3].a == -1 && few[3] == -1);
    assert_int_equal(circle_grid_pairs(&grid, NULL, 0), 0);
}

TEST(too_little_memory_is_refused_and_leaves_it_empty) {
    CircleGrid grid = empty_grid(4);
    circles[0] = circles[1] = (Circle){{1, 1}, 1};
    assert_true(circle_grid_fill(&grid, circles, 2));
    grid.entry_capacity = 1;
    assert_false(circle_grid_fill(&grid, circles, 2));
    assert_int_equal(circle_grid_pairs(&grid, pairs, MOST_PAIRS), 0);
    grid.cell_capacity = 1;
    assert_false(circle_grid_fill(&grid, circles, 1));
}

TEST(wild_numbers_disturb_no_other_pair) {
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, 1e-30f, 0};
    uint64_t seed = 3;
    for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
        for (int k = 0; k < MOST; k++) circles[k] = any_circle(&seed, 40, 4);
        circles[0].centre.x = circles[1].centre.y = wild[i];
        CircleGrid grids[] = {empty_grid(8), empty_grid(wild[i]), empty_grid(8)};
        grids[2].min.x = grids[2].max.y = wild[i];
        for (int k = 0; k < 3; k++) {
            assert_true(circle_grid_fill(&grids[k], circles, MOST));
            assert_finds_all_pairs(&grids[k]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pairs_are_those_that_touch_each_once),
        cmocka_unit_test(a_query_finds_what_it_touches_each_once),
        cmocka_unit_test(a_full_list_is_not_overrun),
        cmocka_unit_test(too_little_memory_is_refused_and_leaves_it_empty),
        cmocka_unit_test(wild_numbers_disturb_no_other_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
