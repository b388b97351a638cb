// A dot: the smallest program that draws something.
#include "cart.h"

static void tic(void) {
    int x = tweak("x", 120, 0, 239);
    int y = tweak("y", 68, 0, 135);
    int twin_x = x + 30;
    cls(2);
    guide_axes((Vec2){0, 0}, 1, 3); // squared paper
    circ(x, y, 8, 14);
    circ(twin_x, y, 4, 13);
    watch("twin_x", twin_x);
}

CART_STATELESS(.title = "A dot", .tic = tic);
