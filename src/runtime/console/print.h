// Text, from the fonts in memory or from the sprite sheet. Both calls give the widest line's width.
#ifndef CONSOLE_PRINT_H
#define CONSOLE_PRINT_H

#include "runtime/console/spans.h"

typedef struct {
    int scale;
    bool fixed;         // every glyph advances by the cell's width, instead of by its own
    bool second;        // the small font, or the sheet's second 128 glyphs
    bool utf8;          // a character beyond ASCII is one question mark, not a glyph for each byte
    int color;          // of a font's glyphs; it skips the palette map
    KeySet keys;        // of the sheet's glyphs
    int cell_w, cell_h; // likewise
} TextStyle;

int draw_text(const Canvas *canvas, const char *text, int x, int y, const TextStyle *style);
int draw_sprite_text(const Canvas *canvas, const char *text, int x, int y, const TextStyle *style);

#endif
