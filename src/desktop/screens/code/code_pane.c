#include "desktop/screens/code/code_pane.h"

#include "desktop/platform/outside_editor.h"
#include "desktop/screens/code/code_view.h"
#include "studio/lesson/c_source.h"
#include "studio/lesson/source_lines.h"
#include "studio/playback/diagnostics.h"
#include "studio/storage/notice.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>

enum { HEADING_H = 28, FOOTER_H = 3 * LINE_H + 4, STATUS_H = LINE_H + 4, CONTEXT_LINES = 3 };

static CodeEditor *editor_of(const CodePane *pane) {
    return &pane->editors[pane->current];
}

void code_pane_free(CodePane *pane) {
    for (int i = 0; i < pane->count; i++) editor_close(&pane->editors[i]);
    free(pane->editors);
    outline_free(&pane->outline);
    *pane = (CodePane){0};
}

// ---- Following the session

// Lines count from 1.
static void show_lines(Shell *shell, int first, int last, int context) {
    CodePane *pane = code_pane_of(shell);
    if (first <= pane->folded_above || first > editor_of(pane)->line_count - pane->folded_below) {
        pane->is_unfolded |= pane->folded_above > 0;
        pane->folded_above = pane->folded_below = 0;
    }
    first -= pane->folded_above;
    last -= pane->folded_above;
    ui_scroll_to(&shell->ui, editor_of(code_pane_of(shell))->document->path,
                 (first - 1 - context) * LINE_H, (last + context) * LINE_H + 4);
}

static bool switch_to(CodePane *pane, const Document *document) {
    for (int i = 0; i < pane->count; i++) {
        if (pane->editors[i].document != document) continue;
        if (i != pane->current) pane->first_column = pane->completion_count = 0;
        pane->current = i;
        return true;
    }
    return false;
}

static void open_editors(CodePane *pane, const Project *project) {
    for (int i = 0; i < project->count; i++) {
        bool is_open = false;
        for (int j = 0; j < pane->count; j++)
            is_open |= pane->editors[j].document == project->documents[i];
        if (is_open || !document_is_code(project->documents[i])) continue;
        pane->editors = grow_array(pane->editors, pane->count, sizeof(CodeEditor));
        editor_open(&pane->editors[pane->count++], project->documents[i]);
    }
}

static void mark_what_is_new(CodePane *pane, const Session *session) {
    const Lesson *lesson =
        session->program->built_in && session->study ? session->study->lesson : NULL;
    const Lesson *before = lesson ? lesson_beside(lesson, -1) : NULL;
    if (!before || strcmp(before->name, "vectors") == 0) return; // the demo is no earlier step
    const char *source = pane->editors[0].document->text.data;
    if (lines_mark_new(source, embedded_file(before->source).data, pane->is_new, MAX_NEW_LINES))
        pane->new_count = MAX_NEW_LINES;
}

static int step_ranges(const Shell *shell, const Document *document,
                       LineRange ranges[MAX_SPOTLIT]) {
    const Study *study = shell->session->study;
    const Step *step = study && shell->tab == TAB_LESSON ? study_step(study) : NULL;
    if (!step) return 0;
    TextList own = {0}; // those that are not the toolbox's; it only borrows them
    for (int i = 0; i < step->codes.count; i++) {
        if (!lines_name_function(study->lesson, step->codes.items[i]))
            own.items[own.count++] = step->codes.items[i];
    }
    return study_find_lines(own.count ? &own : &step->points,
                            &(SourceFile){document->path, document->text.data}, 1, ranges);
}

static void follow_step(Shell *shell, CodePane *pane) {
    const Study *study = shell->session->study;
    int page = study && shell->tab == TAB_LESSON ? study->page + 1 : 0;
    if (page == pane->page) return;
    pane->page = page;
    for (int i = 0; i < pane->count; i++) {
        LineRange ranges[MAX_SPOTLIT];
        if (!step_ranges(shell, pane->editors[i].document, ranges)) continue;
        switch_to(pane, pane->editors[i].document);
        show_lines(shell, ranges[0].first, ranges[0].last + 200, 2); // so that they come to the top
        return;
    }
}

