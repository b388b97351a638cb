// The picture of a course: land, road, zones and all that stands still. It is painted in tiles as
// they come into view, at any zoom, so a track of any size opens at once and redraws as fast.
#ifndef RACE_GROUND_H
#define RACE_GROUND_H

#include "shade.h"

enum { TILES_EACH_WAY = 64 }; // tiles that far apart share a place

typedef struct {
    TileKey keys[TILES_EACH_WAY][TILES_EACH_WAY];
    uint8_t pixels[TILES_EACH_WAY][TILES_EACH_WAY][BITMAP_BYTES(TILE, TILE)];
} Ground;

// Call it when the course has changed.
void ground_forget(Ground *ground);

// Clips to the view, and leaves it so. The frame moves the landmarks' sails and smoke.
void ground_draw(Ground *ground, const Course *course, const Viewport *view, int frame);

// Paints one missing tile just outside a view that scrolls, so that a whole row of them does not
// fall due in a single frame.
void ground_paint_ahead(Ground *ground, const Course *course, const Viewport *view);

#endif
