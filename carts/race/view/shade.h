// Colours one square tile of the ground, pixel by pixel: land, water, road and zones.
#ifndef RACE_SHADE_H
#define RACE_SHADE_H

#include "viewport.h"

enum { TILE = 32 }; // pixels of the screen each way

typedef struct {
    int column, row;
    float zoom; // 0 if it is not painted
} TileKey;

// Fills a bitmap of TILE by TILE pixels.
void shade_tile(uint8_t *pixels, const Course *course, TileKey tile);

#endif
