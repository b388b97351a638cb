// Animated GIFs, through giflib, written as they grow. A GIF cannot show 60 pictures a second, so
// it gets every second frame.
#ifndef OUTPUTS_GIF_H
#define OUTPUTS_GIF_H

#include "runtime/base/image.h"
#include "runtime/console/picture.h"

#include <stdio.h>

typedef struct Gif Gif;

// Without giflib, says what is missing.
bool gif_available(const char *path, LoadError *error);

// Failure to write shows on the stream.
Gif *gif_open(FILE *out, int scale);
void gif_add(Gif *gif, const Picture *picture);
void gif_close(Gif *gif);

// The first picture of a GIF file.
Image gif_decode(const char *path, Bytes file, LoadError *error);

#endif
