// Rows of buttons and steppers for an editor's commands, each showing its key, and the other bits
// of layout that the editors share.
#ifndef EDITORS_TOOLBAR_H
#define EDITORS_TOOLBAR_H

#include "studio/editors/asset_pane.h"

enum { TOOLBAR_H = BUTTON_H + 4, LABEL_H = 20, MARGIN = 12 };

typedef struct {
    const AssetPane *pane;
    Ui *ui;
    Rect *box; // when a row is full, the next is cut from the top of this
    Rect row;
    bool hides_keys;
} Toolbar;

// A phone that is held upright has no room for an editor's parts side by side.
static inline bool is_narrow(Rect box) {
    return box.w < 480;
}

// Cuts an editor's side column off its box: from the right, or in a narrow box from the bottom.
Rect cut_side_column(Rect *box, int width, int height_if_narrow);

Toolbar toolbar_begin(const AssetPane *pane, Ui *ui, Rect *box);

// Adds a button for each labelled command that has a function. The nth is lit if bit n is set.
void toolbar_buttons(Toolbar *bar, CommandFunction *run, unsigned lit);

// Adds a value between two arrows, for two commands in a row with the values -1 and 1.
// With Shift an arrow steps by ten, and dragging the value
// sideways steps it too. Spaces before the value keep room for longer ones.
void toolbar_stepper(Toolbar *bar, CommandFunction *run, const char *value);
void toolbar_label(Toolbar *bar, const char *text);
void toolbar_gap(Toolbar *bar);

// Which of its region's equal columns the pointer is in, or is nearest to.
int column_at(const UiEvent *event, int columns);

#endif
