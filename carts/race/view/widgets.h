// Text, panels and menus, for the pad, the keyboard and the mouse alike.
#ifndef RACE_WIDGETS_H
#define RACE_WIDGETS_H

#include "art.h"

enum { BUTTONS_PER_PAD = 8 }; // from one player's button to the same one of the next

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align; // where a text goes from its x
typedef enum { SMALL_TEXT, NORMAL_TEXT, BIG_TEXT } TextSize;

// Each gives the width in pixels. The second has a dark outline, to stand over the track.
int race_text(const char *text, float x, float y, int color, TextSize size, Align align);
int race_outlined(const char *text, float x, float y, int color, TextSize size, Align align);

// These texts last as format's do.
const char *race_shortened(const char *text, int width, TextSize size);
const char *race_capital(const char *word);
const char *race_clock(double seconds); // 13.10 or 1:02.35; dashes for 0
const char *race_ordinal(int place);

void race_panel(int x, int y, int w, int h);

// A chequered bar across the top, and a line of small type across the bottom.
void race_heading(const char *title);
void race_footer(const char *hint);

// Chooses the hint that suits the device. A touch screen has only the arrows, Z, X, A and S.
const char *race_hint(const char *for_keys, const char *for_touch);
bool race_is_on_touch_screen(void);

// Slanting stripes that drift along, to stand behind panels.
void race_backdrop(int frame);

// From any player. A button that repeats fires again while it is held.
bool race_anyone_presses(int button, bool repeats);
bool race_confirms(void);
bool race_goes_back(void);

// A menu is drawn and worked in one pass: begin it, add its rows, end it. A long one scrolls.
typedef struct {
    int chosen;
    int scroll;           // rows that are hidden above
    int mouse_x, mouse_y; // a mouse that lies still chooses nothing
    int takes_input;      // not on its first frame, whose press belongs to the screen before

    // While rows are being added.
    int x, y, w, rows;
    int mouse_moved;
} RaceMenu;

enum { ROW_HEIGHT = 9, VISIBLE_ROWS = 11 };

void race_menu_begin(RaceMenu *menu, int x, int y, int w);

// True if it was pressed.
bool race_menu_button(RaceMenu *menu, const char *label);

// Shows a value, and gives -1 or 1 if it is to change.
int race_menu_choice(RaceMenu *menu, const char *label, const char *value);

// The number after any change; it wraps round.
int race_menu_number(RaceMenu *menu, const char *label, int value, int low, int high);
bool race_menu_switch(RaceMenu *menu, const char *label, bool is_on);

// Whether the row just added is the chosen one.
static inline bool race_menu_is_at(const RaceMenu *menu) {
    return menu->chosen == menu->rows - 1;
}

void race_menu_end(RaceMenu *menu);

// Begins a menu in a panel of its own in the middle of the screen.
void race_dialog(RaceMenu *menu, const char *title, int rows);

#endif
