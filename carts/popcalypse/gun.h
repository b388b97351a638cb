// The player's gun. A press fires a ray that pierces every enemy in line; holding the button sprays
// bullets.
#ifndef POPCALYPSE_GUN_H
#define POPCALYPSE_GUN_H

#include "common.h"

enum { RAY_COOLDOWN = 20 }; // frames

typedef struct {
    Vec2 ray_from, ray_direction; // of the latest ray, for drawing it
    int ray_cooldown;             // frames until the next can be fired
} Gun;

void pop_gun_step(World *world, EnemyGrid *grid);

#endif
