// Shows the chosen test at work on the driven polygon and its nearest
// neighbour: over the yard, and in the panel beside it.
#ifndef POLYGONS_WORKINGS_H
#define POLYGONS_WORKINGS_H

#include "yard.h"

typedef struct {
    int partner;  // or NO_BODY
    Polygon a, b; // the driven one and its partner, before any push
    int axis;     // which of SAT's is being tried
    int frames;   // for which that axis has been shown
} Workings;

// Defined in polygons.c, where the lesson shows it.
float shadows_overlap(PolygonShadow a, PolygonShadow b);

// Takes the pair as it would stand with the driven polygon at a pose.
void workings_attempt(Workings *workings, const Yard *yard, Pose pose);

// Once a frame: takes SAT a little further, and gives the test's answer.
Contact workings_advance(Workings *workings, const Yard *yard);

// Also gives the lesson's formulas their numbers.
void workings_draw(const Workings *workings, const Yard *yard);

#endif
