// The shell's text. Its font has cells of equal width, and can be drawn at any size.
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include "studio/ui/ui.h"

// The font's icons.
#define ICON_RIGHT "\1"
#define ICON_LEFT "\2"
#define ICON_PAUSE "\3"
#define ICON_TICK "\4"
#define ICON_UP "\5"
#define ICON_DOWN "\6"
#define ICON_DOT "\7"

// A size is about the width of a cell, in units.
typedef enum { NORMAL = CELL_W, PROSE = 8, TITLE = 11, LARGE = 14, HUGE_TITLE = 21 } TextSize;

// Each gives the x at which further text would go.
int ui_sized_text(Ui *ui, Point at, TextSlice text, Color color, TextSize size);
int ui_text(Ui *ui, int x, int y, const char *text, Color color);

// Text at the left of a box and in the middle of its height, cut short with dots if it is too long.
int ui_label(Ui *ui, Rect box, const char *text, Color color, TextSize size);

// One character of UTF-8 in one of the cells that follow a place.
void ui_cell(Ui *ui, Point at, int column, const char *character, Color color, TextSize size);

// Digits in a narrow font of their own, ending at `right`, for where room is short.
enum { NARROW_DIGIT_W = 5 };
void ui_narrow_number(Ui *ui, int right, int y, int number, Color color);

int text_cells(const char *text);
int text_width(const Ui *ui, const char *text, TextSize size);
int line_height(TextSize size);

// How many cells fit in a width.
int ui_columns(const Ui *ui, int width, TextSize size);

// The length of the part of a text that fills a line, broken after a space if it can be.
int wrap_length(const char *text, int columns);

// Wraps a text within a box's width, and gives its height. The second only measures.
int ui_paragraph(Ui *ui, Rect box, const char *text, Color color, TextSize size);
int paragraph_height(const Ui *ui, int width, const char *text, TextSize size);

// A character of UTF-8 takes one cell, however many bytes it has.
static inline bool starts_a_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

#endif
