#include "runtime/console/print.h"

#include "runtime/console/sheet.h"

enum { GLYPH_BYTES = 8, CELL_SIZE_GLYPH = 127 };

// Draws a glyph at the pen, and gives its columns that hold anything, a bit each.
typedef unsigned DrawGlyph(const Canvas *canvas, int glyph, int x, int y, const TextStyle *style);

// The empty columns that are left out before a glyph.
static inline int trimmed(unsigned columns, const TextStyle *style) {
    return style->fixed || !columns ? 0 : __builtin_ctz(columns);
}

static inline unsigned draw_font_glyph(const Canvas *canvas, int glyph, int x, int y,
                                       const TextStyle *style) {
    uint64_t bits;
    memcpy(&bits, canvas->ram + RAM_FONT + glyph * GLYPH_BYTES, GLYPH_BYTES);
    uint64_t rows = bits | bits >> 32;
    rows |= rows >> 16;
    unsigned columns = (rows | rows >> 8) & 0xFF;
    if (bits)
        span_glyph(canvas, bits >> trimmed(columns, style), x, y, style->scale, style->color & 15);
    return columns;
}

static unsigned draw_sheet_glyph(const Canvas *canvas, int glyph, int x, int y,
                                 const TextStyle *style) {
    const Sheet sheet = sheet_of(canvas->ram);
    Tile tile;
    sheet_read(&sheet, (256 + glyph / 16 * 16) * sheet.pages + glyph % 16, &tile);
    unsigned columns = tile_columns(&tile, style->keys);
    int left = clamp_far(x - (int64_t)trimmed(columns, style) * style->scale);
    span_tile(canvas, &tile, left, y, style->scale, style->keys);
    return columns;
}

// gap is the advance of a fixed or empty glyph.
static inline int lay_out(const Canvas *canvas, const char *text, int x, int y,
                          const TextStyle *style, int gap, int line_height, DrawGlyph *draw) {
    int pen = x, widest = x;
    for (; *text; text++) {
        int code = (uint8_t)*text;
        if (code == '\n') {
            if (pen > widest) widest = pen;
            pen = x;
            y = clamp_far(y + (int64_t)line_height * style->scale);
            continue;
        }
        if (code >= 0x80 && style->utf8) {
            if (code < 0xC0) continue; // the rest of a character
            code = '?';
        }
        unsigned columns = draw(canvas, (code + 128 * style->second) & 255, pen, y, style);
        int advance = gap;
        if (columns && !style->fixed)
            advance = 33 - __builtin_clz(columns) - __builtin_ctz(columns);
        pen = clamp_far(pen + (int64_t)advance * style->scale);
    }
    return (pen > widest ? pen : widest) - x;
}

int draw_text(const Canvas *canvas, const char *text, int x, int y, const TextStyle *style) {
    const uint8_t *cell =
        canvas->ram + RAM_FONT + style->second * FONT_BYTES + CELL_SIZE_GLYPH * GLYPH_BYTES;
    int gap = style->fixed ? cell[0] : cell[0] - 2;
    return lay_out(canvas, text, x, y, style, gap, cell[1], draw_font_glyph);
}

int draw_sprite_text(const Canvas *canvas, const char *text, int x, int y, const TextStyle *style) {
    return lay_out(canvas, text, x, y, style, style->cell_w, style->cell_h, draw_sheet_glyph);
}
