// A one-line text field. Text is typed and deleted at its end.
#ifndef SCREENS_FIELD_H
#define SCREENS_FIELD_H

#include "studio/ui/controls.h"

enum { FIELD_SIZE = 256 };

typedef struct {
    char text[FIELD_SIZE];
    bool is_selected;           // all of the text is selected, so that typing replaces it
    char undo_text[FIELD_SIZE]; // the text before the last change
} Field;

void field_type(Field *field, const char *text);

// Handles Backspace, and Ctrl with A, C, X, V or Z. Returns false for any other key.
bool field_handle_key(Field *field, KeyPress press);
void field_draw(const Field *field, Ui *ui, Rect box);

#endif
