// The gun, whose press is a piercing ray and whose hold is a spray; and the cannon.
#ifndef POPCALYPSE_GUNS_H
#define POPCALYPSE_GUNS_H

#include "common.h"

enum { CANNON_COST = 100, CANNON_WIND_UP = 20, RAY_EVERY = 20, BEAM_LENGTH = 320 };

typedef struct {
    Vec2 ray_from, ray_direction; // of the latest
    int ray_cooldown;             // frames
} Gun;

typedef struct {
    int frames_left; // of its beam
    float angle;
} Cannon;

void pop_gun_step(World *world, Lookup *lookup);
void pop_cannon_step(World *world, Lookup *lookup);

// The round end of the beam, which reaches BEAM_LENGTH further along the cannon's angle.
Circle pop_cannon_muzzle(const World *world);

// Whether play stands still for a shot that is about to come.
bool pop_cannon_winds_up(const Cannon *cannon);

#endif
