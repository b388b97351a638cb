#include "facing.h"

#include "angle.h"

#include <math.h>

// The remainder, always in [0, count). C's % alone can be negative.
static int modulo(long long number, int count) {
    if (count < 1) return 0;
    return (int)((number % count + count) % count);
}

float facing_degrees(Vec2 from, Vec2 to) {
    Vec2 v = vec2_sub(to, from);
    if (v.x == 0 && v.y == 0) return 0;
    double turn = atan2(v.x, -v.y) * 180 / PI;
    float degrees = (float)(turn < 0 ? turn + 360 : turn);
    // An angle just short of a full turn can round up to it: that is 0.
    return degrees > 0 && degrees < 360 ? degrees : 0;
}

int facing_from_degrees(float degrees, int count) {
    if (!isfinite(degrees)) return 0;
    double sectors = fmod(degrees, 360) * count / 360;
    return modulo((long long)floor(sectors + 0.5), count);
}

int facing_from_angle(float angle, int count) {
    return facing_from_degrees(angle_wrap(angle) * 180.0 / PI, count);
}

float facing_angle(int facing, int count) {
    if (count < 1) return 0;
    return angle_wrap(2 * PI * modulo(facing, count) / count);
}

int facing_draw_index(int facing, int count, int offset, bool clockwise) {
    long long steps = facing;
    return modulo(clockwise ? offset + steps : offset - steps, count);
}

int facing_unit_index(int facing) {
    return facing_draw_index(facing, FACING_UNIT_COUNT, FACING_UNIT_OFFSET,
                             false);
}

int facing_rocket_index(int facing) {
    return facing_draw_index(facing, FACING_ROCKET_COUNT,
                             FACING_ROCKET_OFFSET, true);
}
