// What the console needs to know of a cart's shared library, once that is loaded.
#ifndef COMPILE_LIBRARY_H
#define COMPILE_LIBRARY_H

#include "runtime/cart/module.h"

typedef struct {
    CartModule module; // first, so that a pointer to it is one to the whole
    char *base;        // the address that it was loaded at
    CartMemory text;   // the pages that hold its machine code
    Bytes file;
    Bytes line_table; // a part of that
} Library;

// Fills one that is all zeros, for the library that holds this Cart. Its file must still be there.
// On macOS only the text is found, so a cart there uses libc's heap and its writes go unchecked.
void library_inspect(Library *library, const Cart *cart);
void library_free(Library *library);

#endif
