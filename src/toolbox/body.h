// Circles with mass, which bounce off each other. They do not spin.
#ifndef TOOLBOX_BODY_H
#define TOOLBOX_BODY_H

#include "circle.h"

#define MASS_FIXED 0.0f // of a body that nothing can move, such as a post

typedef struct {
    Vec2 position;
    Vec2 velocity; // distance a frame
    float radius;
    float mass;   // above 0, or MASS_FIXED; only ratios matter
    float bounce; // share of the closing speed given back: 0 clay, 1 steel.
                  // Of two bodies, the bouncier counts.
} CircleBody;

// A collision between two bodies, for sounds and sparks.
typedef struct {
    int a, b;    // which bodies; a < b
    Vec2 point;  // where they touched
    float speed; // how fast they were closing
} BodyBump;

static inline Circle body_circle(const CircleBody *body) {
    return (Circle){body->position, body->radius};
}

// Changes both velocities as a collision does. The normal has length 1 and
// points from b toward a. Returns how fast they were closing along it. If
// they were not closing, it changes nothing and returns 0.
float body_bounce(CircleBody *a, CircleBody *b, Vec2 normal);

// Moves two overlapping bodies apart. The lighter one moves further.
void body_part(CircleBody *a, CircleBody *b, Contact contact);

// If the two overlap, moves them apart and bounces them; returns what
// body_bounce does. For crowds: move every body by its velocity, then call
// this on the pairs that a CircleGrid finds.
float body_collide(CircleBody *a, CircleBody *b);

// The same against something that never moves, given the body's contact with
// it, as from circle_polygon_contact.
float body_collide_wall(CircleBody *body, Contact contact);

// Keeps the whole body inside a box, bouncing it off the sides. Returns how
// fast it struck one, or 0. bodies_move does not know of the box, so a crowd
// pressed against a side squashes a little.
float body_confine(CircleBody *body, Vec2 min, Vec2 max);

// Moves all bodies through one frame, handling each collision when it
// happens, so none passes through another at any speed. A body that meets
// nothing ends at exactly position + velocity; fixed ones stand still.
//
// Fills bumps (NULL if capacity is 0) with the hardest collision of each
// pair, as far as there is room, and returns how many it wrote. After
// 32 + 2 * count collisions, bodies that still collide are jammed, and stop.
// Each collision checks all pairs, so this suits up to a few hundred bodies.
int bodies_move(CircleBody *bodies, int count, BodyBump *bumps, int capacity);

#endif
