// A cart's colours as lines and words need them. Each is 0xRRGGBB.
#ifndef FIGURE_COLOR_H
#define FIGURE_COLOR_H

#include <stdint.h>

// From one colour, at a share of 0, to the other, at 1.
uint32_t color_mix(uint32_t from, uint32_t to, float share);

// The same hue, made lighter or darker if need be, so that it can be read on a dark or a light
// page.
uint32_t color_on_dark(uint32_t color);
uint32_t color_on_light(uint32_t color);

#endif
