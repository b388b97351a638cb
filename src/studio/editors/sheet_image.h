// Converts a picture to the sprite sheet's colours.
#ifndef EDITORS_SHEET_IMAGE_H
#define EDITORS_SHEET_IMAGE_H

#include "runtime/base/image.h"

// Puts an image into the sheet, where it must fit. Each pixel gets the nearest colour of a palette,
// and a transparent one gets 0. Returns the sum of the colours' errors.
int64_t image_to_sheet(Image image, const uint8_t *colors, uint8_t *ram, int left, int top);

#endif