// Shows the line of a new error, or of the draw call that is being inspected. While someone types,
// only their own choice of a draw call opens another file, or their typing would land in it.
static void follow_site(Shell *shell, CodePane *pane) {
    const Session *session = shell->session;
    if (playback_is_replaying(session->playback)) return;
    const char *site = session_site(session);
    uint64_t hash = hash_bytes(0, site, strlen(site));
    bool has_reloaded = pane->reloads != session->reloads;
    if (hash == pane->site_hash && !has_reloaded) return;
    pane->site_hash = hash;
    pane->reloads = session->reloads;

    if (has_reloaded && session->problem.message[0]) site = session->problem.message;
    Diagnostic place;
    if (!diagnostic_read(site, &place)) return;
    const Document *document = project_find(&session->project, place.file);
    bool was_chosen = session->playback->probing && !has_reloaded;
    if (pane->has_focus && !was_chosen && document != editor_of(pane)->document) return;
    if (switch_to(pane, document)) show_lines(shell, place.line, place.line, CONTEXT_LINES);
}

static void follow_task(const Shell *shell, CodePane *pane) {
    const Study *study = shell->session->study;
    const CodeEditor *editor = editor_of(pane);
    int first, last;
    bool folds = study && study->task.lesson && !pane->is_unfolded &&
                 task_focus(editor->document->text.data, &first, &last);
    pane->folded_above = folds ? first - 1 : 0;
    pane->folded_below = folds ? editor->line_count - last : 0;
}

void code_pane_update(Shell *shell) {
    CodePane *pane = code_pane_of(shell);
    bool is_first = pane->count == 0;
    open_editors(pane, &shell->session->project);
    if (is_first) mark_what_is_new(pane, shell->session);
    for (int i = 0; i < pane->count; i++) editor_follow_document(&pane->editors[i]);
    if (pane->reloads != shell->session->reloads)
        outline_read(&pane->outline, &shell->session->project);
    follow_task(shell, pane);
    follow_step(shell, pane);
    follow_site(shell, pane);
}

// ---- What the keys and the pointer do

static void show_cursor(Shell *shell) {
    CodePane *pane = code_pane_of(shell);
    CodeEditor *editor = editor_of(pane);
    int line = editor_line_at(editor, editor->cursor) + 1;
    show_lines(shell, line, line, pane->prompt ? CONTEXT_LINES : 1);
    const Region *region = ui_find(&shell->ui, "code");
    if (!region) return;
    int columns = max_int(region->box.w / CELL_W - 1, 1);
    int column = editor_column_at(editor, editor->cursor);
    pane->first_column =
        column <= columns ? 0 : clamp_int(pane->first_column, column - columns, column);
    editor->page_lines = max_int(region->box.h / LINE_H - 2, 1);
}

void code_pane_set_focus(Shell *shell, bool to_code) {
    CodePane *pane = code_pane_of(shell);
    if (to_code != pane->has_focus) devices_release(&shell->devices);
    pane->has_focus = to_code;
    pane->prompt = NO_PROMPT;
    pane->completion_count = 0;
}

void code_pane_focus(Shell *shell) {
    CodeEditor *editor = editor_of(code_pane_of(shell));
    const char *text = editor->document->text.data;
    const char *marker = strstr(text, "// your turn");
    if (marker && editor->cursor == 0) {
        const char *below = marker + strcspn(marker, "\n");
        int place = (int)(below + strspn(below, "\n \t") - text);
        editor_select(editor, place, place);
        int line = editor_line_at(editor, place) + 1;
        show_lines(shell, line, line + 200, 2 * CONTEXT_LINES);
    }
    code_pane_set_focus(shell, true);
}

void code_pane_scroll(Shell *shell, int lines) {
    ui_scroll_by(&shell->ui, editor_of(code_pane_of(shell))->document->path, lines * LINE_H);
}

void code_pane_select(Shell *shell, int start, int end) {
    CodeEditor *editor = editor_of(code_pane_of(shell));
    editor_select(editor, start, end);
    int line = editor_line_at(editor, start) + 1;
    show_lines(shell, line, line, 2 * CONTEXT_LINES);
}

void code_pane_go_to(Shell *shell, const Document *document, int line) {
    CodePane *pane = code_pane_of(shell);
    open_editors(pane, &shell->session->project);
    if (!switch_to(pane, document)) return;
    const CodeEditor *editor = editor_of(pane);
    code_pane_set_focus(shell, true);
    int start = line > 0 ? editor->lines[min_int(line, editor->line_count) - 1].start : 0;
    start += (int)strspn(document->text.data + start, " \t");
    if (line > 0) code_pane_select(shell, start, start);
}

