// Drawing guides: the arrows, arcs and captions that the lessons share. Part of cart.h, and free
// for any cart to use. docs/guides.md has a table of them.
//
// The reader, the inspector and the site paint them smoothly over the picture, like a pen on glass.
// Everywhere else they are drawn in the console's pixels.
//
// Their words cover nothing: labels slide aside, and readouts and the caption move to another
// corner. Under a camera, readouts and the caption stay fixed on the screen.
#ifndef CART_GUIDES_H
#define CART_GUIDES_H

#include "runtime/cart/site.h"
#include "toolbox/vec2.h"

// Squared paper: squares of 20 pixels, counted from the screen's centre.
void cart_guide_grid(int color);
#define guide_grid(...) CART_DRAW(cart_guide_grid(__VA_ARGS__))

// Squared paper with two numbered axes through an origin. `scale` pixels count as 1.
void cart_guide_axes(Vec2 origin, float scale, int color);
#define guide_axes(...) CART_DRAW(cart_guide_axes(__VA_ARGS__))

// A handle at a point, which the mouse, a finger or the keyboard can drag. It changes the point and
// gives true while it is held. Call it after the rest of your drawing, in the same order each
// frame.
bool cart_guide_handle(Vec2 *point, int color);
#define guide_handle(...) CART_DRAW(cart_guide_handle(__VA_ARGS__))

// The same at the tip of a vector that is drawn from a point, `scale` times as long as it is.
bool cart_guide_tip_handle(Vec2 from, Vec2 *vector, float scale, int color);
#define guide_tip_handle(...) CART_DRAW(cart_guide_tip_handle(__VA_ARGS__))

// The same on a circle. Dragging sets the angle, from 0 to 2 pi.
bool cart_guide_angle_handle(Vec2 centre, float radius, float *angle, int color);
#define guide_angle_handle(...) CART_DRAW(cart_guide_angle_handle(__VA_ARGS__))

// Keeps labels, readouts and the caption off something that you draw yourself, such as a target.
// Arrows and the head of a trail are kept clear without it. It draws nothing.
void cart_guide_keep_clear(Vec2 centre, float radius);
#define guide_keep_clear(...) CART_CALL(cart_guide_keep_clear(__VA_ARGS__))

// The same for a box, given as for rect: a panel of your own, say.
void cart_guide_keep_box_clear(float x, float y, float w, float h);
#define guide_keep_box_clear(...) CART_CALL(cart_guide_keep_box_clear(__VA_ARGS__))

// A line of small text on a dark tag, centred on a point or else at a free place near it, and kept
// on screen. Of two labels that want one place, the first drawn gets it.
void cart_guide_label(Vec2 centre, const char *text, int color);
#define guide_label(...) CART_DRAW(cart_guide_label(__VA_ARGS__))

// A vector as an arrow from a point. The label, if there is one, stands beyond the tip.
typedef struct {
    CART_ARGUMENTS;
    Vec2 from, vector;
    int color;
    const char *label;
} GuideArrow;
void cart_guide_arrow(const GuideArrow *call);
#define guide_arrow(...) CART_DRAW(cart_guide_arrow(CART_WITH(GuideArrow, CART_THEN, __VA_ARGS__)))

// A line between two points. The label, if there is one, stands beside its middle.
typedef struct {
    CART_ARGUMENTS;
    Vec2 from, to;
    int color;
    const char *label;
} GuideLine;
void cart_guide_line(const GuideLine *call);
#define guide_line(...) CART_DRAW(cart_guide_line(CART_WITH(GuideLine, CART_THEN, __VA_ARGS__)))

// A line through some points in turn, such as a curve or a graph.
void cart_guide_path(const Vec2 *points, int count, int color);
#define guide_path(...) CART_DRAW(cart_guide_path(__VA_ARGS__))

// A convex polygon. A colour of -1 leaves out the outline or the inside.
typedef struct {
    CART_ARGUMENTS;
    const Vec2 *points;
    int count, color, fill;
} GuidePolygon;
void cart_guide_polygon(const GuidePolygon *call);
#define guide_polygon(...) \
    CART_DRAW(cart_guide_polygon(CART_WITH(GuidePolygon, .fill = -1, CART_THEN, __VA_ARGS__)))

