#include "lookup.h"

static const float CELL_SIZE = 8; // fits all but the large and the carriers, which look further

void pop_lookup_fill(Lookup *lookup, const Horde *horde, Vec2 arena) {
    float longest_squared = 0;
    for (int i = 0; i < horde->count; i++) {
        lookup->circles[i] = body_circle(&horde->enemies[i].body);
        Vec2 move = vec2_sub(lookup->circles[i].centre, lookup->starts[i]);
        if (vec2_dot(move, move) > longest_squared) longest_squared = vec2_dot(move, move);
    }
    lookup->longest_move = sqrtf(longest_squared);
    lookup->grid = (CircleGrid){.max = arena,
                                .cell_size = CELL_SIZE,
                                .entries = lookup->entries,
                                .entry_capacity = MOST_ENEMIES,
                                .cells = lookup->cells,
                                .cell_capacity = MOST_CELLS};
    circle_grid_fill(&lookup->grid, lookup->circles, horde->count);
}

int pop_lookup_pairs(Lookup *lookup) {
    return circle_grid_pairs(&lookup->grid, lookup->pairs, MOST_PAIRS);
}

int pop_lookup_near(Lookup *lookup, Circle range) {
    return circle_grid_near(&lookup->grid, range, lookup->found, MOST_ENEMIES);
}

int pop_lookup_along(Lookup *lookup, Circle mover, Vec2 move) {
    return circle_grid_along(&lookup->grid, mover, move, lookup->found, MOST_ENEMIES);
}
