// PNG files, through libpng. Without it, each call says what is missing.
#ifndef FILES_PNG_H
#define FILES_PNG_H

#include "runtime/base/image.h"
#include "runtime/console/picture.h"

#include <stdio.h>

bool png_available(const char *path, LoadError *error);

// Writes an image. Failure shows on the stream.
void png_write_pixels(FILE *out, Image image, bool has_alpha);

// The screen without its border, each pixel scale by scale.
void png_write(FILE *out, const Picture *picture, int scale);

bool is_png(Bytes file);
Image png_decode(const char *path, Bytes file, LoadError *error);

// Whether a file is a PNG with the proportions of the screen, and at least its size.
bool png_is_screenshot(const char *path);

// Like png_decode, but it refuses a picture that is larger than the sprite sheet.
Image png_decode_sheet(const char *path, Bytes file, LoadError *error);

// Reads a whole sheet, in whichever named palette fits it best.
bool png_read_sheet(const char *path, Bytes file, uint8_t *ram, LoadError *error);

// The sheet in memory, in the palette there.
void png_write_sheet(FILE *out, const uint8_t *ram);

#endif
