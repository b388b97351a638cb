#include "runtime/cart/built_in.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

const BuiltIn *built_in_named(const char *name) {
    for (const BuiltIn *cart = BUILT_INS; cart->name; cart++) {
        if (strcasecmp(cart->name, name) == 0) return cart;
    }
    return NULL;
}

// The fewest letters to insert, remove or change to turn one text into a cart's name.
static int edit_distance(const char *typed_name, const char *name) {
    int row[64];
    int length = (int)strnlen(name, COUNT(row) - 1);
    for (int i = 0; i <= length; i++) row[i] = i;
    for (; *typed_name; typed_name++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int changed = diagonal + (tolower((unsigned char)*typed_name) != name[i - 1]);
            int inserted = 1 + min_int(row[i], row[i - 1]);
            diagonal = row[i];
            row[i] = min_int(changed, inserted);
        }
    }
    return row[length];
}

const BuiltIn *built_in_nearest(const char *name) {
    const BuiltIn *nearest = BUILT_INS;
    int min_distance = INT_MAX;
    for (const BuiltIn *cart = BUILT_INS; cart->name; cart++) {
        int distance = starts_with(cart->name, name) ? 0 : edit_distance(name, cart->name);
        if (distance >= min_distance) continue;
        nearest = cart;
        min_distance = distance;
    }
    return nearest;
}

bool built_in_owns(const BuiltIn *built_in, const char *path) {
    const char *below_top = strchr(path, '/') + 1;
    return strcmp(path, built_in->source) == 0 ||
           (starts_with(below_top, built_in->name) && below_top[strlen(built_in->name)] == '/');
}
