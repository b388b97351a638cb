// Draws source code: coloured, with line numbers, a selection, and marks on some of its lines.
#ifndef CODE_CODE_VIEW_H
#define CODE_CODE_VIEW_H

#include "desktop/screens/code/code_editor.h"

enum { MAX_LINE_MARKS = 32 };

typedef enum { MARK_OF_STEP, MARK_OF_CALL, MARK_OF_WARNING, MARK_OF_ERROR } LineMarkKind;

typedef struct {
    LineMarkKind kind;
    int first, last; // lines, from 1
    TextSlice text;  // shown beside the line; may be empty
} LineMark;

typedef struct {
    const CodeEditor *editor;
    int first_column; // the leftmost column in view
    bool shows_cursor;
    LineMark marks[MAX_LINE_MARKS]; // later ones lie over earlier ones
    int mark_count;
    const bool
        *is_new; // for each of its first `new_count` lines, whether the lesson before lacks it
    int new_count;
    int folded_above, folded_below; // how many lines at each end are left out
    UiCallback on_pointer;          // its region's box has the text's first cell at its top left
} CodeView;

// Returns where the cursor is. Its scroll is named by the document's path, and a line is LINE_H
// high.
Point code_view_draw(const CodeView *view, Ui *ui, Rect box);

// The width of the line numbers in a box of some width.
int code_view_gutter(const CodeEditor *editor, int width);

// Some lines of C, with nothing around them.
void code_draw_snippet(Ui *ui, Point at, TextSlice code);

#endif
