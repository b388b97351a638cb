// The shapes and widths of characters. They come from Inter and JetBrains Mono through
// stb_truetype, or, in a build that lacks one of those, from the console's own font.
#ifndef PLATFORM_TYPEFACES_H
#define PLATFORM_TYPEFACES_H

#include "studio/ui/graphics.h"

typedef struct {
    Rect box;          // in pixels, from the pen's position on the baseline
    uint8_t *coverage; // 0 to 255 for each pixel of the box, in new memory
} GlyphBitmap;

// `code` is a Unicode code point. The pen lies `shift` pixels, from 0 to 1, right of a whole pixel.
GlyphBitmap glyph_bitmap(SizedFont font, int code, float shift);

// How many pixels the pen moves on after a character.
float glyph_advance(SizedFont font, int code);

#endif
