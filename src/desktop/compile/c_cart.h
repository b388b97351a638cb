// Carts that are compiled from C with the user's compiler and loaded into this program, which they
// then call into. The path is a .c file or a folder of them.
#ifndef COMPILE_C_CART_H
#define COMPILE_C_CART_H

#include "runtime/cart/kind.h"

extern const CartKind C_CARTS;

#endif
