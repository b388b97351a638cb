// Buttons, sliders and badges.
#ifndef UI_CONTROLS_H
#define UI_CONTROLS_H

#include "studio/ui/text.h"

typedef struct {
    const char *label;
    const char *key; // shown after the label; may be NULL
    bool is_on;
    UiCallback callback;
    const char *name; // its region's name; NULL uses the label
} Button;

int button_width(const Ui *ui, Button button);

// Each draws a button at one end of a row, and cuts that part off the row. One that does not fit is
// left out.
void ui_button(Ui *ui, Rect *row, Button button);
void ui_button_at_right(Ui *ui, Rect *row, Button button);

// Draws a bar that is filled to a share of 0 to 1. Its handler gets the share at the pointer.
void ui_slider(Ui *ui, Rect box, const char *name, float share, Color color, UiCallback callback);

// Draws a tag at the right of a row, and cuts that part off the row.
void ui_badge(Ui *ui, Rect *row, const char *text, Color color);

#endif