// The little square in the corner between the lines to a and to b, if they are long enough for it.
void cart_guide_right_angle(Vec2 corner, Vec2 a, Vec2 b, int color);
#define guide_right_angle(...) CART_DRAW(cart_guide_right_angle(__VA_ARGS__))

// A solid circle, with a colour inside if `fill` is given; and a spot that marks a point.
typedef struct {
    CART_ARGUMENTS;
    Vec2 centre;
    float radius;
    int color, fill;
} GuideRing;
void cart_guide_ring(const GuideRing *call);
#define guide_ring(...) \
    CART_DRAW(cart_guide_ring(CART_WITH(GuideRing, .fill = -1, CART_THEN, __VA_ARGS__)))
void cart_guide_point(Vec2 at, int color);
#define guide_point(...) CART_DRAW(cart_guide_point(__VA_ARGS__))

// An angle as an arc that starts at `from` and sweeps clockwise, or back if `sweep` is negative.
// Beyond a full turn it winds outward. Both are radians.
typedef struct {
    CART_ARGUMENTS;
    Vec2 centre;
    float radius, from, sweep;
    int color;
    int fill; // the colour of the wedge inside, if any
} GuideArc;
void cart_guide_arc(const GuideArc *call);
#define guide_arc(...) \
    CART_DRAW(cart_guide_arc(CART_WITH(GuideArc, .fill = -1, CART_THEN, __VA_ARGS__)))

// A dotted circle, and a dotted line between two points.
void cart_guide_circle(Vec2 centre, float radius, int color);
#define guide_circle(...) CART_DRAW(cart_guide_circle(__VA_ARGS__))
void cart_guide_dots(Vec2 from, Vec2 to, int color);
#define guide_dots(...) CART_DRAW(cart_guide_dots(__VA_ARGS__))

// A protractor: a dotted circle with a tick every sixteenth of a turn, and radians at the quarters.
void cart_guide_dial(Vec2 centre, float radius, int color);
#define guide_dial(...) CART_DRAW(cart_guide_dial(__VA_ARGS__))

// Where something has been. Keep one in `state`; all zeros is an empty one.
enum { GUIDE_TRAIL_DOTS = 96 };
typedef struct {
    Vec2 dots[GUIDE_TRAIL_DOTS]; // a ring
    unsigned count, newest;
} GuideTrail;

// Adds a dot whenever `now` is 3 pixels from the last one, and draws them all.
void cart_guide_trail(GuideTrail *trail, Vec2 now, int color);
#define guide_trail(...) CART_DRAW(cart_guide_trail(__VA_ARGS__))

// A row of keys, 7 pixels high, from a list such as "Left/Right steer, Z throttle": the first word
// of each item is drawn as key caps, parted at the slashes. Gives the width.
int cart_guide_keys(const char *keys, float x, float y);
#define guide_keys(...) CART_DRAW(cart_guide_keys(__VA_ARGS__))

// The cart's name at the top right with the keys of `more` beneath it, and its own keys along the
// bottom. As a rule it takes rows 0 to 16 from x = 140 on, and rows 127 to 135.
typedef struct {
    CART_ARGUMENTS;
    const char *name, *keys, *more;
} GuideCaption;
void cart_guide_caption(const GuideCaption *call);
#define CART_LESSON_KEYS "[/] lesson, Tab reader"
#define guide_caption(...)        \
    CART_DRAW(cart_guide_caption( \
        CART_WITH(GuideCaption, .more = CART_LESSON_KEYS, CART_THEN, __VA_ARGS__)))

// Prints "name: value" on the next free line at the top left; lines are 7 pixels apart. The
// reader's formulas and challenges can use the number by that name, and show it in that colour.
typedef struct {
    CART_ARGUMENTS;
    const char *name;
    double value;
    int color;
    int decimals; // 0 to 9
} GuideReadout;
void cart_readout(const GuideReadout *call);
#define readout(...) \
    CART_DRAW(cart_readout(CART_WITH(GuideReadout, .decimals = 2, CART_THEN, __VA_ARGS__)))

// Gives a lesson's formulas, goals and marks a number by name, as readout does, but prints nothing.
void cart_guide_note(const char *name, double value);
#define guide_note(...) CART_CALL(cart_guide_note(__VA_ARGS__))

#endif
