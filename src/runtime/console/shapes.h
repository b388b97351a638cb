// Boxes, lines, ellipses and triangles, pixel for pixel as TIC-80 draws them. Colours pass through
// the palette map, and a call costs only what it shows.
#ifndef CONSOLE_SHAPES_H
#define CONSOLE_SHAPES_H

#include "runtime/console/spans.h"

typedef struct {
    float x, y;
} Vertex;

// A pixel belongs to a triangle if this point of it does: its centre, a hair up and to the left.
static const double PIXEL_CENTRE = 0.5 - 0x1p-23;

void draw_clear(const Canvas *canvas, int color);
void draw_box(const Canvas *canvas, int x, int y, int w, int h, int color);
void draw_frame(const Canvas *canvas, int x, int y, int w, int h, int color);
void draw_line(const Canvas *canvas, Vertex from, Vertex to, int color);

// a and b are the radii along x and y; a negative one draws nothing.
void draw_ellipse(const Canvas *canvas, int x, int y, int a, int b, int color, bool filled);

void draw_triangle(const Canvas *canvas, const Vertex corners[3], int color);

// Hands a triangle's pixels to fill, some rows at a time: a span for each row from y down, all
// within the clip.
typedef void FillRows(const Canvas *canvas, int y, const Span *spans, int count, const void *with);
void scan_triangle(const Canvas *canvas, const Vertex corners[3], FillRows *fill, const void *with);

// Fills outward from a pixel, up to the clip's edge: all of that pixel's colour or, with a border
// of 0 to 15, all that is neither the border nor the new colour.
void draw_flood(const Canvas *canvas, int x, int y, int color, int border);

#endif
