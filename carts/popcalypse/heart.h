// The heart that a big enemy leaves now and then: a reason to wade back into the crowd.
#ifndef POPCALYPSE_HEART_H
#define POPCALYPSE_HEART_H

#include "common.h"

enum { HEART_HEALTH = 25 };

typedef struct {
    Vec2 position;
    int frames_left;
    int cooldown; // frames until there can be another; unrationed, hearts make a game endless
} Heart;

void pop_drop_heart(Heart *heart, Vec2 at);
void pop_heart_step(World *world);

#endif
