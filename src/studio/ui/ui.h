// The shell's drawing, and how the pointer finds what was drawn.
//
// Drawing changes nothing but the Ui. A widget leaves a region behind: a name, a box and a handler.
// Later, when the pointer does something there, the handler is called, and that is where things
// change. Places are in units of `zoom` pixels, so that the layout grows with the window.
#ifndef UI_UI_H
#define UI_UI_H

#include "runtime/base/bytes.h"

#include <SDL.h>

typedef struct Shell Shell;

enum { CELL_W = 7, CELL_H = 13, LINE_H = 15, BUTTON_H = 22, GAP = 6, BAR_W = 4 };
enum { MAX_REGIONS = 512, MAX_SCROLLS = 32, MAX_FONTS = 6, REGION_NAME = 48 };

// 0xRRGGBB; a top byte makes it that much see-through.
typedef uint32_t Color;
enum {
    INK = 0xE6EEDC,
    DIM = 0xA29CB4,
    FAINT = 0x645C7C,
    ACCENT = 0xF2A040,
    GOOD = 0x8FD14F,
    BAD = 0xF0706E,
    SKY = 0x86A8F4,
    AQUA = 0x74D0D8,
    LEMON = 0xE4DE70,
    PAGE = 0x1D1727,
    PANEL = 0x282136,
    RAISED = 0x3A3150,
    DEEP = 0x140F1C,
};

static inline Color faded(Color color, int clear) {
    return color | (Color)clear << 24;
}

typedef enum { UI_PRESS = 1, UI_DRAG = 2, UI_RELEASE = 4, UI_HOVER = 8, UI_WHEEL = 16 } UiEventKind;

typedef struct {
    UiEventKind kind;
    int value;    // the region's
    SDL_Rect box; // likewise
    SDL_Point at; // the pointer, from the box's top left
    float share;  // how far across the box that is, from 0 to 1
    int wheel;    // notches; away is positive
    int clicks;   // 2 in a double click
    int button;   // SDL_BUTTON_LEFT and its kin
} UiEvent;

typedef void UiHandler(Shell *shell, const UiEvent *event);

// What a widget does: a handler, and a number that tells it which of several widgets this is.
typedef struct {
    UiHandler *handler;
    int value;
} UiCallback;

typedef struct {
    char name[REGION_NAME];
    SDL_Rect box, visible;
    int kinds; // of event that it takes
    UiCallback callback;
    int scroll; // the scroll that it works, plus 1; else 0
} Region;

// How far some content is scrolled. It is known by a name.
typedef struct {
    uint64_t name_hash;
    int offset, content;
    int wanted_top, wanted_bottom; // to be brought into view, unless they are equal
} Scroll;

// The glyphs at one size, which is a cell's width in pixels.
typedef struct {
    int size;
    SDL_Texture *glyphs;
} SizedFont;

typedef struct {
    SDL_Renderer *renderer;
    float zoom;
    int width, height;
    SDL_Rect clip;
    SDL_Rect cart_view; // where the cart's screen is, in pixels; empty if it is not shown
    SizedFont fonts[MAX_FONTS];
    int fonts_made;

    SDL_Point pointer;
    Region regions[MAX_REGIONS]; // later ones lie over earlier ones
    int region_count;
    Region dragged; // the one that was pressed, while the button is down; else it has no kinds
    int dragging_button;
    Scroll scrolls[MAX_SCROLLS];
    int scrolls_made;
} Ui;

void ui_open(Ui *ui, SDL_Renderer *renderer);

// Starts a picture of that many pixels, with a cell that is that many pixels wide.
void ui_begin(Ui *ui, SDL_Point size, int cell_pixels);

// Between units and pixels.
SDL_Rect ui_pixels(const Ui *ui, SDL_Rect box);
SDL_Rect ui_units(const Ui *ui, SDL_Rect pixels);

// Narrows the clip to a box, and gives the one to go back to. The pointer counts only inside it.
SDL_Rect ui_clip(Ui *ui, SDL_Rect box);
void ui_unclip(Ui *ui, SDL_Rect before);

// Cuts a strip off one side of a box, and gives it. No size comes out negative.
SDL_Rect cut_top(SDL_Rect *box, int size);
SDL_Rect cut_bottom(SDL_Rect *box, int size);
SDL_Rect cut_left(SDL_Rect *box, int size);
SDL_Rect cut_right(SDL_Rect *box, int size);
SDL_Rect inset(SDL_Rect box, int x, int y);

void ui_box(Ui *ui, SDL_Rect box, Color color);
void ui_rounded(Ui *ui, SDL_Rect box, Color color);
void ui_frame(Ui *ui, SDL_Rect box, int thickness, Color color);

// Fills a box with a picture of 0xRRGGBB pixels.
void ui_image(Ui *ui, SDL_Rect box, const uint32_t *pixels, int width, int height);

// These two take pixels, not units.
void ui_pixel_box(Ui *ui, SDL_Rect pixels, Color color);
void ui_pixel_line(Ui *ui, SDL_FPoint from, SDL_FPoint to, int thickness, Color color);

// ---- regions.c

// With no handler it only keeps the pointer from what lies beneath.
Region *ui_region(Ui *ui, SDL_Rect box, const char *name, int kinds, UiCallback callback);

// The topmost one of that name that shows, or NULL.
const Region *ui_find(const Ui *ui, const char *name);
void ui_forget_regions(Ui *ui);

bool ui_hovers(const Ui *ui, SDL_Rect box);

// Hands on what the pointer did at ui->pointer. Only kind, wheel, clicks and button are given.
// False if no region took it.
bool ui_dispatch(Ui *ui, Shell *shell, UiEvent event);

// Makes a box scroll over content of that height, draws its bar, and gives the offset.
int ui_scroll(Ui *ui, const char *name, SDL_Rect box, int content);
void ui_scroll_by(Ui *ui, const char *name, int change);
int ui_scroll_offset(Ui *ui, const char *name);

// Brings a part of the content into view when it is next drawn.
void ui_scroll_to(Ui *ui, const char *name, int top, int bottom);

#endif
