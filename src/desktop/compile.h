// Compiles a C cart with the user's `cc` and loads it. The cart calls into this program.
#ifndef DESKTOP_COMPILE_H
#define DESKTOP_COMPILE_H

#include "cart/cart.h"

// path is a .c file or a folder of them. All that the compiler says goes to the error stream; on
// failure the error holds its first complaint. Close *library with dlclose.
const Cart *compile_cart(const char *path, void **library, LoadError *error);

#endif
