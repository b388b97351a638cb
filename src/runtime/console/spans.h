// Runs of packed pixels, a word at a time. Every trick that makes drawing fast lives here, so
// that the draw calls can read plainly. All of these clip, except span_to_rgb.
#ifndef CONSOLE_SPANS_H
#define CONSOLE_SPANS_H

#include "runtime/console/canvas.h"

// The colours that are not drawn, a bit each.
typedef uint16_t KeySet;

static inline KeySet key_set(int color) {
    return color >= 0 && color < 16 ? (KeySet)(1 << color) : 0;
}

// 8 by 8 pixels: a word a row, the leftmost pixel in the lowest nibble.
typedef struct {
    uint32_t rows[8];
} Tile;

typedef struct {
    int left, right; // right is the first pixel beyond
} Span;

void span_fill_box(const Canvas *canvas, int x, int y, int w, int h, int ink);

// A span for each of count rows, from y down. The rows must lie within the clip.
void span_fill_rows(const Canvas *canvas, int y, const Span *spans, int count, int ink);

// Copies the part of another canvas that would cover box if its top left were at (x, y), through
// the palette map. The box must lie within both, and they must not share pixels.
void span_copy(const Canvas *canvas, Clip box, const Canvas *from, int x, int y, KeySet keys);

// Draws a tile through the palette map.
void span_tile(const Canvas *canvas, const Tile *tile, int x, int y, int scale, KeySet keys);

// Draws the set bits of a glyph: a byte a row, the lowest bit of the lowest byte at the top left.
void span_glyph(const Canvas *canvas, uint64_t bits, int x, int y, int scale, int ink);

// A tile's columns that hold anything but the keys, a bit each.
unsigned tile_columns(const Tile *tile, KeySet keys);

// Applied in this order: rows become columns, left and right swap, top and bottom swap.
enum { TRANSPOSE = 4, FLIP_X = 1, FLIP_Y = 2 };
void tile_orient(Tile *tile, int orientation);

// Turns pixels, an even count of 32 or more, into 0xFFRRGGBB by a palette's 48 bytes.
void span_to_rgb(uint32_t *out, const uint8_t *pixels, int count, const uint8_t *palette);

// The same without the vector instructions that span_to_rgb uses where the processor has them.
void span_to_rgb_portably(uint32_t *out, const uint8_t *pixels, int count, const uint8_t *palette);

#endif
