// Drawing from the sprite sheet, the map and bitmaps.
#ifndef CONSOLE_SPRITES_H
#define CONSOLE_SPRITES_H

#include "runtime/console/spans.h"

typedef struct {
    int id;     // the top left one; a negative id draws nothing
    int w, h;   // in sprites
    int rotate; // quarter turns clockwise
    int flip;   // after turning: 1 left to right, 2 top to bottom
    KeySet keys;
} Block;

// Its top left lands on (x, y).
void draw_block(const Canvas *canvas, const Block *block, int x, int y, int scale);

// Its centre lands on (x, y), turned clockwise by an angle in radians instead of by rotate and
// flip. A solid colour of 0 to 15 draws it all in that one.
void draw_block_turned(const Canvas *canvas, const Block *block, float x, float y, float angle,
                       float scale, int solid);

typedef struct {
    int x, y, w, h; // cells; they wrap round the map
    KeySet keys;
    // If given, may change the id, rotate and flip of each cell before it is drawn.
    void (*remap)(Block *cell, int x, int y, void *with);
    void *with;
} MapPart;

void draw_map(const Canvas *canvas, const MapPart *part, int x, int y, int scale);

// Draws a part of another canvas, that part's top left at (x, y).
void draw_canvas(const Canvas *canvas, const Canvas *from, Clip part, int x, int y, KeySet keys);

#endif
