#include "enemy_grid.h"

// Most enemies fit in one cell. For the few big ones the grid searches more cells.
static const float CELL_SIZE = 8;

void pop_grid_fill(EnemyGrid *grid, const Horde *horde, Vec2 arena) {
    float longest_squared = 0;
    for (int i = 0; i < horde->count; i++) {
        grid->circles[i] = body_circle(&horde->enemies[i].body);
        Vec2 move = vec2_sub(grid->circles[i].centre, grid->starts[i]);
        if (vec2_dot(move, move) > longest_squared) longest_squared = vec2_dot(move, move);
    }
    grid->longest_move = sqrtf(longest_squared);

    grid->circle_grid = (CircleGrid){.max = arena,
                                     .cell_size = CELL_SIZE,
                                     .entries = grid->entries,
                                     .entry_capacity = MAX_ENEMIES,
                                     .cells = grid->cells,
                                     .cell_capacity = MAX_GRID_CELLS};
    circle_grid_fill(&grid->circle_grid, grid->circles, horde->count);
}

int pop_grid_pairs(EnemyGrid *grid) {
    return circle_grid_pairs(&grid->circle_grid, grid->pairs, MAX_TOUCHING_PAIRS);
}

int pop_grid_near(EnemyGrid *grid, Circle range) {
    return circle_grid_near(&grid->circle_grid, range, grid->found, MAX_ENEMIES);
}

int pop_grid_along(EnemyGrid *grid, Circle mover, Vec2 move) {
    return circle_grid_along(&grid->circle_grid, mover, move, grid->found, MAX_ENEMIES);
}
