// A rotation kept as a complex number of length 1: its cosine and its sine.
// Once made, it turns vectors and adds to others with no trigonometry, and
// it never needs wrapping.
#ifndef TOOLBOX_ROTATION_H
#define TOOLBOX_ROTATION_H

#include "vec2.h"

// {1, 0} is no turn; {0, 1} is a quarter turn clockwise.
typedef struct {
    float re; // the cosine
    float im; // the sine
} Complex;

// A clockwise turn by an angle in radians, of any size.
Complex complex_from_angle(float angle);

// How far it turns: radians in [-pi, pi], clockwise positive.
float complex_angle(Complex rotation);

// Both turns, one after the other: the angles add. Order does not matter.
Complex complex_mul(Complex a, Complex b);

// v, turned.
Vec2 complex_rotate(Complex rotation, Vec2 v);

// The opposite turn.
Complex complex_conjugate(Complex rotation);

// The same turn with length 1. Rounding slowly changes the length over a
// long run of complex_mul, and this undoes that. {0, 0} gives no turn.
Complex complex_normalize(Complex rotation);

#endif
