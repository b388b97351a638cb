// TIC-80's own carts, as one more kind of cart.
#ifndef LUA_LUA_CART_H
#define LUA_LUA_CART_H

#include "runtime/cart/kind.h"
#include "runtime/lua/cartridge.h"

extern const CartKind LUA_CARTS;

// Adds a loaded cart to a buffer as a plain .tic file.
void lua_cart_write(const CartCode *code, Buffer *out);

#endif
