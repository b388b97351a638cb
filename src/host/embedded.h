// What is built into the program: the carts, their sources and assets, and the headers that a C
// cart needs. tools/embed.sh writes the tables.
#ifndef HOST_EMBEDDED_H
#define HOST_EMBEDDED_H

#include "cart/bytes.h"
#include "cart/cart.h"

typedef struct {
    const char *path; // as in the source tree
    Bytes bytes;
} EmbeddedFile;

typedef struct {
    const char *name;
    const char *source; // the path of its main file
    const Cart *cart;
} BuiltIn;

// Each ends with an entry of NULLs.
extern const EmbeddedFile EMBEDDED_FILES[];
extern const BuiltIn BUILT_INS[];

Bytes embedded_file(const char *path);

// In any letter case; NULL if there is none.
const BuiltIn *built_in_named(const char *name);

// The one whose name takes the fewest edits to reach.
const BuiltIn *built_in_nearest(const char *name);

#endif
