// PNG files, through libpng. Without it, each call says what is missing.
#ifndef DESKTOP_PNG_H
#define DESKTOP_PNG_H

#include "base/text.h"
#include "console/picture.h"

#include <stdio.h>

bool png_available(const char *path, LoadError *error);

// The screen without its border, each pixel scale by scale. Failure shows on the stream.
void png_write(FILE *out, const Picture *picture, int scale);

// A sprite sheet as the text of a .sprites file, in new memory. Each pixel gets the nearest colour
// of whichever named palette fits the sheet best, and a see-through one gets 0. A screenshot gives
// NULL without an error.
char *png_read_as_sprites(const char *path, LoadError *error);

#endif
