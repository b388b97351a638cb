// Smooth curves, shaped by a few points: roads, rails and flight paths.
// Equal steps of t are not equal distances. toolbox.h leaves this header out:
//
//     #include "toolbox/curve.h"
#ifndef TOOLBOX_CURVE_H
#define TOOLBOX_CURVE_H

#include "vec2.h"

// A point of the bend that leaves start (t = 0) toward corner, and arrives
// at end (t = 1) as if from corner: a quadratic Bezier curve. It stays
// inside the triangle of the three points, which may be equal.
Vec2 curve_bend(Vec2 start, Vec2 corner, Vec2 end, float t);

// A point of the closed loop that rounds off each corner with one bend, from
// the middle of the side before it to the middle of the side after it.
// From t = 0 to 1 it rounds corners[0], from 1 to 2 corners[1], and so on
// round and round, also backward. A t that is not finite counts as 0.
// Without corners it gives (0, 0).
Vec2 curve_loop(const Vec2 *corners, int count, float t);

// One piece of a curve that goes through its points, not merely near them.
typedef struct {
    Vec2 from, to;
    Vec2 leaving, arriving; // the velocity at each end, in pixels for each t
} CurveSpan;

// The piece between from and to of the curve through all four points, which
// may be equal: a centripetal Catmull-Rom spline. The pieces of a longer row
// of points join without a kink, however unevenly the points are spaced.
CurveSpan curve_span(Vec2 before, Vec2 from, Vec2 to, Vec2 after);

// A point of a span, from its start (t = 0) to its end (t = 1).
Vec2 curve_span_point(CurveSpan span, float t);

#endif
