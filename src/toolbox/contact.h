// The results of the collision tests. Each takes two shapes, a and b.
// Touching counts as a hit, and a miss is all zeros.
#ifndef TOOLBOX_CONTACT_H
#define TOOLBOX_CONTACT_H

#include "vec2.h"

#include <stdbool.h>

// For shapes that stand still: normal * depth moves a out of b.
typedef struct {
    bool hit;
    Vec2 normal; // length 1
    float depth; // 0 or more
} Contact;

// For shapes that move: when they first touch.
typedef struct {
    bool hit;
    Vec2 normal; // length 1, from b toward a at that moment
    float time;  // share of the move, 0 to 1; 0 if they touch at the start
} SweepHit;

#endif
