// The physics of the horde: enemies move, and collide with each other, the player and the walls.
#ifndef POPCALYPSE_CROWD_H
#define POPCALYPSE_CROWD_H

#include "common.h"

// Steers, moves and collides every enemy. Afterwards the grid holds their new positions.
void pop_move_crowd(World *world, EnemyGrid *grid);

#endif
