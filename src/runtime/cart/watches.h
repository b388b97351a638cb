// Numbers that a cart shows by name: its watches, and the readouts of the guides.
#ifndef CART_WATCHES_H
#define CART_WATCHES_H

#include "runtime/cart/settings.h"

enum { MAX_WATCHES = 64 };

typedef struct {
    char name[NAME_SIZE];
    double value;
    bool is_set;         // in this frame
    int color, decimals; // of a readout
    bool is_hidden;      // a guide_note, which is not printed
} Watch;

// A name keeps its place for the whole run.
typedef struct {
    Watch items[MAX_WATCHES];
    int count;
} Watches;

// Sets one for this frame. It fails the running cart if there is no room.
Watch *watches_set(Watches *watches, const char *name, double value);

// The one of that name that is set in this frame, or NULL.
const Watch *watches_find(const Watches *watches, const char *name);

// Marks all as not set, for a new frame.
void watches_unset(Watches *watches);

#endif
