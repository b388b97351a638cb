#include "viewport.h"

enum { FIT_MARGIN = 6 }; // pixels of the screen, both sides together

void viewport_fit(Viewport *view, const Course *course) {
    Vec2 size = vec2_sub(course->road_max, course->road_min);
    view->zoom = minf(minf((view->w - FIT_MARGIN) / size.x, (view->h - FIT_MARGIN) / size.y), 1);
    Vec2 middle = vec2_scale(vec2_lerp(course->road_min, course->road_max, 0.5f), view->zoom);
    view->corner = rounded(vec2_sub(middle, vec2(view->w / 2.0f, view->h / 2.0f)));
}

void viewport_follow(Viewport *view, const Course *course, Vec2 at, Vec2 lead) {
    // The place and the lead are rounded apart, so that a car does not tremble on the screen.
    Vec2 size = vec2(view->w, view->h);
    Vec2 middle =
        vec2_add(vec2(floorf(at.x * view->zoom), floorf(at.y * view->zoom)), rounded(lead));
    Vec2 min = vec2_scale(course->world_min, view->zoom);
    Vec2 max = vec2_sub(vec2_scale(course->world_max, view->zoom), size);
    view->corner = rounded(vec2_clamp(add_scaled(middle, size, -0.5f), min, max));
}