void code_pane_show_problem(Shell *shell) {
    const Session *session = shell->session;
    const char *problem = session->problem.message;
    Diagnostic place;
    if (shell->screen != SCREEN_WORKBENCH || is_asset_tab(shell->tab))
        shell_show_tab(shell, TAB_CODE);
    const Machine *machine = session_machine(session);
    if (diagnostic_read(*problem ? problem : machine->failure, &place) ||
        (!*problem && machine->failure_site &&
         diagnostic_read(temp_text("%s: ", machine->failure_site), &place)))
        code_pane_go_to(shell, project_find(&session->project, place.file), place.line);
}

static void go_to_definition(Shell *shell) {
    CodePane *pane = code_pane_of(shell);
    const CodeEditor *editor = editor_of(pane);
    const char *text = editor->document->text.data;
    const char *end = text + editor->cursor;
    while (isalnum((uint8_t)*end) || *end == '_') end++;
    TextSlice name = name_ending_at(text, end);
    bool is_field = name.start > text && strchr(".>", name.start[-1]);
    outline_read(&pane->outline, &shell->session->project);
    const Symbol *symbol = outline_find(&pane->outline, name, is_field, editor->document);
    const ApiEntry *ours = api_find(name, editor->is_lua);
    if (symbol) {
        code_pane_go_to(shell, symbol->document, symbol->line);
    } else if (ours) {
        notify("%s\n%s", ours->usage, ours->comment);
    } else {
        notify("There is no definition of '%.*s' at the top level of this cart.", name.length,
               name.start);
    }
}

bool code_pane_handle_key(Shell *shell, KeyPress press) {
    CodePane *pane = code_pane_of(shell);
    if (prompt_of_key(press)) {
        prompt_open(shell, prompt_of_key(press));
        return true;
    }
    if (!pane->has_focus) return false;
    if (press.key == KEY_F12) {
        go_to_definition(shell);
        return true;
    }
    if (completions_handle_key(pane, press)) return true;
    if (press.key == KEY_ESCAPE && !pane->prompt) {
        code_pane_set_focus(shell, false);
        return true;
    }
    if (pane->prompt ? prompt_handle_key(shell, press)
                     : editor_handle_key(editor_of(pane), press)) {
        bool goes_on = pane->completion_count > 0 && press.key == KEY_BACKSPACE;
        pane->completion_count = 0;
        if (goes_on) completions_find(shell);
        show_cursor(shell);
        return true;
    }
    return !press.ctrl &&
           !is_function_key(press.key); // the rest is typed, and is no key of the shell's
}

void code_pane_handle_text(Shell *shell, const char *text) {
    CodePane *pane = code_pane_of(shell);
    if (pane->prompt) {
        prompt_handle_text(shell, text);
    } else if (editor_of(pane)->document->is_read_only) {
        notify("This cart is read-only. %s makes a copy that you can change.",
               shell_key_name(shell, DO_EDIT));
    } else {
        editor_type(editor_of(pane), text);
        completions_find(shell);
    }
    show_cursor(shell);
}

// In a cart that cannot be changed a click leaves the keys with the cart, and only a selection
// takes them.
static void on_code(void *context, const UiEvent *event) {
    Shell *shell = context;
    CodeEditor *editor = editor_of(code_pane_of(shell));
    bool extends = event->kind == UI_DRAG || event->shift;
    const Region *now = ui_find(&shell->ui, "code"); // it may have scrolled since the press
    Rect box = now ? now->box : event->box;
    Vec2 at = {(float)(shell->ui.pointer.x - box.x) / CELL_W,
               (float)(shell->ui.pointer.y - box.y) / LINE_H};
    editor_click(editor, at, event->kind == UI_PRESS ? event->clicks : 1, extends);
    code_pane_set_focus(shell, !editor->document->is_read_only || editor->anchor != editor->cursor);
    if (event->kind == UI_DRAG) show_cursor(shell);
}

static void on_unfold(void *context, const UiEvent *event) {
    (void)event;
    CodePane *pane = code_pane_of(context);
    int line = pane->folded_above + 1;
    pane->is_unfolded = true;
    pane->folded_above = pane->folded_below = 0;
    show_lines(context, line, line + 200, CONTEXT_LINES);
}

static void on_prompt(void *context, const UiEvent *event) {
    prompt_open(context, (Prompt)event->value);
}

