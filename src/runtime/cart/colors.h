// Names for the 16 colours of the default palette, DB16. cart.h does not include this header, so
// that a cart with a RED of its own keeps compiling:
//
//     #include "cart/colors.h"
#ifndef CART_COLORS_H
#define CART_COLORS_H

enum {
    BLACK,  // 0
    PLUM,   // 1
    NAVY,   // 2
    SLATE,  // 3
    BROWN,  // 4
    FOREST, // 5
    RED,    // 6
    GREY,   // 7
    BLUE,   // 8
    ORANGE, // 9
    SILVER, // 10
    GREEN,  // 11
    PEACH,  // 12
    CYAN,   // 13
    YELLOW, // 14
    WHITE,  // 15
};

#endif
