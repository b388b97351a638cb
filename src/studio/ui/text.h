// Draws, measures and wraps UTF-8 text.
#ifndef UI_TEXT_H
#define UI_TEXT_H

#include "studio/ui/ui.h"

#define ICON_RIGHT "\u25B6"
#define ICON_LEFT "\u25C0"
#define ICON_DOWN "\u25BC"
#define ICON_TICK "\u2713"
#define ICON_DOT "\u25CF"

// Each is a typeface at a size. The last three are monospace.
typedef enum {
    NORMAL,
    STRONG,
    PROSE,
    SUBTITLE,
    TITLE,
    HUGE_TITLE,
    SMALL_MONO,
    MONO,
    LARGE_MONO
} UiFont;

enum { SMALL_MONO_W = 5 };    // a character of MONO is CELL_W wide
enum { MAX_PROSE_LINE = 75 }; // characters; a longer line is hard to read

TextSlice character_at(TextSlice text, int offset);
int character_count(const char *text);

int line_height(UiFont font);
int text_width(const Ui *ui, const char *text, UiFont font);

// Draws one line with its top left at a point, and returns the x at which it ends.
int ui_text(Ui *ui, Point at, TextSlice text, Color color, UiFont font);

// Draws one line at the left of a box, halfway down, and returns the x at which it ends. A text
// that is too long is cut short with an ellipsis.
int ui_label(Ui *ui, Rect box, const char *text, Color color, UiFont font);
void ui_centred_label(Ui *ui, Rect box, const char *text, Color color, UiFont font);

// Draws a label at the right of a row, and cuts that part off the row.
void ui_label_at_right(Ui *ui, Rect *row, const char *text, Color color, UiFont font);

// Wraps a text to a box's width, and returns its height. The second only measures it.
int ui_paragraph(Ui *ui, Rect box, const char *text, Color color, UiFont font);
int paragraph_height(const Ui *ui, int width, const char *text, UiFont font);

typedef struct {
    UiFont font;
    Color color;
    int tag; // for ui_tag; else 0
} TextLook;

// Text whose font and colour may change from one character to the next.
typedef struct {
    const char *text;
    TextLook base;         // its font sets the baseline and the height of the lines
    const TextLook *looks; // one for each byte; NULL gives them all the base
    int paragraph_gap;     // added after each line feed
} RichText;

int ui_rich_text(Ui *ui, Rect box, const RichText *rich);
int rich_text_height(const Ui *ui, int width, const RichText *rich);

#endif
