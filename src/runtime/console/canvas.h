// Something to draw on: the screen, or a cart's own bitmap. Two pixels share a byte, the left one
// in the low nibble.
#ifndef CONSOLE_CANVAS_H
#define CONSOLE_CANVAS_H

#include "runtime/console/memory.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

typedef struct {
    int left, top, right, bottom; // right and bottom are the first pixels outside
} Clip;

// Drawing works on whole words, so this many bytes must follow the last row. They are read and
// written back as they were.
enum { CANVAS_SPARE_BYTES = 16 };

typedef struct {
    uint8_t *pixels;
    int stride; // bytes a row
    int width, height;
    Clip clip;          // within the width and height
    const uint8_t *ram; // for the palette map, sprites, map and fonts
} Canvas;

// Drawing takes coordinates within ±FAR, so that a sum of several still fits an int.
enum { FAR = 1 << 28 };

// Cut toward zero and held within ±FAR. NaN lands far to the left, where nothing shows.
static inline int whole(float value) {
    if (fabsf(value) < (float)FAR) return (int)value;
    return value > 0 ? FAR : -FAR;
}

static inline int clamp_far(int64_t value) {
    if (value < -FAR) return -FAR;
    return value > FAR ? FAR : (int)value;
}

// The part of a rectangle that lies inside a clip. It may be empty.
static inline Clip clip_cut(Clip clip, int x, int y, int w, int h) {
    return (Clip){x > clip.left ? x : clip.left, y > clip.top ? y : clip.top,
                  x + w < clip.right ? x + w : clip.right,
                  y + h < clip.bottom ? y + h : clip.bottom};
}

static inline bool clip_is_empty(Clip clip) {
    return clip.left >= clip.right || clip.top >= clip.bottom;
}

static inline bool clip_holds(Clip clip, int x, int y) {
    return x >= clip.left && x < clip.right && y >= clip.top && y < clip.bottom;
}

static inline uint8_t *canvas_row(const Canvas *canvas, int y) {
    return canvas->pixels + (unsigned)y * (unsigned)canvas->stride;
}

// What a colour is drawn as: modulo 16, then through the palette map.
static inline int canvas_ink(const Canvas *canvas, int color) {
    uint64_t map;
    memcpy(&map, canvas->ram + RAM_PALETTE_MAP, sizeof map);
    return (int)(map >> ((unsigned)color * 4 & 63) & 15);
}

// 0 off the canvas.
static inline int canvas_get(const Canvas *canvas, int x, int y) {
    bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? nibble_get(canvas_row(canvas, y), x) : 0;
}

static inline void canvas_plot(const Canvas *canvas, int x, int y, int ink) {
    if (x < canvas->clip.left || x >= canvas->clip.right) return;
    if (y < canvas->clip.top || y >= canvas->clip.bottom) return;
    nibble_set(canvas_row(canvas, y), x, ink);
}

#endif
