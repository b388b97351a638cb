// TIC-80's own carts, as one more kind of cart.
#ifndef LUA_CART_H
#define LUA_CART_H

#include "cart/kind.h"

extern const CartKind LUA_CARTS;

#endif
