// Two convex shapes are apart exactly when their shadows on some axis are,
// and the only axes worth trying are the normals of their edges.
#include "polygon.h"

#include <math.h>

PolygonShadow polygon_shadow(const Polygon *polygon, Vec2 axis) {
    float first = vec2_dot(polygon->points[0], axis);
    PolygonShadow shadow = {first, first};
    for (int i = 1; i < polygon->count; i++) {
        float along = vec2_dot(polygon->points[i], axis);
        if (along < shadow.min) shadow.min = along;
        if (along > shadow.max) shadow.max = along;
    }
    return shadow;
}

// The shortest push that takes a out through one of b's edges. Each edge
// needs only one end of each shadow, and b's end is stored as its reach.
static Contact shortest_push(const Polygon *a, const Polygon *b) {
    Vec2 corners[POLYGON_MAX_POINTS]; // a's, measured from b's centre
    for (int i = 0; i < a->count; i++) {
        corners[i] = vec2_sub(a->points[i], b->bound.centre);
    }
    float min_depth = INFINITY;
    int best_edge = 0;
    for (int edge = 0; edge < b->count; edge++) {
        float nearest = INFINITY;
        for (int i = 0; i < a->count; i++) {
            float along = vec2_dot(corners[i], b->normals[edge]);
            nearest = nearest < along ? nearest : along;
        }
        float depth = b->reach[edge] - nearest;
        if (depth < 0) return (Contact){0};
        best_edge = depth < min_depth ? edge : best_edge;
        min_depth = depth < min_depth ? depth : min_depth;
    }
    return (Contact){
        .hit = true, .normal = b->normals[best_edge], .depth = min_depth};
}

Contact polygon_sat(const Polygon *a, const Polygon *b) {
    if (a->count == 0 || b->count == 0) return (Contact){0};
    if (!circles_touch(a->bound, b->bound)) return (Contact){0};

    Contact a_out = shortest_push(a, b);
    if (!a_out.hit) return a_out;
    Contact b_out = shortest_push(b, a);
    if (!b_out.hit) return b_out;
    b_out.normal = vec2_scale(b_out.normal, -1); // a goes the other way
    return a_out.depth <= b_out.depth ? a_out : b_out;
}
