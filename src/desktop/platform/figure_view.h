// Shows a picture with its figure in a window.
#ifndef PLATFORM_FIGURE_VIEW_H
#define PLATFORM_FIGURE_VIEW_H

#include "desktop/platform/graphics.h"
#include "studio/figure/figure.h"

// The view is in pixels, and a whole number of times as large as the console's screen.
void figure_draw(Graphics *graphics, Rect view, const Picture *picture, const Figure *figure);

#endif
