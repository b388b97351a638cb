// What the display shows: the video banks, shifted by their offsets, laid one over the other and
// coloured by their palettes.
#ifndef CONSOLE_PICTURE_H
#define CONSOLE_PICTURE_H

#include "runtime/console/console.h"

// The display is scanned in rows, with some of plain border above and below the screen.
enum { BORDER_ROWS = 4, SCAN_ROWS = SCREEN_HEIGHT + 2 * BORDER_ROWS };

typedef struct {
    uint32_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH]; // 0xFFRRGGBB
    uint32_t border[SCAN_ROWS];
} Picture;

// Halfway between two pixels.
static inline uint32_t pixel_mix(uint32_t one, uint32_t other) {
    return (one & other) + ((one ^ other) >> 1 & 0x7F7F7F);
}

// Scans out count rows, from a row in 0..SCAN_ROWS.
void picture_scan(Picture *picture, const Console *console, int first, int count);

#endif
