#include "desktop/screens/code/code_editor.h"

#include "studio/lesson/c_source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *text_of(const CodeEditor *editor) {
    return editor->document->text.data;
}

static int length_of(const CodeEditor *editor) {
    return (int)editor->document->text.size;
}

// ---- Lines

static void add_line(CodeEditor *editor, int start, int token_start) {
    editor->lines = grow_array(editor->lines, editor->line_count, sizeof(CodeLine));
    editor->lines[editor->line_count++] = (CodeLine){start, token_start};
}

// Only comments and strings matter here, so all between them is skipped at once. That keeps a
// keystroke quick in a long file; the lines in view are coloured as they are drawn.
static void find_lines(CodeEditor *editor) {
    const char *text = text_of(editor);
    editor->line_count = 0;
    int first = (int)(skip_byte_order_mark(text) - text);
    add_line(editor, first, first);
    for (int at = first; text[at];) {
        at += (int)strcspn(text + at, editor->is_lua ? "\n\"'-[" : "\n\"'/");
        int end = at + next_token(text + at, editor->is_lua).text.length;
        for (int i = at; i < end; i++) {
            if (text[i] == '\n') add_line(editor, i + 1, i + 1 == end ? end : at);
        }
        at = end;
    }
    add_line(editor, length_of(editor), length_of(editor));
    editor->line_count--;
    editor->version = editor->document->version;
    editor->document->unchanged_prefix = length_of(editor);
}

int editor_line_at(const CodeEditor *editor, int place) {
    int low = 0;
    int high = editor->line_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (editor->lines[middle].start <= place) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

TextSlice editor_line(const CodeEditor *editor, int line) {
    TextSlice text = {text_of(editor) + editor->lines[line].start,
                      editor->lines[line + 1].start - editor->lines[line].start};
    if (text.length && text.start[text.length - 1] == '\n') text.length--;
    if (text.length && text.start[text.length - 1] == '\r') text.length--;
    return text;
}

int editor_width_at(const CodeEditor *editor, int place, int column) {
    const char *at = text_of(editor) + place;
    if (*at == '\r' || *at == '\n' || !starts_a_character(*at)) return 0;
    return *at == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
}

int editor_column_at(const CodeEditor *editor, int place) {
    int column = 0;
    for (int at = editor->lines[editor_line_at(editor, place)].start; at < place; at++)
        column += editor_width_at(editor, at, column);
    return column;
}

// ---- The selection

static int nearest_boundary(const CodeEditor *editor, int place) {
    const char *text = text_of(editor);
    place = clamp_int(place, editor->lines[0].start, length_of(editor));
    while (!starts_a_character(text[place])) place++;
    return place > 0 && text[place] == '\n' && text[place - 1] == '\r' ? place - 1 : place;
}

void editor_select(CodeEditor *editor, int anchor, int cursor) {
    editor->anchor = nearest_boundary(editor, anchor);
    editor->cursor = nearest_boundary(editor, cursor);
    editor->wanted_column = -1;
}

TextSlice editor_selection(const CodeEditor *editor) {
    return (TextSlice){text_of(editor) + min_int(editor->anchor, editor->cursor),
                       abs(editor->cursor - editor->anchor)};
}

TextSlice editor_word_before(const CodeEditor *editor) {
    const char *text = text_of(editor);
    int start = editor->cursor;
    while (start > 0 && (isalnum((unsigned char)text[start - 1]) || text[start - 1] == '_'))
        start--;
    return (TextSlice){text + start, editor->cursor - start};
}

bool editor_find(CodeEditor *editor, const char *text, int direction) {
    int length = (int)strlen(text);
    int places = length_of(editor) + 1;
    int from = min_int(editor->anchor, editor->cursor) + direction;
    for (int tried = 0; length && tried < places; tried++) {
        int at = wrap_int(from + (direction < 0 ? -tried : tried), places);
        if (strncasecmp(text_of(editor) + at, text, (size_t)length) != 0) continue;
        editor_select(editor, at, at + length);
        return true;
    }
    return false;
}

// ---- Changes

static void forget_changes_from(CodeEditor *editor, int index) {
    while (editor->change_count > index) {
        Change *change = &editor->changes[--editor->change_count];
        free(change->removed);
        free(change->inserted);
    }
    editor->changes_done = index;
}

static bool replace_in_document(CodeEditor *editor, int at, int removed, TextSlice inserted) {
    if (!document_replace(editor->document, at, removed, inserted)) return false;
    editor->changed_up_to = max_int(editor->changed_up_to - removed, at) + inserted.length;
    return true;
}

bool editor_replace(CodeEditor *editor, int at, int removed, TextSlice inserted) {
    if (editor->document->is_read_only || (!removed && !inserted.length)) return false;
    Change change = {at, copy_slice((TextSlice){text_of(editor) + at, removed}),
                     copy_slice(inserted), editor->joins_next && editor->changes_done > 0};
    if (!replace_in_document(editor, at, removed, slice_of(change.inserted))) {
        free(change.removed);
        free(change.inserted);
        return false;
    }
    forget_changes_from(editor, editor->changes_done);
    editor->changes = grow_array(editor->changes, editor->change_count, sizeof change);
    editor->changes[editor->change_count++] = change;
    editor->changes_done = editor->change_count;
    editor->joins_next = true;
    find_lines(editor);
    return true;
}

// Puts one of a change's two texts in place of the other, with the cursor after it.
static void apply(CodeEditor *editor, int at, const char *old, const char *text) {
    replace_in_document(editor, at, (int)strlen(old), slice_of(text));
    editor_select(editor, at + (int)strlen(text), at + (int)strlen(text));
}

void editor_undo(CodeEditor *editor, int direction) {
    for (bool goes_on = true; goes_on;) {
        int index = editor->changes_done - (direction < 0);
        if (index < 0 || index == editor->change_count) break;
        const Change *change = &editor->changes[index];
        if (direction < 0) apply(editor, change->at, change->inserted, change->removed);
        if (direction > 0) apply(editor, change->at, change->removed, change->inserted);
        editor->changes_done += direction;
        goes_on = editor->changes_done < editor->change_count &&
                  editor->changes[editor->changes_done].joins_previous;
    }
    find_lines(editor);
}

void editor_follow_document(CodeEditor *editor) {
    if (editor->version == editor->document->version) return;
    if (editor->document->unchanged_prefix < editor->changed_up_to) {
        forget_changes_from(editor, 0);
        editor->changed_up_to = 0;
    }
    find_lines(editor);
    editor_select(editor, editor->cursor, editor->cursor);
}

void editor_open(CodeEditor *editor, Document *document) {
    *editor = (CodeEditor){.document = document,
                           .is_lua = !has_ending(document->path, ".c .h"),
                           .page_lines = 1,
                           .typed_up_to = -1};
    find_lines(editor);
    editor_select(editor, 0, 0);
}

void editor_close(CodeEditor *editor) {
    forget_changes_from(editor, 0);
    free(editor->changes);
    free(editor->lines);
}
