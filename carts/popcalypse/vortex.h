// The player's vortex. It is thrown ahead, pulls the enemies around it into a knot, and then
// explodes.
#ifndef POPCALYPSE_VORTEX_H
#define POPCALYPSE_VORTEX_H

#include "common.h"

enum { VORTEX_RANGE = 56 };                                 // how far its pull reaches
enum { VORTEX_FRAMES = 100, VORTEX_COOLDOWN = 8 * SECOND }; // both count from the throw

typedef struct {
    CircleBody body;
    int frames_left; // until it explodes; 0 when there is none
    int cooldown;    // frames until the next can be thrown
} Vortex;

void pop_vortex_step(World *world, EnemyGrid *grid);

#endif
