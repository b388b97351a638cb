// The health pickup that a big enemy drops now and then, to tempt the player back into the crowd.
#ifndef POPCALYPSE_HEART_H
#define POPCALYPSE_HEART_H

#include "common.h"

enum { HEART_HEALTH = 25 };

typedef struct {
    Vec2 position;
    int frames_left; // until it vanishes; 0 when there is none
    int cooldown;    // frames until another can drop; without this a game would never end
} Heart;

// Does nothing during the cooldown.
void pop_drop_heart(Heart *heart, Vec2 at);

// Pulls the heart toward a player who is near, and heals one who touches it.
void pop_heart_step(World *world);

#endif
