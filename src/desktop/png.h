// PNG files, through libpng. Without it, each call says what is missing.
#ifndef DESKTOP_PNG_H
#define DESKTOP_PNG_H

#include "base/image.h"
#include "console/picture.h"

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

// Reads a sprite sheet into memory. Each pixel gets the nearest colour of `colors`, or if that is
// NULL, of whichever named palette fits the sheet best. A see-through one gets 0.
bool png_read_sheet(const char *path, Bytes file, const uint8_t *colors, uint8_t *ram,
                    LoadError *error);

#endif
