// PNG files, through libpng. Without it, each call says what is missing.
#ifndef FILES_PNG_H
#define FILES_PNG_H

#include "runtime/base/image.h"
#include "runtime/console/picture.h"

#include <stdio.h>

bool png_available(const char *path, LoadError *error);

// The screen without its border, each pixel scale by scale.
void png_write(FILE *out, const Picture *picture, int scale);

Image png_decode(const char *path, Bytes file, LoadError *error);

// The sheet in memory, indexed in the palette there, so that it keeps its numbers.
void png_write_sheet(FILE *out, const uint8_t *ram);

#endif
