// A kind of cart that is not C, as the host is told of it.
#ifndef CART_KIND_H
#define CART_KIND_H

#include "base/bytes.h"
#include "cart/cart.h"

typedef struct {
    const char *endings; // of its files, such as ".lua .tic"
    // Makes a cart of a file's bytes without touching the machine. If the cart names its own
    // saves, *save_name is set, and lasts as long as the cart.
    const Cart *(*load)(const char *path, Bytes file, const char **save_name, LoadError *error);
    void (*unload)(const Cart *cart);
    // The code that the inspector shows.
    const char *(*source)(const Cart *cart);
} CartKind;

#endif
