// Drawing guides: the arrows, arcs and captions that the lessons share. Part of cart.h.
#ifndef CART_GUIDES_H
#define CART_GUIDES_H

#include "cart/site.h"
#include "toolbox/vec2.h"

// A vector as an arrow from a point.
void cart_guide_arrow(Vec2 from, Vec2 vector, int color);
#define guide_arrow(...) CART_DRAW(cart_guide_arrow(__VA_ARGS__))

// Prints "name: value" on the next free line at the top left. The reader's formulas and challenges
// can use the number by that name, and show it in that colour.
void cart_readout(const char *name, double value, int color);
#define readout(...) CART_DRAW(cart_readout(__VA_ARGS__))

#endif
