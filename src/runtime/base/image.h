// A decoded picture file.
#ifndef BASE_IMAGE_H
#define BASE_IMAGE_H

#include "runtime/base/bytes.h"

// No picture that we read is larger each way.
enum { IMAGE_LIMIT = 4096 };

// Red, green, blue and alpha bytes in new memory; NULL if the file could not be decoded.
typedef struct {
    uint8_t *rgba;
    int width, height;

    // An indexed picture also has a byte for each pixel, in the same block of memory as `rgba`, and
    // its first 16 colours.
    const uint8_t *indexes;
    uint8_t palette[16 * 3];
    int palette_size;
} Image;

#endif
