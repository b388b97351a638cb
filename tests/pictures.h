// Reading PNG files, to compare pictures.
#ifndef TESTS_PICTURES_H
#define TESTS_PICTURES_H

#include "runtime/console/picture.h"

// Fails the test unless the file is 240 by 136 times the scale. Valid until the next call.
const Picture *picture_of_png(const char *path, int scale);

int pixels_differing(const Picture *one, const Picture *other);

#endif
