// The colour of one pixel of ground, from what is known about its place. Noise makes the edges of
// road, water and ice look natural; the surfaces that a car feels stay exact.
#ifndef RACE_TERRAIN_H
#define RACE_TERRAIN_H

#include "../track/course.h"

// How many pixels beyond its true edge each can still colour the ground.
static const float ROADSIDE = 6, SHORE = 14, FRINGE = 5;

typedef struct {
    float edge, side, along; // as in a RoadSpot; edge is at most ROADSIDE
    bool has_kerb, is_bridge;
    Surface zone;                  // the topmost that is not water; SURFACE_COUNT if none
    float zone_depth, water_depth; // pixels inside the rim; at least -FRINGE and -SHORE
    float chevron;                 // pixels along a boost's arrows
} Texel;

// A pixel, in the world and on the screen. Fine patterns follow the screen's pixels, so that they
// stay crisp at any zoom.
typedef struct {
    Vec2 world;
    int x, y;   // from the world's corner, but never negative
    float step; // of the world, from one pixel to the next
} TerrainPixel;

int terrain_color(const Texel *texel, const Course *course, const TerrainPixel *pixel);

#endif
