#include "studio/ui/rect.h"

#include "runtime/base/numbers.h"

#include <stdlib.h>

bool rect_is_empty(Rect box) {
    return box.w <= 0 || box.h <= 0;
}

bool rect_contains(Rect box, Point point) {
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

bool rects_overlap(Rect one, Rect other) {
    return !rect_is_empty(rect_intersection(one, other));
}

Rect rect_intersection(Rect one, Rect other) {
    Rect both = {max_int(one.x, other.x), max_int(one.y, other.y), 0, 0};
    both.w = min_int(one.x + one.w, other.x + other.w) - both.x;
    both.h = min_int(one.y + one.h, other.y + other.h) - both.y;
    return rect_is_empty(both) ? (Rect){0} : both;
}

Rect rect_between(Point one, Point other) {
    return (Rect){min_int(one.x, other.x), min_int(one.y, other.y), abs(one.x - other.x) + 1,
                  abs(one.y - other.y) + 1};
}

Rect cut_top(Rect *box, int size) {
    size = clamp_int(size, 0, max_int(box->h, 0));
    box->y += size;
    box->h -= size;
    return (Rect){box->x, box->y - size, box->w, size};
}

Rect cut_bottom(Rect *box, int size) {
    Rect strip = *box;
    *box = cut_top(&strip, strip.h - size);
    return strip;
}

Rect cut_left(Rect *box, int size) {
    size = clamp_int(size, 0, max_int(box->w, 0));
    box->x += size;
    box->w -= size;
    return (Rect){box->x - size, box->y, size, box->h};
}

Rect cut_right(Rect *box, int size) {
    Rect strip = *box;
    *box = cut_left(&strip, strip.w - size);
    return strip;
}

Rect inset(Rect box, int x, int y) {
    return (Rect){box.x + x, box.y + y, max_int(box.w - 2 * x, 0), max_int(box.h - 2 * y, 0)};
}
