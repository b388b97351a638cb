#include "studio/figure/picking.h"

#include "toolbox/toolbox.h"

#include <math.h>
#include <stddef.h>

static float distance_to_segment(Vec2 from, Vec2 to, Vec2 place) {
    return vec2_distance(segment_nearest(from, to, place), place);
}

// A line over an area wins, so a place inside an area counts as being this many pixels off it.
static const float INSIDE = 1;

static float distance_to_points(const GuideShape *shape, const Vec2 *points, Vec2 place) {
    float nearest = INFINITY;
    int count = shape->point_count, sides = 0;
    for (int i = 0; i < count; i++) {
        bool is_joined =
            shape->kind == SHAPE_POLYGON || (shape->kind != SHAPE_TRAIL && i + 1 < count);
        Vec2 next = points[is_joined ? (i + 1) % count : i];
        nearest = fminf(nearest, distance_to_segment(points[i], next, place));
        sides += vec2_cross(vec2_sub(next, points[i]), vec2_sub(place, points[i])) > 0 ? 1 : -1;
    }
    bool is_inside = shape->kind == SHAPE_POLYGON && (sides == count || sides == -count);
    return is_inside && shape->fill >= 0 ? fminf(nearest, INSIDE) : nearest;
}

static float distance_to_circle(const GuideShape *shape, Vec2 place) {
    float outside = vec2_distance(shape->at, place) - shape->radius;
    bool is_filled =
        shape->kind == SHAPE_HANDLE || (shape->kind != SHAPE_DOTTED_CIRCLE && shape->fill >= 0);
    return is_filled && outside < 0 ? fminf(-outside, INSIDE) : fabsf(outside);
}

static float distance_to_arc(const GuideShape *arc, Vec2 place) {
    float turned = angle_wrap((angle_to(arc->at, place) - arc->from) * copysignf(1, arc->sweep));
    return turned <= fabsf(arc->sweep) ? distance_to_circle(arc, place) : INFINITY;
}

static float distance_to_shape(const GuideShapes *shapes, const GuideShape *shape, Vec2 place) {
    Vec2 end = vec2_add(shape->at, shape->size);
    switch (shape->kind) {
    case SHAPE_GRID:
    case SHAPE_AXES: return INFINITY;
    case SHAPE_PATH:
    case SHAPE_MARK:
    case SHAPE_POLYGON:
    case SHAPE_TRAIL: return distance_to_points(shape, shapes->points + shape->first_point, place);
    case SHAPE_DOTS:
    case SHAPE_ARROW: return distance_to_segment(shape->at, end, place);
    case SHAPE_ARC: return distance_to_arc(shape, place);
    case SHAPE_DOTTED_CIRCLE:
    case SHAPE_CIRCLE:
    case SHAPE_HANDLE: return distance_to_circle(shape, place);
    default: return vec2_distance(vec2_clamp(place, shape->at, end), place);
    }
}

const GuideShape *shape_at(const GuideShapes *shapes, Vec2 place, float reach) {
    const GuideShape *found = NULL;
    for (const GuideShape *shape = shapes->items; shape < shapes->items + shapes->count; shape++) {
        float distance = distance_to_shape(shapes, shape, place);
        if (!(distance <= reach)) continue;
        reach = distance;
        found = shape;
    }
    return found;
}
