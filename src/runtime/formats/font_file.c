#include "runtime/formats/font_file.h"

// "from CODE" begins a band of glyphs; each line after it has one row of each, as a word.
void load_font(TextReader *reader, Font *font) {
    int first = 0, row = 0;
    while (text_next_line(reader)) {
        if (text_accept(reader, "cell")) {
            font->cell_width = text_integer(reader, "the width", 1, 8);
            font->cell_height = text_integer(reader, "the height", 1, GLYPH_ROWS);
        } else if (text_accept(reader, "from")) {
            first = text_integer(reader, "the code", 0, FONT_GLYPHS - 1);
            row = 0;
        } else {
            for (int code = first; text_more(reader); code++) {
                TextSlice word = text_slice(reader);
                if (code >= FONT_GLYPHS || row >= GLYPH_ROWS || word.length > 8) {
                    text_fail(reader, "a font has %d glyphs of at most 8 by %d", FONT_GLYPHS,
                              GLYPH_ROWS);
                    return;
                }
                for (int x = 0; x < word.length; x++)
                    font->rows[code][row] |= (word.start[x] != '.') << x;
            }
            row++;
        }
    }
}
