// Circles with mass, which bounce off each other. They do not spin.
#ifndef TOOLBOX_BODY_H
#define TOOLBOX_BODY_H

#include "circle.h"

#define MASS_FIXED 0.0f // of a body that no blow moves, such as a bollard

typedef struct {
    Vec2 position;
    Vec2 velocity; // distance a frame
    float radius;
    float mass;   // above 0, or MASS_FIXED; only ratios matter
    float bounce; // share of the closing speed given back: 0 clay, 1 steel.
                  // Of two bodies, the bouncier counts.
} CircleBody;

// A blow between two bodies, for sounds and sparks.
typedef struct {
    int a, b;    // which bodies; a < b
    Vec2 point;  // where they touched
    float speed; // how fast they were closing
} BodyBump;

static inline Circle body_circle(const CircleBody *body) {
    return (Circle){body->position, body->radius};
}

// Trades momentum along a normal of length 1 that points from b toward a.
// Returns how fast they were closing; 0, changing nothing, if they were not.
float body_bounce(CircleBody *a, CircleBody *b, Vec2 normal);

// Shares a contact's push between the two, the lighter giving way more.
void body_part(CircleBody *a, CircleBody *b, Contact contact);

// If the two overlap, parts and bounces them; returns what body_bounce does.
// For crowds: move every body by its velocity, then call this on the pairs
// that a CircleGrid finds.
float body_collide(CircleBody *a, CircleBody *b);

// The same against something that never moves, given the body's contact with
// it, as from circle_polygon_contact.
float body_collide_wall(CircleBody *body, Contact contact);

// Keeps the whole body inside a box, bouncing it off the sides. Returns how
// fast it struck one, or 0. bodies_move does not know of the box, so a crowd
// pressed against a side squashes a little.
float body_confine(CircleBody *body, Vec2 min, Vec2 max);

// Moves all bodies through one frame, taking each blow at the moment that it
// falls, so none passes through another at any speed. A body that meets
// nothing ends at exactly position + velocity; fixed ones stand still.
//
// Fills bumps (NULL if capacity is 0) with the hardest blow of each pair, as
// far as there is room, and returns how many it wrote. After 32 + 2 * count
// blows, bodies that still collide are jammed, and stop. Every blow looks at
// all pairs: this suits up to a few hundred bodies.
int bodies_move(CircleBody *bodies, int count, BodyBump *bumps, int capacity);

#endif
