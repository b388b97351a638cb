// Finds the shape that a pointer is on.
#ifndef FIGURE_PICKING_H
#define FIGURE_PICKING_H

#include "runtime/cart/guide_shapes.h"

// The shape whose ink is nearest to a place on the screen, within `reach` pixels; else NULL. Of
// two that are equally near it is the upper one. Squared paper does not count.
const GuideShape *shape_at(const GuideShapes *shapes, Vec2 place, float reach);

#endif
