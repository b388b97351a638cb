#include "curve.h"

#include "ease.h"

#include <math.h>

Vec2 curve_bend(Vec2 start, Vec2 corner, Vec2 end, float t) {
    Vec2 first = vec2_lerp(start, corner, t);
    Vec2 second = vec2_lerp(corner, end, t);
    return vec2_lerp(first, second, t);
}

Vec2 curve_loop(const Vec2 *corners, int count, float t) {
    if (count < 1) return vec2(0, 0);
    if (!isfinite(t)) t = 0;
    float whole = floorf(t);
    int i = (int)fmod(whole, count);
    if (i < 0) i += count;

    Vec2 before = corners[(i + count - 1) % count];
    Vec2 after = corners[(i + 1) % count];
    Vec2 start = vec2_lerp(before, corners[i], 0.5f);
    Vec2 end = vec2_lerp(corners[i], after, 0.5f);
    return curve_bend(start, corners[i], end, t - whole);
}

// The time that a spline takes from one point to the next. The square root
// is what makes it centripetal, and keeps a short span from tying a loop.
static float travel_time(Vec2 from, Vec2 to) {
    const float shortest = 0.01f; // pixels; equal points must take some time
    return sqrtf(fmaxf(vec2_distance(from, to), shortest));
}

// A blend of the mean velocities on the way in and on the way out. The side
// that takes less time counts for more.
static Vec2 velocity_at(Vec2 before, Vec2 here, Vec2 after) {
    float time_in = travel_time(before, here);
    float time_out = travel_time(here, after);
    Vec2 in = vec2_scale(vec2_sub(here, before), 1 / time_in);
    Vec2 out = vec2_scale(vec2_sub(after, here), 1 / time_out);
    return vec2_lerp(in, out, time_in / (time_in + time_out));
}

CurveSpan curve_span(Vec2 before, Vec2 from, Vec2 to, Vec2 after) {
    float time = travel_time(from, to);
    return (CurveSpan){
        .from = from,
        .to = to,
        .leaving = vec2_scale(velocity_at(before, from, to), time),
        .arriving = vec2_scale(velocity_at(from, to, after), time),
    };
}

// A cubic Hermite curve: an eased lerp, which rests at both ends, plus a
// swerve for each end that gives it its velocity there.
Vec2 curve_span_point(CurveSpan span, float t) {
    Vec2 at = vec2_lerp(span.from, span.to, ease_in_out(t));
    at = vec2_add(at, vec2_scale(span.leaving, t * (1 - t) * (1 - t)));
    return vec2_add(at, vec2_scale(span.arriving, -t * t * (1 - t)));
}
