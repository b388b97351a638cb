// The pane that shows the running cart's source and, if that is the user's, edits it.
#ifndef CODE_CODE_PANE_H
#define CODE_CODE_PANE_H

#include "desktop/screens/code/code_editor.h"
#include "desktop/screens/field.h"
#include "desktop/screens/shell.h"
#include "studio/project/outline.h"

enum { MAX_COMPLETIONS = 8, MAX_NEW_LINES = 400, MAX_PICKS = 200 };

// The last three have a list to pick from.
typedef enum {
    NO_PROMPT,
    FIND_PROMPT,
    LINE_PROMPT,
    FILE_PROMPT,
    SYMBOL_PROMPT,
    SEARCH_PROMPT
} Prompt;

typedef struct {
    const Document *document; // NULL for a new file
    int line;                 // from 1; 0 leaves the cursor where it is
    int start, length;        // of the bytes to select, if any
    char label[160], detail[64];
} Pick;

// All zeros is empty.
typedef struct {
    CodeEditor *editors; // one for each document of code
    int count, current;
    bool has_focus; // keys go to the code, and not to the cart
    int first_column;

    // A task opens with only its functions showing, until anything outside them is looked at.
    bool is_unfolded;
    int folded_above, folded_below; // lines

    Prompt prompt;
    Field field;
    Field replacement;
    bool is_replacing; // typing goes to the replacement
    bool found_nothing;
    Pick picks[MAX_PICKS];
    int pick_count, chosen_pick;

    Outline outline; // as the code was when it was last loaded, or when a name was last looked for

    char completions[MAX_COMPLETIONS][NAME_SIZE];
    int completion_count, chosen_completion;
    bool completes_field;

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

// Shows the line that the session's problem or failure names, and gives the code the keys.
void code_pane_show_problem(Shell *shell);

// These are for the pane's other files. Lines count from 1, and 0 leaves the cursor where it is.
void code_pane_set_focus(Shell *shell, bool to_code);
void code_pane_go_to(Shell *shell, const Document *document, int line);
void code_pane_select(Shell *shell, int start, int end);

// ---- code_prompt.c

// The prompt that a key opens, or NO_PROMPT.
Prompt prompt_of_key(KeyPress press);
void prompt_open(Shell *shell, Prompt prompt);
bool prompt_handle_key(Shell *shell, KeyPress press);
void prompt_handle_text(Shell *shell, const char *text);

// A list to pick from goes over the foot of the code's box.
void prompt_draw(const CodePane *pane, Ui *ui, Rect box, Rect code);

// ---- code_picker.c

void picker_list(Shell *shell);
void picker_move(Shell *shell, int step);
void picker_accept(Shell *shell);
void picker_draw(const CodePane *pane, Ui *ui, Rect box);

// ---- code_completion.c

// Lists the names that the word before the cursor could become: the console's, and the cart's own.
// After a dot they are fields.
void completions_find(Shell *shell);

// Handles the keys that choose a completion while any are listed. Returns false for other keys.
bool completions_handle_key(CodePane *pane, KeyPress press);
void completions_accept(CodePane *pane);
void completions_draw(const CodePane *pane, Ui *ui, Point cursor, Rect within);

#endif
