// What happens when enemies die: bombers explode, and each death scores, splashes and sounds.
#ifndef POPCALYPSE_KILLS_H
#define POPCALYPSE_KILLS_H

#include "common.h"

// Removes the dead from the horde. That renumbers the rest, so the grid is stale afterwards.
void pop_remove_dead(World *world, EnemyGrid *grid);

#endif
