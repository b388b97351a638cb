// A cart of your own. Change something, and it goes on from where it was.
#include "cart.h"

// All that changes lives here, so that the console can rewind it.
static struct { int frame; } state;

// The console calls this 60 times a second.
static void tic(void) {
    state.frame++;
    cls(2);
    print("Your game goes here", 68, 64);
}

CART(state, .title = "My cart", .tic = tic);
