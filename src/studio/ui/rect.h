// Points and rectangles with whole coordinates. x grows to the right, and y downward.
#ifndef UI_RECT_H
#define UI_RECT_H

#include <stdbool.h>

typedef struct {
    int x, y;
} Point;

// It includes its left and top edges, and excludes its right and bottom ones.
typedef struct {
    int x, y, w, h;
} Rect;

bool rect_is_empty(Rect box);
bool rect_contains(Rect box, Point point);
bool rects_overlap(Rect one, Rect other);

// Returns all zeros if the two do not overlap.
Rect rect_intersection(Rect one, Rect other);

// The smallest rectangle that contains both points.
Rect rect_between(Point one, Point other);

// Each cuts a strip off one side of a box, and returns the strip. No size comes out negative.
Rect cut_top(Rect *box, int size);
Rect cut_bottom(Rect *box, int size);
Rect cut_left(Rect *box, int size);
Rect cut_right(Rect *box, int size);

// Moves the sides of a box inward, or outward by negative amounts.
Rect inset(Rect box, int x, int y);

#endif
