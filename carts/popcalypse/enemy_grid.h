// Finds enemies by position, using the toolbox's grid, so that nothing has to test all of them.
//
// This is the cart's cache and lies outside snapshots. In every frame it is filled before it is
// read, so a rewind does not need to restore it.
#ifndef POPCALYPSE_ENEMY_GRID_H
#define POPCALYPSE_ENEMY_GRID_H

#include "horde.h"

enum { MAX_GRID_CELLS = 4 * MAX_ENEMIES, MAX_TOUCHING_PAIRS = 8 * MAX_ENEMIES };

struct EnemyGrid {
    Vec2 starts[MAX_ENEMIES]; // where each enemy began this frame
    float longest_move;       // the furthest that any has moved since then

    // The results of the latest search, as indices into the horde.
    int found[MAX_ENEMIES];
    GridPair pairs[MAX_TOUCHING_PAIRS];

    // The toolbox's grid, and the memory that it works in.
    CircleGrid circle_grid;
    Circle circles[MAX_ENEMIES];
    GridEntry entries[MAX_ENEMIES];
    int cells[MAX_GRID_CELLS];
};

void pop_grid_fill(EnemyGrid *grid, const Horde *horde, Vec2 arena);

// Puts the pairs of enemies that touch in `pairs`, and gives how many there are.
int pop_grid_pairs(EnemyGrid *grid);

// Puts the enemies that touch a circle in `found`, and gives how many there are.
int pop_grid_near(EnemyGrid *grid, Circle range);

// The same for the enemies that a circle would touch anywhere along a move.
int pop_grid_along(EnemyGrid *grid, Circle mover, Vec2 move);

#endif
