#include "host/embedded.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

Bytes embedded_file(const char *path) {
    const EmbeddedFile *file = EMBEDDED_FILES;
    while (file->path && strcmp(file->path, path) != 0) file++;
    return file->bytes;
}

const BuiltIn *built_in_named(const char *name) {
    for (const BuiltIn *cart = BUILT_INS; cart->name; cart++) {
        if (strcasecmp(cart->name, name) == 0) return cart;
    }
    return NULL;
}

// The fewest letters to insert, remove or change to turn one text into a cart's name.
static int edit_distance(const char *typed_name, const char *name) {
    int row[64], length = (int)strnlen(name, COUNT(row) - 1);
    for (int i = 0; i <= length; i++) row[i] = i;
    for (; *typed_name; typed_name++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int changed = diagonal + (tolower((unsigned char)*typed_name) != name[i - 1]);
            int inserted = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = changed < inserted ? changed : inserted;
        }
    }
    return row[length];
}

const BuiltIn *built_in_nearest(const char *name) {
    const BuiltIn *nearest = BUILT_INS;
    int least = INT_MAX;
    for (const BuiltIn *cart = BUILT_INS; cart->name; cart++) {
        int distance = starts_with(cart->name, name) ? 0 : edit_distance(name, cart->name);
        if (distance < least) nearest = cart, least = distance;
    }
    return nearest;
}
