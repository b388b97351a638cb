// NAME.font: the glyphs of the console's two fonts and of the shell's.
#ifndef FORMATS_FONT_FILE_H
#define FORMATS_FONT_FILE_H

#include "runtime/base/text.h"

#include <stdint.h>

enum { FONT_GLYPHS = 128, GLYPH_ROWS = 16 };

typedef struct {
    int cell_width, cell_height;
    uint8_t rows[FONT_GLYPHS][GLYPH_ROWS]; // the lowest bit is leftmost
} Font;

// Fills a font that is all zeros, and reports through the reader.
void load_font(TextReader *reader, Font *font);

#endif
