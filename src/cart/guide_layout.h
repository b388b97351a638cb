// What the guides remember between calls. It is part of each snapshot.
#ifndef CART_GUIDE_LAYOUT_H
#define CART_GUIDE_LAYOUT_H

enum { GUIDE_KEYS_SIZE = 128 };

typedef struct {
    char keys[GUIDE_KEYS_SIZE]; // those of the last caption, for a host that shows them itself
} GuideLayout;

#endif
