#include "studio/figure/color.h"

#include "runtime/base/numbers.h"

#include <stdbool.h>

// Relative luminances, from 0 to 1, that give a contrast of 4.5 on all of our pages and panels.
static const float DARKEST_ON_DARK = 0.31f, LIGHTEST_ON_LIGHT = 0.16f;
static const float STEP = 0.02f; // share of the way to white or black

uint32_t color_mix(uint32_t from, uint32_t to, float share) {
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float start = (float)(from >> shift & 255), end = (float)(to >> shift & 255);
        mixed |= (uint32_t)(start + (end - start) * share + 0.5f) << shift;
    }
    return mixed;
}

// Squaring is near enough to sRGB's curve.
static float luminance(uint32_t color) {
    float red = (float)(color >> 16 & 255), green = (float)(color >> 8 & 255);
    float blue = (float)(color & 255);
    return (0.2126f * red * red + 0.7152f * green * green + 0.0722f * blue * blue) / (255 * 255);
}

uint32_t color_on_dark(uint32_t color) {
    uint32_t lighter = color;
    for (int steps = 1; luminance(lighter) < DARKEST_ON_DARK; steps++)
        lighter = color_mix(color, 0xFFFFFF, STEP * (float)steps);
    return lighter;
}

// A pale colour that is only darkened turns grey, so most of its white is taken out first.
uint32_t color_on_light(uint32_t color) {
    int red = (int)(color >> 16 & 255), green = (int)(color >> 8 & 255), blue = (int)(color & 255);
    int least = min_int(min_int(red, green), blue), most = max_int(max_int(red, green), blue);
    bool is_grey = most - least < 40;
    uint32_t deep = color - (uint32_t)(is_grey ? 0 : least * 3 / 4) * 0x010101;
    uint32_t darker = deep;
    for (int steps = 1; luminance(darker) > LIGHTEST_ON_LIGHT; steps++)
        darker = color_mix(deep, 0, STEP * (float)steps);
    return darker;
}
