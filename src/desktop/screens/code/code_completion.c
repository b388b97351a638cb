// Completing a name as it is typed.
#include "desktop/screens/code/code_pane.h"

#include "studio/lesson/api_help.h"
#include "studio/lesson/c_source.h"

#include <ctype.h>

enum { MIN_TYPED = 2, NEARBY = 20000 }; // the file's own names come from within this many bytes

static void offer(CodePane *pane, TextSlice typed, TextSlice name) {
    bool fits = name.length > typed.length && name.length < NAME_SIZE &&
                strncmp(name.start, typed.start, (size_t)typed.length) == 0;
    for (int i = 0; fits && i < pane->completion_count; i++)
        fits = !slice_is(name, pane->completions[i]);
    if (fits && pane->completion_count < MAX_COMPLETIONS)
        SDL_snprintf(pane->completions[pane->completion_count++], NAME_SIZE, "%.*s", name.length,
                     name.start);
}

static bool in_name(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

void completions_find(CodePane *pane) {
    const CodeEditor *editor = &pane->editors[pane->current];
    const char *text = editor->document->text.data;
    TextSlice typed = editor_word_before(editor);
    pane->completion_count = pane->chosen_completion = 0;
    TextSlice line = editor_line(editor, editor_line_at(editor, editor->cursor));
    const char *comment = strstr(line.start, editor->is_lua ? "--" : "//");
    if (typed.length < MIN_TYPED || isdigit((unsigned char)*typed.start) ||
        in_name(text[editor->cursor]))
        return;
    if (comment && comment < typed.start) return;

    int end = min_int(editor->cursor + NEARBY, (int)editor->document->text.size);
    int at = editor->lines[editor_line_at(editor, editor->cursor - NEARBY)].token_start;
    for (Token token; at < end; at += token.text.length) {
        token = next_token(text + at, editor->is_lua);
        if (token.kind >= TOKEN_TYPE) offer(pane, typed, token.text);
    }
    for (const ApiEntry *entry = api_entries(editor->is_lua); entry->name; entry++)
        offer(pane, typed, slice_of(entry->name));
}

void completions_accept(CodePane *pane) {
    CodeEditor *editor = &pane->editors[pane->current];
    editor_type(editor,
                pane->completions[pane->chosen_completion] + editor_word_before(editor).length);
    pane->completion_count = 0;
}

bool completions_handle_key(CodePane *pane, KeyPress press) {
    if (pane->completion_count == 0 || press.shift || press.ctrl) return false;
    if (press.key == KEY_UP || press.key == KEY_DOWN) {
        pane->chosen_completion = wrap_int(pane->chosen_completion + (press.key == KEY_UP ? -1 : 1),
                                           pane->completion_count);
    } else if (press.key == KEY_TAB || (press.key == KEY_RETURN && pane->chosen_completion > 0)) {
        completions_accept(pane);
    } else if (press.key == KEY_ESCAPE) {
        pane->completion_count = 0;
    } else {
        return false;
    }
    return true;
}

static void on_completion(void *context, const UiEvent *event) {
    Shell *shell = context;
    code_pane_of(shell)->chosen_completion = event->value;
    completions_accept(code_pane_of(shell));
}

void completions_draw(const CodePane *pane, Ui *ui, Point cursor, Rect within) {
    if (pane->completion_count == 0) return;
    int columns = 0;
    for (int i = 0; i < pane->completion_count; i++)
        columns = max_int(columns, character_count(pane->completions[i]));
    Rect box = {cursor.x - editor_word_before(&pane->editors[pane->current]).length * CELL_W - 3,
                cursor.y + LINE_H + 1, (columns + 6) * CELL_W, pane->completion_count * LINE_H};
    box.x = min_int(box.x, within.x + within.w - box.w);
    if (box.y + box.h > within.y + within.h) box.y = cursor.y - box.h - 2;
    ui_box(ui, inset(box, -1, -1), FAINT);
    for (int i = 0; i < pane->completion_count; i++) {
        Rect row = cut_top(&box, LINE_H);
        bool is_chosen = i == pane->chosen_completion;
        ui_box(ui, row, is_chosen ? RAISED : PANEL);
        ui_region(ui, row, pane->completions[i], UI_PRESS, (UiCallback){on_completion, i});
        row = inset(row, 3, 0);
        ui_label(ui, row, pane->completions[i], is_chosen ? INK : DIM, MONO);
        if (is_chosen) ui_label_at_right(ui, &row, "Tab", ACCENT, NORMAL);
    }
}
