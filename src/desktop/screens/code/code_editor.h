// Editing one document of code: its lines, the cursor, and undoing. Places are bytes of its text,
// and never lie within a character or between a carriage return and its line feed.
#ifndef CODE_CODE_EDITOR_H
#define CODE_CODE_EDITOR_H

#include "studio/storage/document.h"
#include "studio/ui/controls.h"

enum { TAB_WIDTH = 4 };

typedef struct {
    int start;
    int token_start; // where the comment or string that runs into it began; else its start
} CodeLine;

typedef struct {
    int at;
    char *removed, *inserted;
    bool joins_previous; // they are undone together
} Change;

typedef struct {
    Document *document;
    bool is_lua;
    CodeLine *lines; // with one more, which starts at the end
    int line_count;
    unsigned version; // the document's version when `lines` was made

    int cursor, anchor; // the selection lies between them
    int wanted_column;  // kept while the cursor moves up and down; negative if there is none
    int page_lines;

    Change *changes;
    int change_count, changes_done;
    int changed_up_to; // no change, done or undone, touches the text from this place on
    bool joins_next;   // the next change belongs to the same step
    int typed_up_to;   // where typing a word has got to, or -1
} CodeEditor;

void editor_open(CodeEditor *editor, Document *document);
void editor_close(CodeEditor *editor);

// Catches up with a document that something else has changed. That ends what can be undone, unless
// it lies behind all that was typed, as a Lua cart's sections do.
void editor_follow_document(CodeEditor *editor);

// Lines count from 0 here. A line's text is without its end.
int editor_line_at(const CodeEditor *editor, int place);
TextSlice editor_line(const CodeEditor *editor, int line);
int editor_column_at(const CodeEditor *editor, int place);

// How many columns the byte at a place fills, if it begins in that column.
int editor_width_at(const CodeEditor *editor, int place, int column);

TextSlice editor_selection(const CodeEditor *editor);
void editor_select(CodeEditor *editor, int anchor, int cursor);

// The part of a name that stands just before the cursor.
TextSlice editor_word_before(const CodeEditor *editor);

// Selects the next (1) or the previous (-1) place with a text, ignoring case and wrapping at the
// end. With 0 the present selection counts too. False if there is none.
bool editor_find(CodeEditor *editor, const char *text, int direction);

// One change, which can be undone. It joins the step before if `joins_next` is set, and sets that.
// Returns false if the document is read-only or would grow too large.
bool editor_replace(CodeEditor *editor, int at, int removed, TextSlice inserted);

// Undoes (-1) or redoes (1) a step.
void editor_undo(CodeEditor *editor, int direction);

// ---- code_keys.c

// Returns false if the editor has no use for the key. A read-only document is never changed.
bool editor_handle_key(CodeEditor *editor, KeyPress press);
void editor_type(CodeEditor *editor, const char *text);

// At a column and a line, which may be fractions. Two clicks select a word, and three a line.
void editor_click(CodeEditor *editor, Vec2 at, int clicks, bool extends);

#endif
