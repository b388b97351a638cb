// For a game that changes its map as it is played. cart.h does not include this header, so that a
// cart with a `map_restore` of its own keeps compiling:
//
//     #include "cart/map.h"
#ifndef CART_MAP_H
#define CART_MAP_H

#include "runtime/cart/site.h"

#pragma GCC visibility push(default)

// Undoes every mset: the whole map is again as it was drawn.
void cart_map_restore(void);
#define map_restore() CART_CALL(cart_map_restore())

#pragma GCC visibility pop

#endif
