#include "segment.h"

#include <stdbool.h>

Vec2 segment_nearest(Vec2 from, Vec2 to, Vec2 point) {
    Vec2 span = vec2_sub(to, from);
    float along = vec2_dot(vec2_sub(point, from), span);
    float whole = vec2_dot(span, span);
    if (along <= 0) return from;
    if (along >= whole) return to;
    return vec2_lerp(from, to, along / whole);
}

int segment_crossing(Vec2 from, Vec2 to, Vec2 before, Vec2 after) {
    Vec2 span = vec2_sub(to, from);
    bool was_right = vec2_cross(span, vec2_sub(before, from)) > 0;
    bool is_right = vec2_cross(span, vec2_sub(after, from)) > 0;
    if (was_right == is_right) return 0; // it stayed on one side

    Vec2 move = vec2_sub(after, before);
    bool from_is_right = vec2_cross(move, vec2_sub(from, before)) > 0;
    bool to_is_right = vec2_cross(move, vec2_sub(to, before)) > 0;
    if (from_is_right == to_is_right) return 0; // it went round an end

    return is_right ? 1 : -1;
}
