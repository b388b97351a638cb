// Rows of buttons and steppers for an editor's commands, each showing its key, and the other bits
// of layout that the editors share.
#ifndef EDITORS_TOOLBAR_H
#define EDITORS_TOOLBAR_H

#include "studio/editors/asset_pane.h"

enum { TOOLBAR_H = BUTTON_H + 4, LABEL_H = 20, MARGIN = 12 };

typedef struct {
    const AssetPane *pane;
    Ui *ui;
    SDL_Rect *box; // from whose top it takes another row whenever one is full
    SDL_Rect row;
    bool hides_keys;
} Toolbar;

Toolbar toolbar_begin(const AssetPane *pane, Ui *ui, SDL_Rect *box);
void toolbar_button(Toolbar *bar, const char *command, bool is_on);

// A name, and a value between two arrows. With Shift an arrow steps by ten, and dragging the value
// sideways steps it too. Spaces before the value keep room for longer ones.
void toolbar_stepper(Toolbar *bar, const char *command, const char *value);
void toolbar_label(Toolbar *bar, const char *text);
void toolbar_gap(Toolbar *bar);

// A button for each of some commands in a row, which is on if its bit is.
void toolbar_switches(Toolbar *bar, const char *first_command, int count, unsigned bits);

// Text in the middle of a small cell.
void draw_centred(Ui *ui, SDL_Rect box, const char *text, Color color);

// Which of its region's equal columns the pointer is in, or is nearest to.
int column_at(const UiEvent *event, int columns);

#endif
