// The Warm Wheels toolbox: the maths of a 2D game. Copy this folder into any
// C11 project, compile its .c files and link with -lm.
//
// Angles are radians: 0 is up and clockwise is positive, because y grows
// down. Small values go in and out by value. Nothing allocates, and there
// are no globals.
//
// A header that is not listed below has names that a game may well have too,
// such as clamp. Include it yourself if you want it.
#ifndef TOOLBOX_H
#define TOOLBOX_H

#include "angle.h"
#include "body.h"
#include "chain.h"
#include "circle.h"
#include "contact.h"
#include "cvvs.h"
#include "facing.h"
#include "grid.h"
#include "polygon.h"
#include "rotation.h"
#include "segment.h"
#include "vec2.h"

#endif
