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

// The type of an expression such as "state.ghosts[i].at" that ends at a place; else NULL.
static const Type *type_before(const Type *state, const char *text, const char *end) {
    bool is_element = end > text && end[-1] == ']';
    for (int depth = 0; is_element && end > text;) {
        end--;
        depth += (*end == ']') - (*end == '[');
        if (depth > 0) continue;
        const Type *array = type_before(state, text, end);
        return array ? array->element : NULL;
    }
    TextSlice name = name_ending_at(text, end);
    if (name.start == text || name.start[-1] != '.') return slice_is(name, "state") ? state : NULL;
    const Type *parent = name.length ? type_before(state, text, name.start - 1) : NULL;
    for (int i = 0; parent && parent->kind == TYPE_STRUCT && i < parent->count; i++) {
        if (slice_is(name, parent->members[i].name)) return parent->members[i].type;
    }
    return NULL;
}

// Within `state` the compiler has told the fields. Elsewhere any of the cart's may be meant.
static bool offer_state_fields(CodePane *pane, const Session *session, TextSlice typed) {
    const char *line = typed.start;
    while (line > pane->editors[pane->current].document->text.data && line[-1] != '\n') line--;
    const Type *type = type_before(session->state.layout->root, line, typed.start - 1);
    if (!type || type->kind != TYPE_STRUCT) return false;
    for (int i = 0; i < type->count; i++) offer(pane, typed, slice_of(type->members[i].name));
    return pane->completion_count > 0;
}

void completions_find(Shell *shell) {
    CodePane *pane = code_pane_of(shell);
    const CodeEditor *editor = &pane->editors[pane->current];
    const char *text = editor->document->text.data;
    TextSlice typed = editor_word_before(editor);
    pane->completion_count = pane->chosen_completion = 0;
    TextSlice line = editor_line(editor, editor_line_at(editor, editor->cursor));
    const char *comment = strstr(line.start, editor->is_lua ? "--" : "//");
    if (isdigit((unsigned char)*typed.start) || in_name(text[editor->cursor]) ||
        (comment && comment < typed.start))
        return;
    pane->completes_field =
        typed.start > text &&
        (typed.start[-1] == '.' || (typed.start > text + 1 && starts_with(typed.start - 2, "->")));
    if (pane->completes_field && offer_state_fields(pane, shell->session, typed)) return;
    if (typed.length < MIN_TYPED) return;
    for (int i = 0; i < pane->outline.count; i++) {
        const Symbol *symbol = &pane->outline.symbols[i];
        if ((symbol->kind == SYMBOL_FIELD) == pane->completes_field)
            offer(pane, typed, slice_of(symbol->help.name));
    }

    int end = min_int(editor->cursor + NEARBY, (int)editor->document->text.size);
    int at = editor->lines[editor_line_at(editor, editor->cursor - NEARBY)].token_start;
    for (Token token; at < end; at += token.text.length) {
        token = next_token(text + at, editor->is_lua);
        if (token.kind >= TOKEN_TYPE) offer(pane, typed, token.text);
    }
    for (const ApiEntry *entry = api_entries(editor->is_lua); entry->name && !pane->completes_field;
         entry++)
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
