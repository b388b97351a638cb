// The player's cannon. It spends charge, freezes the game while it winds up, and then fires a wide
// beam that slowly follows the aim.
#ifndef POPCALYPSE_CANNON_H
#define POPCALYPSE_CANNON_H

#include "common.h"

enum { CANNON_COST = 100 };   // of the player's charge
enum { CANNON_WIND_UP = 20 }; // frames

typedef struct {
    int frames_left; // of its beam; 0 when it is not firing
    float angle;
} Cannon;

void pop_cannon_step(World *world, EnemyGrid *grid);

// The round near end of the beam, which reaches BEAM_LENGTH further along the cannon's angle.
Circle pop_cannon_muzzle(const World *world);

bool pop_cannon_is_winding_up(const Cannon *cannon);

#endif
