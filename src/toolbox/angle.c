#include "angle.h"

#include <math.h>

float angle_wrap(double angle) {
    double rest = fmod(angle, 2 * PI);
    float wrapped = (float)(rest < 0 ? rest + 2 * PI : rest);
    // An angle just short of a full turn can round up to it: that is 0.
    return wrapped > 0 && wrapped < 2 * PI ? wrapped : 0;
}

float angle_add(float angle, float change) {
    return angle_wrap((double)angle + change);
}

float angle_to(Vec2 from, Vec2 to) {
    return vec2_angle(vec2_sub(to, from));
}

float angle_diff(float from, float to) {
    double turn = fmod((double)to - from, 2 * PI);
    if (turn > PI) turn -= 2 * PI; // the other way round is shorter
    if (turn < -PI) turn += 2 * PI;
    return (float)turn;
}

int angle_dir(float from, float to) {
    float turn = angle_diff(from, to);
    if (fabsf(turn) < 0.00001f) return 0;
    return turn > 0 ? 1 : -1;
}

float angle_toward(float from, float to, float step) {
    float turn = angle_diff(from, to);
    if (fabsf(turn) <= step) return angle_wrap(to);
    return angle_add(from, turn > 0 ? step : -step);
}
