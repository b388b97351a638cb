#include "polygon.h"

#include "angle.h"

#include <float.h>
#include <math.h>

// A corner that dips in by less than this share of the radius is straight:
// points typed to a few decimals seldom line up exactly.
static const float STRAIGHT = 0.0001f;

static Vec2 corner(const Polygon *polygon, int index) {
    return polygon->points[index % polygon->count];
}

// How far rounding to float may have moved one of these points.
static float rounding_error(const Vec2 *points, int count) {
    float largest = 0;
    for (int i = 0; i < count; i++) {
        largest = fmaxf(largest, fabsf(points[i].x) + fabsf(points[i].y));
    }
    return 2 * FLT_EPSILON * largest;
}

// Leaves out each point that repeats its neighbour.
static void copy_corners(Polygon *polygon, const Vec2 *points, int count,
                         float rounding) {
    for (int i = 0; i < count; i++) {
        Vec2 next = points[(i + 1) % count];
        if (vec2_distance(points[i], next) <= rounding) continue;
        polygon->points[polygon->count++] = points[i];
    }
}

static Circle bounding_circle(const Vec2 *points, int count) {
    double x = 0, y = 0;
    for (int i = 0; i < count; i++) {
        x += points[i].x;
        y += points[i].y;
    }
    Circle bound = {vec2(x / count, y / count), 0};
    for (int i = 0; i < count; i++) {
        float distance = vec2_distance(bound.centre, points[i]);
        bound.radius = fmaxf(bound.radius, distance);
    }
    bound.radius *= 1 + STRAIGHT; // so that rounding leaves no corner out
    return bound;
}

// The outward normal of the edge from one point to the next. winding is 1
// where the corners go clockwise, else -1.
static Vec2 edge_normal(Vec2 from, Vec2 to, float winding) {
    Vec2 along = vec2_normalize(vec2_sub(to, from));
    return vec2(along.y * winding, -along.x * winding);
}

// The outline is convex if it goes round its centre once, always the same
// way and without touching it, and no corner dips in between its neighbours.
static bool is_convex(const Polygon *polygon, float winding, float rounding) {
    Vec2 centre = polygon->bound.centre;
    float dip = rounding + STRAIGHT * polygon->bound.radius;
    int turns = 0;
    for (int i = 0; i < polygon->count; i++) {
        Vec2 a = corner(polygon, i), b = corner(polygon, i + 1);
        Vec2 chord_normal = edge_normal(a, corner(polygon, i + 2), winding);
        float clearance =
            vec2_dot(vec2_sub(a, centre), edge_normal(a, b, winding));
        if (!(clearance > rounding)) return false;
        if (vec2_dot(vec2_sub(b, a), chord_normal) < -dip) return false;
        turns += a.y < centre.y && b.y >= centre.y;
    }
    return turns == 1;
}

// Measured to the furthest corner, not to the edge's own: the normal of a
// very short edge is only roughly right.
static float reach_along(const Polygon *polygon, Vec2 normal) {
    float reach = 0;
    for (int i = 0; i < polygon->count; i++) {
        Vec2 from_centre =
            vec2_sub(polygon->points[i], polygon->bound.centre);
        float along = vec2_dot(from_centre, normal);
        if (along > reach) reach = along;
    }
    return reach;
}

Polygon polygon_from_points(const Vec2 *points, int count) {
    if (count < 3 || count > POLYGON_MAX_POINTS) return (Polygon){0};
    Polygon polygon = {0};
    float rounding = rounding_error(points, count);
    copy_corners(&polygon, points, count, rounding);
    if (polygon.count < 3) return (Polygon){0};

    polygon.bound = bounding_circle(polygon.points, polygon.count);
    Vec2 from_centre = vec2_sub(polygon.points[0], polygon.bound.centre);
    Vec2 edge = vec2_sub(polygon.points[1], polygon.points[0]);
    float winding = vec2_cross(from_centre, edge) > 0 ? 1 : -1;
    if (!is_convex(&polygon, winding, rounding)) return (Polygon){0};

    for (int i = 0; i < polygon.count; i++) {
        Vec2 next = corner(&polygon, i + 1);
        polygon.normals[i] = edge_normal(polygon.points[i], next, winding);
        polygon.reach[i] = reach_along(&polygon, polygon.normals[i]);
    }
    return polygon;
}

Polygon polygon_regular(Vec2 centre, float radius, int sides, float angle) {
    if (sides < 3 || sides > POLYGON_MAX_POINTS) return (Polygon){0};
    Vec2 points[POLYGON_MAX_POINTS];
    double step = 2 * PI / sides;
    double first = sides % 2 ? angle : angle + step / 2;
    for (int i = 0; i < sides; i++) {
        double turn = first + i * step;
        points[i] = vec2(centre.x + radius * sin(turn),
                         centre.y - radius * cos(turn));
    }
    return polygon_from_points(points, sides);
}

Polygon polygon_moved(const Polygon *polygon, Vec2 offset) {
    Polygon moved = *polygon;
    moved.bound.centre = vec2_add(moved.bound.centre, offset);
    for (int i = 0; i < moved.count; i++) {
        moved.points[i] = vec2_add(moved.points[i], offset);
    }
    return moved;
}

Polygon polygon_transformed(const Polygon *polygon, Cvvs t) {
    Vec2 points[POLYGON_MAX_POINTS];
    for (int i = 0; i < polygon->count; i++) {
        points[i] = cvvs_transform_point(t, polygon->points[i]);
    }
    return polygon_from_points(points, polygon->count);
}

bool polygon_contains(const Polygon *polygon, Vec2 point) {
    Vec2 from_centre = vec2_sub(point, polygon->bound.centre);
    for (int i = 0; i < polygon->count; i++) {
        float along = vec2_dot(from_centre, polygon->normals[i]);
        if (!(along <= polygon->reach[i])) return false;
    }
    return polygon->count > 0;
}
