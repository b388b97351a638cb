// A spatial grid: finds the circles that touch without trying every pair.
// It works in arrays that you provide, and is filled again each frame:
//
//     static GridEntry entries[MAX_CIRCLES];
//     static int cells[4 * MAX_CIRCLES];
//     CircleGrid grid = {.max = {2000, 2000}, .cell_size = 8,
//                        .entries = entries, .entry_capacity = MAX_CIRCLES,
//                        .cells = cells, .cell_capacity = 4 * MAX_CIRCLES};
//     circle_grid_fill(&grid, circles, count);
//     int found = circle_grid_pairs(&grid, pairs, MAX_PAIRS);
//
// The area, the cell size and the number of cells change only the speed and
// the order of the answers. The same input always gives the same order.
#ifndef TOOLBOX_GRID_H
#define TOOLBOX_GRID_H

#include "circle.h"

typedef struct {
    Circle circle;
    int index; // in the array that was given to circle_grid_fill
} GridEntry;

typedef struct {
    int a, b; // indices in that array, in either order
} GridPair;

typedef struct {
    // Yours to set.
    Vec2 min, max;   // the area; what is outside shares the border's cells
    float cell_size; // best at the diameter of the common circles; larger
                     // circles are fine, and look further
    GridEntry *entries;
    int entry_capacity; // one for each circle
    int *cells;
    int cell_capacity; // 2 or more; if too few for the area, cells grow

    // Set by circle_grid_fill.
    int count, columns, rows;
    float small_radius;   // up to this, partners are in neighbouring cells
    float largest_radius; // of all the circles
    double cells_a_unit;
} CircleGrid;

// Sorts a copy of each circle into its cell. Returns false, and leaves the
// grid empty, if there are too few entries or cells.
bool circle_grid_fill(CircleGrid *grid, const Circle *circles, int count);

// Writes each pair of circles that touch, once, and returns how many it
// wrote. It stops when pairs is full; a tight crowd has 3 to 6 a circle.
int circle_grid_pairs(const CircleGrid *grid, GridPair *pairs, int capacity);

// Writes the index of each circle that touches range, and returns how many
// it wrote. It stops when found is full.
int circle_grid_near(const CircleGrid *grid, Circle range, int *found,
                     int capacity);

// The same for all that a circle touches on its way: a bullet, or a beam.
// circle_sweep then tells which it meets first.
int circle_grid_along(const CircleGrid *grid, Circle mover, Vec2 move,
                      int *found, int capacity);

#endif
