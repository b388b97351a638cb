// Buttons, sliders and badges.
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "studio/ui/text.h"

typedef struct {
    const char *label;
    const char *key; // shown after the label; may be NULL
    bool is_on;
    UiCallback callback;
    const char *name; // of its region; else that is the label
} Button;

int button_width(const Ui *ui, Button button);

// A button at the left or the right of a row, which it shortens. One that does not fit is left out.
void ui_button(Ui *ui, Rect *row, Button button);
void ui_button_at_right(Ui *ui, Rect *row, Button button);

// A bar filled to a share of 0 to 1. Its handler gets the share at the pointer.
void ui_slider(Ui *ui, Rect box, const char *name, float share, Color color, UiCallback callback);

// A tag at the right of a row, which it shortens.
void ui_badge(Ui *ui, Rect *row, const char *text, Color color);

#endif
