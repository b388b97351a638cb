// Sines and arctangents are taken in double and rounded to float once, so
// that every C library gives the same bits.
#include "vec2.h"

#include "angle.h"

#include <math.h>

float vec2_length(Vec2 v) {
    double x = v.x, y = v.y;
    return (float)sqrt(x * x + y * y);
}

float vec2_distance(Vec2 a, Vec2 b) {
    return vec2_length(vec2_sub(b, a));
}

Vec2 vec2_normalize(Vec2 v) {
    float length = vec2_length(v);
    if (length == 0) return v;
    return vec2(v.x / length, v.y / length);
}

Vec2 vec2_rotate(Vec2 v, float angle) {
    double c = cos(angle), s = sin(angle);
    return vec2(v.x * c - v.y * s, v.x * s + v.y * c);
}

float vec2_angle(Vec2 v) {
    if (v.x == 0 && v.y == 0) return 0;
    return angle_wrap(atan2(v.x, -v.y)); // -y, because up is negative
}

Vec2 vec2_from_angle(float length, float angle) {
    return vec2(length * sin(angle), -length * cos(angle));
}

Vec2 vec2_project(Vec2 v, Vec2 onto) {
    Vec2 direction = vec2_normalize(onto);
    return vec2_scale(direction, vec2_dot(v, direction));
}

Vec2 vec2_reflect(Vec2 v, Vec2 normal) {
    Vec2 across = vec2_scale(normal, vec2_dot(v, normal));
    return vec2_sub(v, vec2_scale(across, 2));
}

Vec2 vec2_slide(Vec2 v, Vec2 normal) {
    Vec2 across = vec2_scale(normal, vec2_dot(v, normal));
    return vec2_sub(v, across);
}

Vec2 vec2_clamp(Vec2 v, Vec2 min, Vec2 max) {
    float x = fminf(fmaxf(v.x, min.x), max.x);
    float y = fminf(fmaxf(v.y, min.y), max.y);
    return vec2(x, y);
}

static float wrap(float value, float size) {
    float rest = fmodf(value, size);
    if (rest < 0) rest += size;
    return rest < size ? rest : 0; // a tiny negative rounds up to size
}

Vec2 vec2_wrap(Vec2 v, Vec2 size) {
    return vec2(wrap(v.x, size.x), wrap(v.y, size.y));
}
