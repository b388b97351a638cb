// The carts that are built into the program. tools/embed.sh writes the table.
#ifndef CART_BUILT_IN_H
#define CART_BUILT_IN_H

#include "runtime/base/embedded.h"
#include "runtime/cart/cart.h"

typedef struct {
    const char *name;
    const char *source; // the path of its main file
    const Cart *cart;
} BuiltIn;

// In the order of the course, ending with an entry of NULLs.
extern const BuiltIn *const BUILT_INS;

// In any letter case; NULL if there is none.
const BuiltIn *built_in_named(const char *name);

// The one whose name takes the fewest edits to reach.
const BuiltIn *built_in_nearest(const char *name);

// Whether an embedded file is a built-in cart's main file, or lies in a folder of the cart's name.
bool built_in_owns(const BuiltIn *built_in, const char *path);

#endif
