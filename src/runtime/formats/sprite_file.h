// NAME.sprites: grids of pixels, and optionally map rows, flags and a palette. docs/assets.md
// describes the format.
#ifndef FORMATS_SPRITE_FILE_H
#define FORMATS_SPRITE_FILE_H

#include "runtime/base/text.h"

#include <stdint.h>

// How each colour is written.
#define PIXEL_DIGITS ".123456789abcdef"

// Reads into the console's memory. It reports through the reader, and may have written a part when
// it fails.
void load_sprites(TextReader *reader, uint8_t *ram);

#endif
