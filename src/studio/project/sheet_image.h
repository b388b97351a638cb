// Turns a picture into sprites that look like it.
#ifndef PROJECT_SHEET_IMAGE_H
#define PROJECT_SHEET_IMAGE_H

#include "runtime/base/image.h"

bool is_png(Bytes file);

// Whether a file is a PNG with the proportions of the screen, and at least its size.
bool png_is_screenshot(const char *path);

// Decodes a PNG file, and refuses one that is larger than the sprite sheet.
Image sheet_image_decode(const char *path, Bytes file, LoadError *error);

// Puts an image into the sheet in the console's memory, where it must fit, and changes those
// colours of the palette that the rest of the sheet does not use. Gives the number of the image's
// colours that found no place, and were merged with others.
//
// An indexed image keeps its numbers, unless it is drawn in DB16 or Sweetie 16 and so has theirs.
// Any other colour gets the number of the nearest one that is free. A see-through pixel gets 0.
int sheet_image_paste(Image image, uint8_t *ram, int left, int top);

// Both at once, for a whole sheet. Gives that number, or -1 with an error.
int sheet_image_load(const char *path, Bytes file, uint8_t *ram, LoadError *error);

#endif
