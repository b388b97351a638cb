// Chains of pushes: a polygon pushes another, which pushes a third.
#ifndef TOOLBOX_CHAIN_H
#define TOOLBOX_CHAIN_H

#include "polygon.h"

enum {
    CHAIN_MAX_BODIES = 256,
    CHAIN_CHECKS_A_BODY = 10, // on average; then the move is given up
};

typedef struct {
    Polygon shape;
    bool fixed; // pushes back instead of giving way
} PolygonBody;

typedef struct {
    Contact (*test)(const Polygon *a, const Polygon *b); // as polygon_sat
    float margin; // added to each push, so that rounding cannot leave the two
                  // touching; about a hundredth of a polygon's radius
} ChainRules;

// Gives bodies[mover] a new shape, a short step from its old one, and pushes
// until nothing that moved overlaps anything. The mover can be pushed back
// even if it is fixed. Pushes turn nothing.
//
// Returns false, with every body as it was, if that cannot be done within
// the checks allowed, if there are too many bodies, or if the shape is one
// that was refused.
bool chain_move(PolygonBody *bodies, int count, int mover,
                const Polygon *shape, ChainRules rules);

#endif
