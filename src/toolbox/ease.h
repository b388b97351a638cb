// Numbers between two ends: clamping, blending and easing. toolbox.h leaves
// this header out, because many games have a clamp or a lerp of their own:
//
//     #include "toolbox/ease.h"
#ifndef TOOLBOX_EASE_H
#define TOOLBOX_EASE_H

// value, kept from low to high. NaN gives low. If low is above high, the
// result is high.
static inline float clamp(float value, float low, float high) {
    float raised = value > low ? value : low;
    return raised < high ? raised : high;
}

// The number a share t of the way from a (t = 0) to b (t = 1). Any other t
// goes on beyond the ends.
static inline float lerp(float a, float b, float t) {
    return a + (b - a) * t;
}

// An easing turns the share of the time that has passed, 0 to 1, into the
// share of the way to have gone, 0 to 1. Clamp t first if it may leave that
// range.

// Starts from rest and arrives at full speed.
static inline float ease_in(float t) {
    return t * t;
}

// Starts at full speed and comes to rest.
static inline float ease_out(float t) {
    return t * (2 - t);
}

// Starts from rest and comes to rest; also known as smoothstep. It is the
// same as lerp(ease_in(t), ease_out(t), t).
static inline float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

#endif
