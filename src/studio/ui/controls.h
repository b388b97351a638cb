// Buttons, sliders, badges and one-line text fields.
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "studio/ui/text.h"

// A key that went down, with what was held.
typedef struct {
    SDL_Keycode key; // by its letter, not its place
    bool ctrl, shift, is_repeat;
} KeyPress;

typedef struct {
    const char *label;
    const char *key; // shown after the label; may be NULL
    bool is_on;
    UiCallback callback;
    const char *name; // of its region; else that is the label
} Button;

int button_width(const Ui *ui, Button button);

// A button at the left or the right of a row, which it shortens. One that does not fit is left out.
void ui_button(Ui *ui, SDL_Rect *row, Button button);
void ui_button_at_right(Ui *ui, SDL_Rect *row, Button button);

// A bar filled to a share of 0 to 1. Its handler gets the share at the pointer.
void ui_slider(Ui *ui, SDL_Rect box, const char *name, float share, Color color,
               UiCallback callback);

// A tag at the right of a row, which it shortens.
void ui_badge(Ui *ui, SDL_Rect *row, const char *text, Color color);

enum { FIELD_SIZE = 256 };

// Text that is typed and rubbed out at its end.
typedef struct {
    char text[FIELD_SIZE];
    bool is_selected; // so that typing replaces it
} Field;

void field_type(Field *field, const char *text);

// Takes Backspace and pasting. False for any other key.
bool field_handle_key(Field *field, KeyPress press);
void ui_field(Ui *ui, SDL_Rect box, const Field *field);

#endif
