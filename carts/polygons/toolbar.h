// The buttons above and below the yard, the keys and pad buttons that do the
// same, and the help screen.
#ifndef POLYGONS_TOOLBAR_H
#define POLYGONS_TOOLBAR_H

#include "yard.h"

typedef struct {
    int sides;  // of the next polygon
    bool fixed; // likewise
    bool help;
    int focus;      // the button that a pad presses
    bool using_pad; // so the focus is shown
} Toolbar;

typedef struct {
    int forward, turn; // -1, 0 or 1; turn is clockwise
} Steering;

Toolbar polygons_toolbar_start(void);

// Does what the player asks this frame, except for driving, which it gives.
Steering polygons_toolbar_update(Toolbar *toolbar, Yard *yard);

void polygons_toolbar_draw(const Toolbar *toolbar, const Yard *yard);

#endif
