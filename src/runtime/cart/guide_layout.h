// Finds the guides' words a place where they cover nothing.
//
// There are three kinds of thing. An obstacle, such as an arrow, stays where it is drawn. A panel,
// such as the readouts, moves to another corner when an obstacle comes under it. A label slides
// out of the way of both, and of the labels before it.
//
// Guides draw at once, so what a cart will draw later in a frame is known only from the frame
// before. Each list is therefore overwritten in place: its front is of this frame, and the rest is
// still of the last. The layout is part of each snapshot. Places are in the screen's pixels.
#ifndef CART_GUIDE_LAYOUT_H
#define CART_GUIDE_LAYOUT_H

#include "toolbox/vec2.h"

#include <stdbool.h>
#include <stdint.h>

enum { GUIDE_KEYS_SIZE = 128 };

// In one frame. Further obstacles and labels are not avoided, and further handles cannot be held.
enum { GUIDE_MAX_OBSTACLES = 64, GUIDE_MAX_LABELS = 32, GUIDE_MAX_HANDLES = 32 };

typedef struct {
    Vec2 centre, half; // half is half the width and half the height
} GuideBox;

// All that a box covers as its centre goes from -reach to +reach: a thick line, or just the box.
typedef struct {
    GuideBox box;
    Vec2 reach;
} GuideObstacle;

typedef struct {
    GuideBox box;
    uint32_t key;      // by which it is known again in the next frame
    int8_t dx, dy;     // from where it was asked for
    uint8_t home_free; // frames for which that place has been free
} GuideLabel;

typedef enum { PANEL_KEYS, PANEL_TITLE, PANEL_READOUTS, GUIDE_PANELS } GuidePanelKind;

typedef struct {
    Vec2 size;         // the largest so far, so that a changing number does not shake it
    int frame;         // in which it was last drawn
    uint8_t corner;    // 0 is its default one
    uint8_t home_free; // frames for which that has been free
} GuidePanel;

typedef struct {
    char keys[GUIDE_KEYS_SIZE]; // those of the last caption, for a host that shows them itself
    int frame;
    int obstacles_drawn, obstacle_count; // so far in this frame; with the rest of the last frame's
    int labels_drawn, label_count;       // likewise
    GuideObstacle obstacles[GUIDE_MAX_OBSTACLES];
    GuideLabel labels[GUIDE_MAX_LABELS];
    GuidePanel panels[GUIDE_PANELS];

    // A handle is known by its place in the frame's order.
    Vec2 handles[GUIDE_MAX_HANDLES];
    int handle_count;
    int held; // counted from 1; else 0
} GuideLayout;

// Call this before the others. Only the first call of a frame does anything.
void guide_layout_begin(GuideLayout *layout, int frame);

// Keeps words off a line that is thickened by `half` each way. One that is not finite is ignored.
void guide_layout_add_obstacle(GuideLayout *layout, Vec2 from, Vec2 to, Vec2 half);

// A free place on the screen near the wanted one, or the wanted one if there is none.
GuideBox guide_layout_place_label(GuideLayout *layout, const char *text, GuideBox wanted);

enum { HANDLE_REACH = 6 }; // pixels within which the mouse is on a handle
typedef enum { GRIP_NONE, GRIP_POINTED, GRIP_HELD } GuideGrip;

// Notes a handle, and gives what the mouse is doing to it.
GuideGrip guide_layout_add_handle(GuideLayout *layout, Vec2 at, Vec2 mouse, bool is_down,
                                  bool is_click);

// Where a panel of at least that size stands in this frame.
GuideBox guide_layout_place_panel(GuideLayout *layout, GuidePanelKind kind, Vec2 size);

#endif
