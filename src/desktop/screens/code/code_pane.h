// The pane that shows the running cart's source and, if that is the user's, edits it.
#ifndef CODE_CODE_PANE_H
#define CODE_CODE_PANE_H

#include "desktop/screens/code/code_editor.h"
#include "desktop/screens/field.h"
#include "desktop/screens/shell.h"

enum { MAX_COMPLETIONS = 8, MAX_NEW_LINES = 400 };

typedef enum { NO_PROMPT, FIND_PROMPT, LINE_PROMPT } Prompt;

// All zeros is empty.
typedef struct {
    CodeEditor *editors; // one for each document of code
    int count, current;
    bool has_focus; // keys go to the code, and not to the cart
    int first_column;

    Prompt prompt;
    Field field;
    bool found_nothing;

    char completions[MAX_COMPLETIONS][NAME_SIZE];
    int completion_count, chosen_completion;

    // What it has scrolled to already.
    uint64_t site_hash;
    unsigned reloads;
    int page;
    bool is_new[MAX_NEW_LINES]; // in the main file, since the lesson before
    int new_count;
} CodePane;

CodePane *code_pane_of(const Shell *shell);
void code_pane_free(CodePane *pane);

// Follows the session's documents, its lesson's step, and the place of a draw call or a problem.
void code_pane_update(Shell *shell);
void code_pane_draw(const Shell *shell, Ui *ui, Rect box);

// Focuses the pane, with the cursor at an exercise's placeholder if it has not been moved yet.
void code_pane_focus(Shell *shell);
bool code_pane_handle_key(Shell *shell, KeyPress press);
void code_pane_handle_text(Shell *shell, const char *text);
void code_pane_scroll(Shell *shell, int lines);

// ---- code_completion.c

// Lists the names that the word before the cursor could become: the console's, and the file's own.
void completions_find(CodePane *pane);

// Handles the keys that choose a completion while any are listed. Returns false for other keys.
bool completions_handle_key(CodePane *pane, KeyPress press);
void completions_accept(CodePane *pane);
void completions_draw(const CodePane *pane, Ui *ui, Point cursor, Rect within);

#endif
