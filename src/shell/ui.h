// The shell's text, boxes, buttons and sliders. Each is drawn and asked about in one call. Places
// are in units of `zoom` pixels, so that 1280 by 720 of them fit a large window.
#ifndef SHELL_UI_H
#define SHELL_UI_H

#include "desktop/window.h"

enum { CELL_W = 7, CELL_H = 13, LINE_H = 15, BUTTON_H = 22, GAP = 6, BAR_W = 4 };

// The font's icons.
#define ICON_RIGHT "\1"
#define ICON_LEFT "\2"
#define ICON_PAUSE "\3"
#define ICON_TICK "\4"
#define ICON_UP "\5"
#define ICON_DOWN "\6"
#define ICON_DOT "\7"

// 0xRRGGBB; a top byte makes it that much see-through.
typedef uint32_t Color;
enum {
    INK = 0xE6EEDC,
    DIM = 0xA29CB4,
    FAINT = 0x645C7C,
    ACCENT = 0xF2A040,
    GOOD = 0x8FD14F,
    BAD = 0xF0706E,
    BLUE = 0x86A8F4,
    CYAN = 0x74D0D8,
    YELLOW = 0xE4DE70,
    PAGE = 0x1D1727,
    PANEL = 0x282136,
    RAISED = 0x3A3150,
    DEEP = 0x140F1C,
};

static inline Color faded(Color color, int clear) {
    return color | (Color)clear << 24;
}

typedef struct {
    SDL_Renderer *renderer;
    SDL_Texture *glyphs;
    int zoom, width, height;
    SDL_Point pointer, pressed_at;
    bool moved, clicked; // since the last picture
    bool held;
    int wheel;
    bool blocked; // something lies over what is being drawn
    SDL_Rect clip;
} Ui;

void ui_open(Ui *ui, SDL_Renderer *renderer);

// Starts a picture of that many pixels.
void ui_begin(Ui *ui, SDL_Point size);

// From units to pixels.
SDL_Rect ui_pixels(const Ui *ui, SDL_Rect box);

// NULL for the whole window. The pointer counts only inside it.
void ui_clip(Ui *ui, const SDL_Rect *box);

// Cuts a strip off one side of a box, and gives it.
SDL_Rect cut_top(SDL_Rect *box, int size);
SDL_Rect cut_bottom(SDL_Rect *box, int size);
SDL_Rect cut_left(SDL_Rect *box, int size);
SDL_Rect cut_right(SDL_Rect *box, int size);
SDL_Rect inset(SDL_Rect box, int x, int y);

void ui_box(Ui *ui, SDL_Rect box, Color color);
void ui_rounded(Ui *ui, SDL_Rect box, Color color);
void ui_frame(Ui *ui, SDL_Rect box, int thickness, Color color);
void ui_line(Ui *ui, SDL_Point from, SDL_Point to, int thickness, Color color);

// size magnifies the font. Each gives the x at which further text would go.
int ui_letters(Ui *ui, int x, int y, TextSlice text, Color color, int size);
int ui_text(Ui *ui, int x, int y, const char *text, Color color, int size);
int text_width(const char *text, int size);

// The length of the part of a text that fills a line, broken after a space if it can be.
int wrap_length(const char *text, int columns);

// Wraps a text within a box's width, and gives its height. With no ui it only measures.
int ui_paragraph(Ui *ui, SDL_Rect box, const char *text, Color color, int size);

bool ui_hovers(const Ui *ui, SDL_Rect box);
bool ui_clicks(const Ui *ui, SDL_Rect box);

// A button at the left of a row, which it shortens. key may be NULL.
int button_width(const char *label, const char *key_name);
bool ui_button(Ui *ui, SDL_Rect *row, const char *label, const char *key_name, bool is_on);

// A bar filled to a share of 0 to 1. True while it is dragged, with the share at the pointer.
bool ui_slider(Ui *ui, SDL_Rect box, float *share, Color color);

// Follows the wheel, keeps *scroll within the content's height, and draws a bar at the right.
void ui_scroll(Ui *ui, SDL_Rect box, int content, int *scroll);

#endif
