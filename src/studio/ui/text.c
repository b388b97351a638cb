#include "studio/ui/text.h"

#include <math.h>
#include <string.h>

static int cell_pixels(const Ui *ui, TextSize size) {
    return (int)lroundf((float)size * ui->zoom);
}

// ---- Drawing

// Beyond ASCII there are only the curly quotes that compilers put around names.
static int glyph_for(const char *character) {
    if ((uint8_t)*character < 128) return *character;
    return starts_with(character, "\u2018") || starts_with(character, "\u2019") ? '\'' : '?';
}

void ui_cell(Ui *ui, Point at, int column, const char *character, Color color, TextSize size) {
    int code = glyph_for(character);
    if (code == ' ' || at.y >= ui->clip.y + ui->clip.h || at.y + 2 * (int)size < ui->clip.y) return;
    int cell = cell_pixels(ui, size);
    Rect origin = ui_pixels(ui, (Rect){at.x, at.y, 0, 0});
    graphics_glyph(ui->graphics, (Point){origin.x + column * cell, origin.y}, code, cell, color);
}

static int cells_width(const Ui *ui, int cells, TextSize size) {
    return (int)lroundf((float)(cells * cell_pixels(ui, size)) / ui->zoom);
}

int ui_sized_text(Ui *ui, Point at, TextSlice text, Color color, TextSize size) {
    int column = 0;
    for (int i = 0; i < text.length; i++) {
        if (starts_a_character(text.start[i]))
            ui_cell(ui, at, column++, text.start + i, color, size);
    }
    return at.x + cells_width(ui, column, size);
}

int ui_text(Ui *ui, int x, int y, const char *text, Color color) {
    return ui_sized_text(ui, (Point){x, y}, slice_of(text), color, NORMAL);
}

int ui_label(Ui *ui, Rect box, const char *text, Color color, TextSize size) {
    Point at = {box.x, box.y + (box.h - (CELL_H - 2) * (int)size / CELL_W) / 2};
    int columns = ui_columns(ui, box.w, size);
    if (text_cells(text) <= columns) return ui_sized_text(ui, at, slice_of(text), color, size);
    if (columns < 3) return box.x;
    at.x = ui_sized_text(ui, at, (TextSlice){text, columns - 2}, color, size);
    return ui_sized_text(ui, at, slice_of(".."), color, size);
}

void ui_narrow_number(Ui *ui, int right, int y, int number, Color color) {
    // Seven rows of four pixels, a hexadecimal digit each, from the top; the high bit is leftmost.
    static const uint32_t DIGITS[10] = {0x6999996, 0x2622227, 0x691248F, 0xE11611E, 0x359F111,
                                        0xF8E111E, 0x68E9996, 0xF122444, 0x6996996, 0x6997116};
    for (int x = right - NARROW_DIGIT_W; number > 0; number /= 10, x -= NARROW_DIGIT_W) {
        for (int bit = 0; bit < 28; bit++) {
            if (DIGITS[number % 10] >> (27 - bit) & 1)
                ui_box(ui, (Rect){x + bit % 4, y + 3 + bit / 4, 1, 1}, color);
        }
    }
}

// ---- Measuring and wrapping

int text_cells(const char *text) {
    int cells = 0;
    for (; *text; text++) cells += starts_a_character(*text);
    return cells;
}

int text_width(const Ui *ui, const char *text, TextSize size) {
    return cells_width(ui, text_cells(text), size);
}

int line_height(TextSize size) {
    return size == PROSE ? 19 : LINE_H * (int)size / CELL_W;
}

int ui_columns(const Ui *ui, int width, TextSize size) {
    return (int)(((float)width + 0.5f) * ui->zoom) / cell_pixels(ui, size);
}

int wrap_length(const char *text, int columns) {
    int after_space = 0;
    int length = 0;
    for (int cells = 0; text[length] && text[length] != '\n'; length++) {
        if (text[length] == ' ') after_space = length + 1;
        cells += starts_a_character(text[length]);
        if (cells > max_int(columns, 1)) return after_space ? after_space : length;
    }
    return length;
}

int paragraph_height(const Ui *ui, int width, const char *text, TextSize size) {
    int height = 0;
    for (; *text; height += line_height(size)) {
        text += wrap_length(text, ui_columns(ui, width, size));
        text += *text == '\n';
    }
    return height;
}

int ui_paragraph(Ui *ui, Rect box, const char *text, Color color, TextSize size) {
    int height = 0;
    for (; *text; height += line_height(size)) {
        int length = wrap_length(text, ui_columns(ui, box.w, size));
        ui_sized_text(ui, (Point){box.x, box.y + height}, (TextSlice){text, length}, color, size);
        text += length + (text[length] == '\n');
    }
    return height;
}
