// Who is where: the toolbox's grid, and the memory that it works in. This is the cart's cache. It
// is filled before it is read in every frame, so a rewind has no need to restore it.
#ifndef POPCALYPSE_LOOKUP_H
#define POPCALYPSE_LOOKUP_H

#include "horde.h"

enum { MOST_CELLS = 4 * MOST_ENEMIES, MOST_PAIRS = 8 * MOST_ENEMIES };

struct Lookup {
    Vec2 starts[MOST_ENEMIES]; // where each enemy began this frame
    float longest_move;        // of any since then
    int found[MOST_ENEMIES];   // the answer of the last search: indices of enemies
    GridPair pairs[MOST_PAIRS];

    CircleGrid grid;
    Circle circles[MOST_ENEMIES];
    GridEntry entries[MOST_ENEMIES];
    int cells[MOST_CELLS];
};

void pop_lookup_fill(Lookup *lookup, const Horde *horde, Vec2 arena);

// Each gives how many it found: pairs that touch, enemies in a circle, enemies in a circle's way.
int pop_lookup_pairs(Lookup *lookup);
int pop_lookup_near(Lookup *lookup, Circle range);
int pop_lookup_along(Lookup *lookup, Circle mover, Vec2 move);

#endif