// The value says whether to open it too.
static void on_path(void *context, const UiEvent *event) {
    Shell *shell = context;
    char *path = realpath(editor_of(code_pane_of(shell))->document->path, NULL);
    if (path && event->value) open_in_users_editor(path);
    if (path && !event->value && SDL_SetClipboardText(path) == 0) notify("Copied %s", path);
    free(path);
}

// ---- Drawing

static void add_mark(CodeView *view, LineMark mark) {
    if (view->mark_count < MAX_LINE_MARKS) view->marks[view->mark_count++] = mark;
}

static void add_diagnostic(const Session *session, CodeView *view, Diagnostic found,
                           LineMarkKind kind) {
    if (project_find(&session->project, found.file) != view->editor->document) return;
    add_mark(view, (LineMark){kind, found.line, found.line,
                              kind == MARK_OF_CALL ? slice_of("") : found.text});
}

static void gather_marks(const Shell *shell, CodeView *view) {
    const Session *session = shell->session;
    LineRange ranges[MAX_SPOTLIT];
    int count = step_ranges(shell, view->editor->document, ranges);
    for (int i = 0; i < count; i++)
        add_mark(view, (LineMark){MARK_OF_STEP, ranges[i].first, ranges[i].last, {0}});
    Diagnostic found;
    for (const char *at = session->messages;
         view->mark_count < MAX_LINE_MARKS - 1 && diagnostics_next(&at, NULL, &found);)
        add_diagnostic(session, view, found, found.is_warning ? MARK_OF_WARNING : MARK_OF_ERROR);
    if (diagnostic_read(session_site(session), &found))
        add_diagnostic(session, view, found,
                       session->playback->probing ? MARK_OF_CALL : MARK_OF_ERROR);
}

static void draw_heading(const Shell *shell, Ui *ui, Rect row) {
    const CodePane *pane = code_pane_of(shell);
    const Document *document = editor_of(pane)->document;
    bool is_wide = row.w >= 700;
    ui_box(ui, row, PANEL);
    row = inset(row, 4, 0);
    if (document->is_read_only) {
        ui_button_at_right(ui, &row, action_button(shell, DO_EDIT, "Edit a copy", true));
    } else {
        Button save = action_button(shell, DO_SAVE, NULL, true);
        save.is_on = project_is_modified(&shell->session->project);
        ui_button_at_right(ui, &row, save);
    }
    if (pane->folded_above) {
        const char *label = temp_text("Unfold %d lines", pane->folded_above + pane->folded_below);
        ui_button(ui, &row, (Button){label, .callback = {on_unfold}, .name = "Unfold"});
    }
    const char *name = temp_text("%s%s %s", document_is_modified(document) ? ICON_DOT " " : "",
                                 base_name(document->path), ICON_DOWN);
    ui_button(ui, &row,
              (Button){name, is_wide ? "Ctrl+O" : NULL, .callback = {on_prompt, FILE_PROMPT},
                       .name = "Files"});
    ui_button(
        ui, &row,
        (Button){"Outline", is_wide ? "Ctrl+D" : NULL, .callback = {on_prompt, SYMBOL_PROMPT}});
    ui_button(ui, &row,
              (Button){"Find", is_wide ? "Ctrl+F" : NULL, .callback = {on_prompt, FIND_PROMPT}});
    if (pane->count > 1)
        ui_button(ui, &row, (Button){"In all files", .callback = {on_prompt, SEARCH_PROMPT}});
    if (!document->is_read_only) {
        ui_button_at_right(ui, &row, (Button){"Open in my editor", .callback = {on_path, true}});
        ui_button_at_right(ui, &row, (Button){"Copy path", .callback = {on_path, false}});
    }
    cut_left(&row, GAP);
    if (pane->new_count && pane->current == 0 && row.w > 24 * CELL_W)
        ui_label(ui, row, "green numbers: new here", GOOD, NORMAL);
}

// The call's arguments, with the one that is being typed lit up, and its comment.
static void draw_call_help(Ui *ui, Rect box, const ApiEntry *call, int argument) {
    Point at = {box.x, box.y};
    int index = -1;
    for (const char *part = call->usage; *part; index++) {
        int length = (int)strcspn(part, "(,");
        length += part[length] != '\0';
        Color color = index == argument ? ACCENT : INK;
        at.x = ui_text(ui, at, (TextSlice){part, length}, index < 0 ? SKY : color, MONO);
        part += length;
    }
    ui_region(ui, box, call->usage, 0, (UiCallback){0});
    cut_top(&box, LINE_H);
    ui_paragraph(ui, box, call->comment, DIM, NORMAL);
}

