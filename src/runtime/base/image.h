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
} Image;

#endif
