// All the enemies: how they move, jostle and pop.
#ifndef POPCALYPSE_HORDE_H
#define POPCALYPSE_HORDE_H

#include "enemy.h"

enum { MOST_ENEMIES = 20000 };

typedef struct {
    int count, limit;
    Enemy enemies[MOST_ENEMIES];
} Horde;

// NULL at the limit.
Enemy *pop_horde_add(World *world, Species species, Vec2 position);

// Steers, moves and collides them all, and leaves the lookup true to where they end.
void pop_horde_move(World *world, Lookup *lookup);

// Pops those that are finished. This renumbers the rest, so the lookup is stale afterwards.
void pop_horde_reap(World *world, Lookup *lookup);

#endif
