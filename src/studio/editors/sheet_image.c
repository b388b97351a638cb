#include "studio/editors/sheet_image.h"

#include "runtime/console/console.h"
#include "runtime/console/sheet.h"

enum { HALF_OPAQUE = 128 };

int64_t image_to_sheet(Image image, const uint8_t *colors, uint8_t *ram, int left, int top) {
    int64_t error = 0;
    for (int i = 0; i < image.width * image.height; i++) {
        const uint8_t *rgba = image.rgba + 4 * i;
        int color = rgba[3] < HALF_OPAQUE ? 0 : palette_nearest(colors, rgba, &error);
        nibble_set(ram + RAM_SPRITES, sheet_nibble(left + i % image.width, top + i / image.width),
                   color);
    }
    return error;
}
