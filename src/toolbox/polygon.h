// Convex polygons: making them, and two ways to test a pair.
#ifndef TOOLBOX_POLYGON_H
#define TOOLBOX_POLYGON_H

#include "circle.h"
#include "cvvs.h"

enum { POLYGON_MAX_POINTS = 16 };

// Read any field, but change it only through the calls below. Edge i runs
// from points[i] to the next point.
typedef struct {
    int count;    // 3 or more; 0 if it was refused, and then it hits nothing
    Circle bound; // holds all of it; centred on the mean of the corners
    Vec2 points[POLYGON_MAX_POINTS];
    Vec2 normals[POLYGON_MAX_POINTS]; // of the edges: outward, length 1
    float reach[POLYGON_MAX_POINTS];  // from the centre along each normal
} Polygon;

// From 3 to 16 corners in either winding. A corner of 180 degrees is fine,
// and a point that repeats the one before it is dropped. What is concave,
// crosses itself, is flat or is not finite is refused: its count is 0.
Polygon polygon_from_points(const Vec2 *points, int count);

// A regular polygon with its corners at radius. The angle points at a corner
// if it has an odd number of sides, and at an edge if an even number.
Polygon polygon_regular(Vec2 centre, float radius, int sides, float angle);

// The polygon moved by an offset.
Polygon polygon_moved(const Polygon *polygon, Vec2 offset);

// The polygon with every corner put through a transform.
Polygon polygon_transformed(const Polygon *polygon, Cvvs t);

// Whether a point is inside or on the outline.
bool polygon_contains(const Polygon *polygon, Vec2 point);

// By the separating axis theorem: exact, and the push is the shortest that
// there is, also when one holds the other.
Contact polygon_sat(const Polygon *a, const Polygon *b);

// What SAT compares: the part of an axis (length 1) that a polygon covers.
typedef struct {
    float min, max;
} PolygonShadow;

PolygonShadow polygon_shadow(const Polygon *polygon, Vec2 axis);

// By Diagonals, the lines from a centre to its corners. Where a's cross b's
// edges, a is pushed back by the mean of what pokes through; then b's are
// tried on a where it now stands. It is right about shallow overlaps, but:
// - it misses a polygon that lies inside the other between two diagonals;
// - its push runs along diagonals, so it is seldom the shortest, and one
//   push may not part the two;
// - once a centre is inside the other polygon, it may push the wrong way.
Contact polygon_diagonals(const Polygon *a, const Polygon *b);

// What Diagonals works from: where a's diagonals cross b's edges.
typedef struct {
    int count;
    struct {
        Vec2 point;  // on an edge of b
        Vec2 corner; // of a, at the end of that diagonal
    } at[2 * POLYGON_MAX_POINTS];
    Vec2 retreat; // the mean of the vectors from corner to point
} PolygonCrossings;

PolygonCrossings polygon_crossings(const Polygon *a, const Polygon *b);

// The shortest push that takes a circle out of a polygon.
Contact circle_polygon_contact(Circle a, const Polygon *b);

// When a moving circle first touches a polygon that stands still.
SweepHit circle_polygon_sweep(Circle a, Vec2 move, const Polygon *b);

#endif
