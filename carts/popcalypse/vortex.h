// The vortex: thrown ahead, it whirls the crowd into a knot, and then bursts it.
#ifndef POPCALYPSE_VORTEX_H
#define POPCALYPSE_VORTEX_H

#include "common.h"

enum { VORTEX_RANGE = 56, VORTEX_FRAMES = 100, VORTEX_EVERY = 8 * SECOND };

typedef struct {
    CircleBody body;
    int frames_left, cooldown;
} Vortex;

void pop_vortex_step(World *world, Lookup *lookup);

#endif