static void draw_help(const CodePane *pane, const CodeView *view, Ui *ui, Rect box) {
    const CodeEditor *editor = editor_of(pane);
    int line = editor_line_at(editor, editor->cursor) + 1;
    int argument = -1;
    const ApiEntry *call =
        outline_call_around(&pane->outline, editor->document, editor->cursor, &argument);
    if (pane->completion_count) {
        TextSlice name = slice_of(pane->completions[pane->chosen_completion]);
        const Symbol *own =
            outline_find(&pane->outline, name, pane->completes_field, editor->document);
        call = own ? &own->help : api_find(name, editor->is_lua);
        argument = INT_MAX; // so that none is lit
    }
    // The line shows its last mark, which is in plain words. Its first is the compiler's own text.
    for (int i = 0; i < view->mark_count && !call; i++) {
        const LineMark *mark = &view->marks[i];
        if (mark->first != line || !mark->text.length) continue;
        ui_paragraph(ui, box, temp_text("%.*s", mark->text.length, mark->text.start), BAD, NORMAL);
        return;
    }
    if (call) {
        draw_call_help(ui, box, call, argument);
    } else {
        ui_paragraph(ui, box,
                     "Ctrl+S saves and runs it. Ctrl+O lists the files or makes one, Ctrl+F finds "
                     "and replaces, Ctrl+G goes to a line, and F12 to a name's definition.",
                     FAINT, NORMAL);
    }
}

// The status line always says where the keys go.
static void draw_status(const Shell *shell, Ui *ui, Rect row) {
    const CodePane *pane = code_pane_of(shell);
    const CodeEditor *editor = editor_of(pane);
    ui_box(ui, row, pane->has_focus ? ACCENT : PANEL);
    ui_region(ui, row, pane->has_focus ? "keys go to the code" : "keys go to the cart", 0,
              (UiCallback){0});
    row = inset(row, GAP, 0);
    if (!pane->has_focus) {
        ui_label(ui, row,
                 temp_text("Keys drive the cart. Click here or press %s to type.",
                           shell_key_name(shell, DO_EDIT)),
                 DIM, NORMAL);
        return;
    }
    const char *place = temp_text("%d:%d", editor_line_at(editor, editor->cursor) + 1,
                                  editor_column_at(editor, editor->cursor) + 1);
    ui_label_at_right(ui, &row, place, DEEP, NORMAL);
    ui_label(ui, row, "Keys go to the code. Esc gives them back to the cart.", DEEP, NORMAL);
}

void code_pane_draw(const Shell *shell, Ui *ui, Rect box) {
    const CodePane *pane = code_pane_of(shell);
    const CodeEditor *editor = editor_of(pane);
    CodeView view = {.editor = editor,
                     .first_column = pane->first_column,
                     .shows_cursor = pane->has_focus,
                     .is_new = pane->is_new,
                     .new_count = pane->current == 0 ? pane->new_count : 0,
                     .folded_above = pane->folded_above,
                     .folded_below = pane->folded_below,
                     .on_pointer = {on_code, 0}};
    gather_marks(shell, &view);
    Rect unclipped = ui_clip(ui, box);
    draw_heading(shell, ui, cut_top(&box, HEADING_H));
    Rect footer = {0};
    if (pane->has_focus || !editor->document->is_read_only) {
        Rect status = cut_bottom(&box, STATUS_H);
        ui_region(ui, status, "", UI_PRESS, action_button(shell, DO_EDIT, NULL, false).callback);
        draw_status(shell, ui, status);
        footer = cut_bottom(&box, FOOTER_H);
        ui_box(ui, footer, PAGE);
        Rect whole = ui_clip(ui, footer);
        if (!pane->prompt) draw_help(pane, &view, ui, inset(footer, GAP, 3));
        ui_unclip(ui, whole);
    }
    Point cursor = code_view_draw(&view, ui, box);
    if (pane->has_focus) ui_frame(ui, box, 1, ACCENT);
    completions_draw(pane, ui, cursor, box);
    if (pane->prompt) prompt_draw(pane, ui, inset(footer, GAP, 2), box);
    ui_unclip(ui, unclipped);
}
