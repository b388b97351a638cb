// Paints a picture and its figure into a host's pixels, with smooth edges. Text is left to the
// host.
#ifndef FIGURE_RASTER_H
#define FIGURE_RASTER_H

#include "studio/figure/figure.h"

typedef struct {
    uint32_t *pixels; // 0xRRGGBB
    int stride;       // pixels from one row to the next
    int zoom;         // it is this many times as wide and as high as the console's screen
} Raster;

void raster_draw_picture(Raster raster, const Picture *picture);
void raster_draw_figure(Raster raster, const Figure *figure);

#endif
