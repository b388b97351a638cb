// The list that lies over the code while something is picked from it: a file, a name that the code
// defines, or a place in any file that holds a text. Typing narrows it.
#include "desktop/screens/code/code_pane.h"

#include "studio/storage/notice.h"

#include <strings.h>

enum { PICK_ROW_H = 20 };

static const char *find_in_any_case(const char *text, const char *wanted) {
    size_t length = strlen(wanted);
    while (*text && strncasecmp(text, wanted, length) != 0) text++;
    return *text || !length ? text : NULL;
}

static void add_pick(CodePane *pane, Pick pick, const char *label, const char *detail) {
    if (pane->pick_count == MAX_PICKS) return;
    SDL_utf8strlcpy(pick.label, label, sizeof pick.label);
    SDL_utf8strlcpy(pick.detail, detail, sizeof pick.detail);
    pane->picks[pane->pick_count++] = pick;
}

static void list_files(CodePane *pane, const Program *program) {
    const char *typed = pane->field.text;
    bool is_taken = false;
    for (int i = 0; i < pane->count; i++) {
        const Document *document = pane->editors[i].document;
        const char *name = program_short_path(program, document->path);
        is_taken |= strcasecmp(name, typed) == 0;
        if (!find_in_any_case(name, typed)) continue;
        add_pick(pane, (Pick){document, .start = -1}, name,
                 temp_text("%s%d lines", document_is_modified(document) ? "not saved, " : "",
                           pane->editors[i].line_count));
    }
    if (program_is_editable(program) && !is_taken)
        add_pick(pane, (Pick){0}, temp_text("New file %s", typed), *typed ? "" : "type its name");
}

// Until something is typed it is the outline of this file; then names come from all files.
static void list_symbols(CodePane *pane) {
    for (int i = 0; i < pane->outline.count; i++) {
        const Symbol *symbol = &pane->outline.symbols[i];
        bool is_listed = *pane->field.text
                             ? find_in_any_case(symbol->help.name, pane->field.text) != NULL
                             : symbol->document == pane->editors[pane->current].document &&
                                   symbol->kind != SYMBOL_FIELD;
        if (!is_listed) continue;
        add_pick(pane, (Pick){symbol->document, .line = symbol->line},
                 symbol->kind == SYMBOL_FUNCTION ? symbol->help.usage : symbol->help.name,
                 temp_text("%s:%d", base_name(symbol->document->path), symbol->line));
    }
}

static void list_matches(CodePane *pane) {
    const char *typed = pane->field.text;
    for (const CodeEditor *editor = pane->editors; *typed && editor < pane->editors + pane->count;
         editor++) {
        const char *text = editor->document->text.data;
        for (const char *at = text;
             pane->pick_count < MAX_PICKS && (at = find_in_any_case(at, typed));
             at += strcspn(at, "\n")) {
            int line = editor_line_at(editor, (int)(at - text));
            TextSlice row = editor_line(editor, line);
            int indent = min_int((int)strspn(row.start, " \t"), row.length);
            add_pick(
                pane,
                (Pick){editor->document, .start = (int)(at - text), .length = (int)strlen(typed)},
                temp_text("%.*s", row.length - indent, row.start + indent),
                temp_text("%s:%d", base_name(editor->document->path), line + 1));
        }
    }
}

void picker_list(Shell *shell) {
    CodePane *pane = code_pane_of(shell);
    pane->pick_count = pane->chosen_pick = 0;
    if (pane->prompt == FILE_PROMPT) list_files(pane, shell->session->program);
    if (pane->prompt == SYMBOL_PROMPT) list_symbols(pane);
    if (pane->prompt == SEARCH_PROMPT) list_matches(pane);
    ui_scroll_to(&shell->ui, "picks", 0, 1);
}

void picker_move(Shell *shell, int step) {
    CodePane *pane = code_pane_of(shell);
    pane->chosen_pick = wrap_int(pane->chosen_pick + step, max_int(pane->pick_count, 1));
    ui_scroll_to(&shell->ui, "picks", pane->chosen_pick * PICK_ROW_H,
                 (pane->chosen_pick + 1) * PICK_ROW_H);
}

void picker_accept(Shell *shell) {
    CodePane *pane = code_pane_of(shell);
    if (pane->pick_count == 0) return;
    Pick pick = pane->picks[pane->chosen_pick];
    LoadError error;
    if (!pick.document) pick.document = session_new_file(shell->session, pane->field.text, &error);
    if (!pick.document) {
        notify("%s", error.message);
        return;
    }
    code_pane_go_to(shell, pick.document, pick.line);
    if (pick.length) code_pane_select(shell, pick.start, pick.start + pick.length);
}

static void on_pick(void *context, const UiEvent *event) {
    code_pane_of(context)->chosen_pick = event->value;
    picker_accept(context);
}

void picker_draw(const CodePane *pane, Ui *ui, Rect box) {
    box = cut_bottom(&box, clamp_int(pane->pick_count, 1, 14) * PICK_ROW_H);
    ui_box(ui, (Rect){box.x, box.y - 1, box.w, 1}, ACCENT);
    ui_box(ui, box, PANEL);
    ui_region(ui, box, "picker", 0, (UiCallback){0});
    if (pane->pick_count == 0)
        ui_label(ui, inset(box, GAP, 0), *pane->field.text ? "Nothing matches." : "Type to search.",
                 DIM, NORMAL);
    Rect unclipped = ui_clip(ui, box);
    int offset = ui_scroll(ui, "picks", box, pane->pick_count * PICK_ROW_H);
    for (int i = 0; i < pane->pick_count; i++) {
        const Pick *pick = &pane->picks[i];
        Rect row = {box.x, box.y + i * PICK_ROW_H - offset, box.w - 2 * BAR_W, PICK_ROW_H};
        if (!rects_overlap(row, box)) continue;
        if (i == pane->chosen_pick || ui_hovers(ui, row)) ui_box(ui, row, RAISED);
        ui_region(ui, row, pick->label, UI_PRESS, (UiCallback){on_pick, i});
        row = inset(row, GAP, 0);
        ui_label_at_right(ui, &row, pick->detail, DIM, NORMAL);
        cut_right(&row, GAP);
        ui_label(ui, row, pick->label, pick->document ? INK : ACCENT, MONO);
    }
    ui_unclip(ui, unclipped);
}
