// The way that a good driver takes round a course: short, smooth, clear of trouble, over boosts.
#ifndef RACE_RACING_LINE_H
#define RACE_RACING_LINE_H

#include "course.h"

// Sides are pixels to the right of the centre line.
typedef struct {
    Vec2 at;
    float side;
    float left, right; // the sides between which it could as well have gone
    float bend;        // 1 / radius, never negative
    float difficulty;  // for a person: 0 on a wide straight, to 1 in a narrow or icy hairpin
    Surface surface;
} LineNode;

// One for each node of the course.
typedef struct {
    LineNode nodes[MAX_NODES];
} RacingLine;

void racing_line_build(RacingLine *racing, const Course *course);

#endif
