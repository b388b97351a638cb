// Segments: straight lines with two ends, such as a wall or a finish line.
// Left and right are those of someone who stands at `from` and faces `to`.
#ifndef TOOLBOX_SEGMENT_H
#define TOOLBOX_SEGMENT_H

#include "vec2.h"

// The point of the segment from one end to the other that is nearest to a
// point. The ends may be equal.
Vec2 segment_nearest(Vec2 from, Vec2 to, Vec2 point);

// Whether a move of any length, from before to after, crosses the segment:
// +1 from its left to its right, -1 from its right to its left, else 0.
// A point exactly on the line counts as left of it, so a car that stops
// there crosses once, not twice. A segment with equal ends is never crossed.
int segment_crossing(Vec2 from, Vec2 to, Vec2 before, Vec2 after);

#endif
