// Angles: radians, clockwise from up. Every call takes angles of any size.
#ifndef TOOLBOX_ANGLE_H
#define TOOLBOX_ANGLE_H

#include "vec2.h"

#ifndef PI
#define PI 3.14159265358979323846 // half a turn
#endif

// The same direction in [0, 2 pi). NaN and infinity give 0.
float angle_wrap(double angle);

// angle + change, in [0, 2 pi).
float angle_add(float angle, float change);

// The direction from one point to another, in [0, 2 pi); 0 if they are the
// same point.
float angle_to(Vec2 from, Vec2 to);

// The shorter turn from one angle to another, in [-pi, pi].
float angle_diff(float from, float to);

// Which way that turn goes: +1 clockwise, -1 counter-clockwise, and 0 when
// the two are within 0.00001 of each other.
int angle_dir(float from, float to);

// Turns `from` toward `to`, the short way, by at most `step` (0 or more).
// The result is in [0, 2 pi). It stops exactly on its target, whereas adding
// angle_dir times a step would jitter around it.
float angle_toward(float from, float to, float step);

#endif
