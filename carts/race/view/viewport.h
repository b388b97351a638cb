// A part of the screen that shows a part of the world, at some zoom.
#ifndef RACE_VIEWPORT_H
#define RACE_VIEWPORT_H

#include "../track/course.h"

typedef struct {
    int x, y, w, h;
    Vec2 corner; // the world at its top left, times the zoom; whole numbers
    float zoom;  // pixels of the screen to one of the world
} Viewport;

// Where a place in the world is on the screen.
static inline Vec2 viewport_show(const Viewport *view, Vec2 at) {
    return vec2(floorf(at.x * view->zoom) - view->corner.x + view->x,
                floorf(at.y * view->zoom) - view->corner.y + view->y);
}

// Whether a place on the screen is inside it, or within a margin of it.
static inline bool viewport_holds(const Viewport *view, Vec2 shown, float margin) {
    return shown.x >= view->x - margin && shown.x < view->x + view->w + margin &&
           shown.y >= view->y - margin && shown.y < view->y + view->h + margin;
}

// Sets the zoom, at most 1, and the corner so that it shows the whole road.
void viewport_fit(Viewport *view, const Course *course);

// Sets the corner so that a place lies `lead` pixels of the screen before its middle, as far as the
// edge of the world allows.
void viewport_follow(Viewport *view, const Course *course, Vec2 at, Vec2 lead);

#endif
