// What the guides of one frame drew, as a list of shapes. A host may paint the list at its
// display's resolution; otherwise each shape is drawn at once in the console's pixels.
#ifndef CART_GUIDE_SHAPES_H
#define CART_GUIDE_SHAPES_H

#include "toolbox/vec2.h"

#include <stdbool.h>
#include <stdint.h>

// A frame's list holds this many. Further shapes are drawn in pixels.
enum { MAX_SHAPES = 512, MAX_SHAPE_POINTS = 2048, SHAPE_TEXT_SIZE = 64 };
enum { NO_COLOR = -1, GRID_GAP = 20 }; // the gap is in pixels

// The comments name the members that each kind uses.
typedef enum {
    SHAPE_GRID,    // through `at`
    SHAPE_AXES,    // the same, with numbers: `radius` pixels count as 1
    SHAPE_PATH,    // its points, joined in order
    SHAPE_MARK,    // likewise, but thinly
    SHAPE_POLYGON, // likewise but closed, with a `fill`
    SHAPE_TRAIL,   // a dot at each point
    SHAPE_DOTS,    // from `at` along `size`
    SHAPE_ARROW,   // likewise
    SHAPE_ARC,     // around `at`: `radius`, `from`, `sweep` and `fill`
    SHAPE_DOTTED_CIRCLE,
    SHAPE_CIRCLE, // around `at`: `radius` and `fill`
    SHAPE_HANDLE, // at `at`; `radius` grows when it is pointed at, and it has a `fill` when held
    SHAPE_LABEL,  // `text` in the middle of the box with the corner `at` and the `size`
    SHAPE_KEY,    // the same on a key cap
    SHAPE_WORDS,  // the same from the box's left, on nothing
    SHAPE_READOUT,
    SHAPE_TITLE,
} GuideShapeKind;

// Places are in the screen's pixels, and colours are the cart's.
typedef struct {
    GuideShapeKind kind;
    Vec2 at, size;
    int color, fill; // either may be NO_COLOR
    float radius, from, sweep;
    int first_point, point_count;
    char text[SHAPE_TEXT_SIZE];

    // An observer of the frame's draw calls fills these in.
    int call;    // counted from 1
    bool is_lit; // by a spotlight
} GuideShape;

typedef struct {
    int count, point_count;
    GuideShape items[MAX_SHAPES];
    Vec2 points[MAX_SHAPE_POINTS];
} GuideShapes;

// Adds a shape to the running cart's list, or draws it. Its places are in the cart's world.
void shape_draw(GuideShape shape, const Vec2 *points);

// The point of an arc after a share of its sweep, from its centre. Beyond a full turn it winds out.
Vec2 shape_arc_point(const GuideShape *arc, float share);

#endif
