// Vectors: a position, a velocity or a direction, as an x and a y.
#ifndef TOOLBOX_VEC2_H
#define TOOLBOX_VEC2_H

typedef struct {
    float x; // grows to the right
    float y; // grows down
} Vec2;

// The vector with these two parts.
static inline Vec2 vec2(float x, float y) {
    return (Vec2){x, y};
}

// One step and then the other.
static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return vec2(a.x + b.x, a.y + b.y);
}

// The vector that leads from b to a.
static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return vec2(a.x - b.x, a.y - b.y);
}

// v with both parts multiplied by a factor.
static inline Vec2 vec2_scale(Vec2 v, float factor) {
    return vec2(v.x * factor, v.y * factor);
}

// v turned a quarter clockwise: to the right of someone who faces along v.
static inline Vec2 vec2_right(Vec2 v) {
    return vec2(-v.y, v.x);
}

// How far a reaches along b, times the length of b. It is positive when
// they point the same way, 0 at right angles, and negative when opposed.
static inline float vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

// How far b reaches to the right of a, times the length of a. It is positive
// when b points clockwise of a, and 0 when they are parallel.
static inline float vec2_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// The point a share t of the way from a (t = 0) to b (t = 1).
static inline Vec2 vec2_lerp(Vec2 a, Vec2 b, float t) {
    return vec2_add(a, vec2_scale(vec2_sub(b, a), t));
}

// How long v is; never negative.
float vec2_length(Vec2 v);

// How far apart two points are.
float vec2_distance(Vec2 a, Vec2 b);

// v with length 1. The zero vector stays as it is.
Vec2 vec2_normalize(Vec2 v);

// v turned clockwise by an angle in radians, of any size.
Vec2 vec2_rotate(Vec2 v, float angle);

// The direction v points in: radians in [0, 2 pi), clockwise from up.
// So vec2(0, -1) gives 0 and vec2(1, 0) gives pi / 2.
// The zero vector points nowhere and gives 0.
float vec2_angle(Vec2 v);

// The vector of that length which points along the angle.
Vec2 vec2_from_angle(float length, float angle);

// The part of v that lies along onto: its shadow on that line. onto may have
// any length. If it is the zero vector, so is the result.
Vec2 vec2_project(Vec2 v, Vec2 onto);

// v after a bounce off a wall: the part along the wall stays, and the rest
// is reversed. The normal has length 1 and stands at right angles to the
// wall, on either side. A zero normal leaves v as it is.
Vec2 vec2_reflect(Vec2 v, Vec2 normal);

// The part of v that runs along a wall, with a normal as for vec2_reflect.
// It also takes away a part that leads out of the wall, so call it only
// while vec2_dot(v, normal) says that v goes in.
Vec2 vec2_slide(Vec2 v, Vec2 normal);

// The point nearest to v in the box from min to max, edges included. No part
// of min may be above that of max. A part that is NaN becomes that of min.
Vec2 vec2_clamp(Vec2 v, Vec2 min, Vec2 max);

// v brought into [0, size.x) by [0, size.y), as on a screen whose edges
// join. Both parts of size must be positive.
Vec2 vec2_wrap(Vec2 v, Vec2 size);

#endif
