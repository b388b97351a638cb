// The player's bullets and the enemies' fireballs. Each is tested along its whole move, so none
// passes through its target at any speed.
#ifndef POPCALYPSE_SHOTS_H
#define POPCALYPSE_SHOTS_H

#include "common.h"

enum { MAX_SHOTS = 64 };

typedef struct {
    Circle circle;
    Vec2 velocity;
    int frames_left;
} Shot;

typedef struct {
    int count;
    Shot shots[MAX_SHOTS];
} ShotList;

// The direction has length 1. Nothing is fired while the list is full.
void pop_fire_bullet(World *world, Vec2 from, Vec2 direction);
void pop_fire_fireball(World *world, Vec2 from, Vec2 direction);

// Destroys the fireballs that lie in a beam.
void pop_destroy_fireballs(World *world, Circle muzzle, Vec2 beam);

void pop_shots_step(World *world, EnemyGrid *grid);

#endif
