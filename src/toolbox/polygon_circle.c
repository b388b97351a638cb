// A circle against a convex polygon.
#include "polygon.h"

#include <math.h>

static Vec2 edge_end(const Polygon *polygon, int edge) {
    return polygon->points[(edge + 1) % polygon->count];
}

// How far a point is outside an edge's line; negative inside.
static float height_over(const Polygon *polygon, int edge, Vec2 point) {
    Vec2 from_centre = vec2_sub(point, polygon->bound.centre);
    return vec2_dot(from_centre, polygon->normals[edge]) -
           polygon->reach[edge];
}

// A circle whose centre is outside is pushed directly away from the nearest
// point of the outline: a corner, or a point on an edge that faces it.
static Contact contact_from_outside(Circle a, const Polygon *b) {
    Contact deepest = {0};
    for (int edge = 0; edge < b->count; edge++) {
        if (height_over(b, edge, a.centre) <= 0) continue;
        Vec2 from = b->points[edge], to = edge_end(b, edge);
        Vec2 nearest = segment_nearest(from, to, a.centre);
        Contact contact = circle_contact(a, (Circle){nearest, 0});
        if (!contact.hit) continue;
        // This close to the outline, rounding would decide the direction.
        bool on_outline = contact.depth >= a.radius * 0.999f;
        if (on_outline) contact.normal = b->normals[edge];
        if (!deepest.hit || contact.depth > deepest.depth) deepest = contact;
    }
    return deepest;
}

Contact circle_polygon_contact(Circle a, const Polygon *b) {
    if (b->count == 0 || !circles_touch(a, b->bound)) return (Contact){0};
    float highest = -INFINITY;
    int nearest = 0;
    for (int edge = 0; edge < b->count; edge++) {
        float height = height_over(b, edge, a.centre);
        if (height > highest) {
            nearest = edge;
            highest = height;
        }
    }
    if (highest > 0) return contact_from_outside(a, b);
    return (Contact){.hit = true,
                     .normal = b->normals[nearest],
                     .depth = a.radius - highest};
}

// When the circle first touches an edge between its two corners.
static SweepHit sweep_to_edge(Circle a, Vec2 move, const Polygon *b,
                              int edge) {
    float height = height_over(b, edge, a.centre);
    float closing = -vec2_dot(move, b->normals[edge]);
    if (height < 0 || !(closing > 0)) return (SweepHit){0};
    float time = fmaxf(height - a.radius, 0) / closing;

    Vec2 from = b->points[edge], span = vec2_sub(edge_end(b, edge), from);
    Vec2 centre = vec2_add(a.centre, vec2_scale(move, time));
    float along = vec2_dot(vec2_sub(centre, from), span);
    if (time > 1 || along < 0 || along > vec2_dot(span, span)) {
        return (SweepHit){0};
    }
    return (SweepHit){.hit = true, .normal = b->normals[edge], .time = time};
}

static SweepHit earlier(SweepHit a, SweepHit b) {
    return a.hit && (!b.hit || a.time <= b.time) ? a : b;
}

SweepHit circle_polygon_sweep(Circle a, Vec2 move, const Polygon *b) {
    Contact contact = circle_polygon_contact(a, b);
    SweepHit first = {.hit = contact.hit, .normal = contact.normal};
    if (first.hit) return first;
    for (int edge = 0; edge < b->count; edge++) {
        Circle corner = {b->points[edge], 0};
        first = earlier(first, sweep_to_edge(a, move, b, edge));
        first = earlier(first, circle_sweep(a, move, corner, vec2(0, 0)));
    }
    return first;
}
