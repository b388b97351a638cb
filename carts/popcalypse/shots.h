// Things in flight: the player's bullets and the enemies' fireballs. All are swept along their
// whole move, so none passes through its target at any speed.
#ifndef POPCALYPSE_SHOTS_H
#define POPCALYPSE_SHOTS_H

#include "common.h"

enum { MOST_SHOTS = 64 };

typedef struct {
    Circle circle;
    Vec2 velocity;
    int frames_left;
} Shot;

typedef struct {
    int count;
    Shot shots[MOST_SHOTS];
} Volley;

void pop_fire_bullet(World *world, Vec2 from, Vec2 direction);
void pop_fire_fireball(World *world, Vec2 from, Vec2 direction);

// Puts out the fireballs in a beam.
void pop_quench_fireballs(World *world, Circle muzzle, Vec2 beam);

void pop_shots_step(World *world, Lookup *lookup);

#endif
