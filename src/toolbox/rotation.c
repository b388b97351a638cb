#include "rotation.h"

#include <math.h>

Complex complex_from_angle(float angle) {
    double cosine = cos(angle);
    double sine = sin(angle);
    return (Complex){cosine, sine};
}

float complex_angle(Complex rotation) {
    double cosine = rotation.re;
    double sine = rotation.im;
    return (float)atan2(sine, cosine);
}

Complex complex_mul(Complex a, Complex b) {
    float re = a.re * b.re - a.im * b.im;
    float im = a.re * b.im + a.im * b.re;
    return (Complex){re, im};
}

Vec2 complex_rotate(Complex rotation, Vec2 v) {
    Complex turned = complex_mul(rotation, (Complex){v.x, v.y});
    return vec2(turned.re, turned.im);
}

Complex complex_conjugate(Complex rotation) {
    return (Complex){rotation.re, -rotation.im};
}

Complex complex_normalize(Complex rotation) {
    float length = vec2_length(vec2(rotation.re, rotation.im));
    if (length == 0) return (Complex){1, 0};
    return (Complex){rotation.re / length, rotation.im / length};
}
