// The smooth drawing that lies over a cart's picture. A frame's shapes become a few kinds of
// primitive, which a host paints as SVG (svg.h) or into its own pixels (raster.h).
#ifndef FIGURE_FIGURE_H
#define FIGURE_FIGURE_H

#include "runtime/cart/machine.h"

typedef enum {
    PRIMITIVE_LINE, // through its points, with round ends and joints
    PRIMITIVE_AREA, // inside its points
    PRIMITIVE_DOTS, // one of its `width` at each point
    PRIMITIVE_RING, // around its one point
    PRIMITIVE_TEXT, // `width` is the font's size, and its point lies halfway up the letters
} PrimitiveKind;

// How far the middle of the letters is above their baseline, as a share of the font's size.
static const float TEXT_MIDDLE = 0.32f;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

// Places and sizes are in the console's pixels, with (0, 0) at the screen's very corner.
typedef struct {
    PrimitiveKind kind;
    uint32_t color; // 0xRRGGBB
    float width;
    float transparency; // 0 is opaque
    float dash;         // the length of a line's dashes, and of the gaps between them; 0 is solid
    float radius;
    int first_point, point_count;
    char text[SHAPE_TEXT_SIZE];
    Alignment alignment;
    bool is_strong, is_monospace; // strong text stands on a dark backing
} Primitive;

// All zeros is an empty one. It keeps its memory from one use to the next.
typedef struct {
    Buffer primitives, points;
    float scale; // CSS pixels, or a desktop's units, for each of the console's
    float pen;   // the width of an ordinary line
    uint32_t palette[16];
    uint32_t background;
} Figure;

// Empties it, for a display of some scale and the colours that a machine now has.
void figure_begin(Figure *figure, const Machine *machine, float scale);
void figure_free(Figure *figure);

// Which shapes stand out; the others are dimmed.
typedef struct {
    bool only_lit; // those that a spotlight has lit
    int color;     // or, unless this is NO_COLOR, those of one colour
} Emphasis;

void figure_add_shapes(Figure *figure, const GuideShapes *shapes, Emphasis emphasis);

// Adds faintly those of the ghost's shapes that differ from the ones that it runs beside.
void figure_add_ghost(Figure *figure, const GuideShapes *ghost, const GuideShapes *beside);

// Adds a primitive. Its points are places as a cart gives them, which mean the middles of pixels.
void figure_add(Figure *figure, Primitive primitive, const Vec2 *points, int count);

static inline int figure_count(const Figure *figure) {
    return (int)(figure->primitives.size / sizeof(Primitive));
}

static inline const Primitive *figure_primitive(const Figure *figure, int index) {
    return (const Primitive *)(const void *)figure->primitives.data + index;
}

static inline const Vec2 *figure_points(const Figure *figure, const Primitive *primitive) {
    return (const Vec2 *)(const void *)figure->points.data + primitive->first_point;
}

#endif
