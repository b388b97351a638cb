// Helps a finger, a mouse and the keyboard to hold a cart's handles. All of it ends as ordinary
// mouse input: a press on the handle's very pixel, and moves from there.
#ifndef SESSION_HANDLES_H
#define SESSION_HANDLES_H

#include "runtime/cart/machine.h"

typedef struct {
    float reach; // pixels within which a press takes a handle; the host may widen it for a finger
    int chosen;  // the handle that the arrow keys move, counted from 1; else 0

    enum { DRAG_NONE, DRAG_BY_POINTER, DRAG_BY_KEYS } drag;
    int frames;   // that it has lasted
    Vec2 offset;  // from the pointer to the handle; for the keys, from where the drag began
    Vec2 start;   // where the handle was then
    Input before; // the last frame's, as the devices gave it
} Handles;

// The number, from 1, of the handle that a press at a place would take; else 0.
int handles_near(const Handles *handles, const Machine *machine, Vec2 place);

// Changes what the devices gave into the input that the cart gets. H chooses the next handle for
// the keyboard, unless the cart reads that key. Gives true while a handle is being dragged.
bool handles_adjust(Handles *handles, const Machine *machine, Input *input);

#endif
