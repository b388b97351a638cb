// Facings: which picture of a sprite strip shows a direction. It takes three
// steps: degrees, then the facing, then the picture's place in the strip.
#ifndef TOOLBOX_FACING_H
#define TOOLBOX_FACING_H

#include "vec2.h"

#include <stdbool.h>

// The two strips of Dune II The Maker.
enum {
    FACING_UNIT_COUNT = 8,    // pictures, turning counter-clockwise
    FACING_UNIT_OFFSET = 2,   // the picture that faces up
    FACING_ROCKET_COUNT = 16, // pictures, turning clockwise
    FACING_ROCKET_OFFSET = 0,
};

// The direction from one point to another: degrees in [0, 360),
// clockwise from up; 0 if they are the same point.
float facing_degrees(Vec2 from, Vec2 to);

// The nearest of count evenly spaced facings, in [0, count): 0 is up and
// they go clockwise. Degrees may be of any size; half way goes clockwise.
// NaN, infinity and a count below 1 give 0.
int facing_from_degrees(float degrees, int count);

// The same for an angle in radians.
int facing_from_angle(float angle, int count);

// The angle that a facing stands for: radians in [0, 2 pi).
float facing_angle(int facing, int count);

// Where a facing's picture is, in [0, count), in a strip whose picture
// number offset faces up and whose pictures turn clockwise or not from left
// to right. Any facing and offset will do; a count below 1 gives 0.
int facing_draw_index(int facing, int count, int offset, bool clockwise);

// facing_draw_index for the two strips above.
int facing_unit_index(int facing);
int facing_rocket_index(int facing);

#endif
