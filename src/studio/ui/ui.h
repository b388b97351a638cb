// Draws the user interface, and finds what the pointer is on.
//
// Drawing changes nothing but the Ui. A widget leaves a region behind: a name, a box and a handler.
// Later, when the pointer does something there, the handler is called, and that is where things
// change. Positions are in units of `zoom` pixels, so that the layout grows with the window.
#ifndef UI_UI_H
#define UI_UI_H

#include "runtime/base/bytes.h"
#include "studio/ui/graphics.h"
#include "studio/ui/input.h"
#include "toolbox/vec2.h"

// A character of code is CELL_W wide, and a line of code or of ordinary text is LINE_H high.
enum { CELL_W = 7, LINE_H = 16, BUTTON_H = 22, GAP = 6, BAR_W = 4 };
enum { MAX_REGIONS = 512, MAX_SCROLLS = 32, REGION_NAME = 48 };

enum {
    INK = 0xECEAE4,
    DIM = 0xABA5BD,
    FAINT = 0x6E6688,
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

// Transparency runs from 0 for opaque to 255 for invisible.
static inline Color faded(Color color, int transparency) {
    return color | (Color)transparency << 24;
}

typedef void UiHandler(void *context, const UiEvent *event);

// What a widget does: a handler, and a number that tells it which of several widgets this is.
typedef struct {
    UiHandler *handler;
    int value;
} UiCallback;

typedef struct {
    char name[REGION_NAME];
    Rect box, visible;
    int kinds; // the kinds of event that it handles, combined with |
    UiCallback callback;
    void *context;
    int scroll; // 1 plus the index of the scroll that it moves; else 0
} Region;

// How far some content is scrolled, in units. A scroll is identified by its name.
typedef struct {
    uint64_t name_hash;
    int offset, content;
    int wanted_top, wanted_bottom; // this span is brought into view, unless it is empty
} Scroll;

typedef struct {
    Graphics *graphics;
    void *context; // for the handlers of the regions that are added from now on
    float zoom;
    int width, height;
    Rect clip;
    Rect cart_view;   // where the cart's screen is, in pixels; empty if it is not shown
    Rect text_cursor; // where typing goes; empty if nothing accepts text

    Point pointer;
    int pointed_tag, lit_tag;    // see ui_tag: in this frame so far, and in the last; 0 is none
    Region regions[MAX_REGIONS]; // later ones lie over earlier ones
    int region_count;
    Region dragged; // the region that is being pressed; else its `kinds` is 0
    PointerButton dragging_button;
    int grabbed_offset; // where in the scrolled content a finger came down
    Scroll scrolls[MAX_SCROLLS];
    int scrolls_made;
} Ui;

void ui_open(Ui *ui, Graphics *graphics, void *context);

// Starts a frame. `size` is in pixels, and `cell_pixels` is the width of a character of code.
void ui_begin(Ui *ui, Point size, int cell_pixels);

// These convert a box from units to pixels, and back.
Rect ui_pixels(const Ui *ui, Rect box);
Rect ui_units(const Ui *ui, Rect pixels);

// Narrows the clip to a box, and returns the one to restore. The pointer counts only inside it.
Rect ui_clip(Ui *ui, Rect box);
void ui_unclip(Ui *ui, Rect before);

void ui_box(Ui *ui, Rect box, Color color);

// The colour must be opaque. The second has half circles for ends, and is a circle if it is square.
void ui_rounded(Ui *ui, Rect box, Color color);
void ui_capsule(Ui *ui, Rect box, Color color);
void ui_frame(Ui *ui, Rect box, int thickness, Color color);

// Marks a box as one of several about the same thing. All with a tag are tinted while the pointer
// is on any of them.
void ui_tag(Ui *ui, Rect box, int tag, Color color);

// Fills a box with a picture of 0xRRGGBB pixels.
void ui_image(Ui *ui, Rect box, const uint32_t *pixels, int width, int height);

// The ends and the thickness are in pixels, not units.
void ui_pixel_line(Ui *ui, Vec2 from, Vec2 to, int thickness, Color color);

// ---- regions.c

// Adds a region, and returns it, or NULL if it is out of view. One with no handler only keeps
// the pointer from what lies beneath it.
Region *ui_region(Ui *ui, Rect box, const char *name, int kinds, UiCallback callback);

// The topmost visible region with that name, or NULL.
const Region *ui_find(const Ui *ui, const char *name);

// The box of the topmost region with that handler, as it was last drawn; empty if there is none.
Rect ui_box_of(const Ui *ui, UiHandler *handler);
void ui_forget_regions(Ui *ui);

bool ui_hovers(const Ui *ui, Rect box);

// Passes an event at ui->pointer to the region there. Returns false if there is none.
bool ui_dispatch(Ui *ui, UiEvent event);

// Makes a box scroll over content of that height, draws its bar, and returns the offset.
int ui_scroll(Ui *ui, const char *name, Rect box, int content);
void ui_scroll_by(Ui *ui, const char *name, int change);
int ui_scroll_offset(Ui *ui, const char *name);

// Brings a part of the content into view when it is next drawn.
void ui_scroll_to(Ui *ui, const char *name, int top, int bottom);

#endif
