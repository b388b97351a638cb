// Circles: do two overlap, and when will two that move meet?
#ifndef TOOLBOX_CIRCLE_H
#define TOOLBOX_CIRCLE_H

#include "contact.h"
#include "segment.h"

typedef struct {
    Vec2 centre;
    float radius; // 0 or more; 0 is a point
} Circle;

// Whether the centres are within the sum of the radii. No square root.
static inline bool circles_touch(Circle a, Circle b) {
    Vec2 apart = vec2_sub(a.centre, b.centre);
    float radii = a.radius + b.radius;
    return vec2_dot(apart, apart) <= radii * radii;
}

// The shortest push that takes a out of b. With equal centres it points up.
Contact circle_contact(Circle a, Circle b);

// When a and b first touch as each makes its move, however long. A bullet
// is a small a with its velocity as the move; a beam is a very long move.
SweepHit circle_sweep(Circle a, Vec2 a_move, Circle b, Vec2 b_move);

#endif
