#include "desktop/screens/code/code_view.h"

#include "studio/lesson/c_source.h"

#include <string.h>

enum { LESSON_COLUMNS = 78, SELECTION = 0x44508C };

static const Color TOKEN_COLORS[] = {
    [TOKEN_OTHER] = DIM,     [TOKEN_COMMENT] = 0x8F9A8A, [TOKEN_STRING] = GOOD,
    [TOKEN_NUMBER] = ACCENT, [TOKEN_KEYWORD] = 0xE88A9C, [TOKEN_TYPE] = AQUA,
    [TOKEN_CALL] = SKY,      [TOKEN_NAME] = INK,
};

static const struct {
    Color background, edge;
} MARK_COLORS[] = {
    [MARK_OF_STEP] = {0x34304E, LEMON},
    [MARK_OF_CALL] = {0x5A3C1C, ACCENT},
    [MARK_OF_WARNING] = {0x3C3820, LEMON},
    [MARK_OF_ERROR] = {0x58202A, BAD},
};

void code_draw_snippet(Ui *ui, Point at, TextSlice code) {
    int left = at.x;
    for (const char *next = code.start; next < code.start + code.length;) {
        Token token = next_token(next, false);
        for (const char *end = next + token.text.length; next < end;) {
            TextSlice run = {next, min_int((int)strcspn(next, "\n"), (int)(end - next))};
            at.x = ui_text(ui, at, run, TOKEN_COLORS[token.kind], MONO);
            if (run.length == 0) at = (Point){left, at.y + LINE_H};
            next += max_int(run.length, 1);
        }
    }
}

static int digits_of(const CodeEditor *editor) {
    return character_count(temp_text("%02d", editor->line_count));
}

// Narrow digits leave room for a lesson's whole width where ordinary ones would not.
static bool has_narrow_numbers(const CodeEditor *editor, int width) {
    return width < (digits_of(editor) + 2 + LESSON_COLUMNS) * CELL_W;
}

int code_view_gutter(const CodeEditor *editor, int width) {
    if (has_narrow_numbers(editor, width)) return digits_of(editor) * SMALL_MONO_W + 4;
    return (digits_of(editor) + 2) * CELL_W;
}

static const LineMark *mark_on(const CodeView *view, int number) {
    for (int i = view->mark_count - 1; i >= 0; i--) {
        if (number >= view->marks[i].first && number <= view->marks[i].last) return &view->marks[i];
    }
    return NULL;
}

static void draw_gutter(const CodeView *view, Ui *ui, Rect row, int line) {
    const LineMark *mark = mark_on(view, line + 1);
    int gutter = code_view_gutter(view->editor, row.w);
    Color color = line < view->new_count && view->is_new[line] ? GOOD : FAINT;
    if (view->shows_cursor && line == editor_line_at(view->editor, view->editor->cursor))
        color = INK;
    if (mark) {
        color = MARK_COLORS[mark->kind].edge;
        ui_box(ui, row, MARK_COLORS[mark->kind].background);
        ui_region(ui, row, temp_text("marked line %d", line + 1), 0, (UiCallback){0});
    }
    bool is_narrow = has_narrow_numbers(view->editor, row.w);
    Rect number = cut_left(&row, gutter - (is_narrow ? 3 : 3 * CELL_W / 2));
    ui_label_at_right(ui, &number, temp_text("%d", line + 1), color, is_narrow ? SMALL_MONO : MONO);
}

static void draw_selection(const CodeEditor *editor, Ui *ui, Point at, int line) {
    int start = max_int(min_int(editor->anchor, editor->cursor), editor->lines[line].start);
    int end = min_int(max_int(editor->anchor, editor->cursor), editor->lines[line + 1].start);
    if (start >= end) return;
    int text_end = editor->lines[line].start + editor_line(editor, line).length;
    int left = editor_column_at(editor, start);
    int right = editor_column_at(editor, min_int(end, text_end)) + (end > text_end);
    ui_box(ui, (Rect){at.x + left * CELL_W, at.y, (right - left) * CELL_W, LINE_H}, SELECTION);
}

// `token` is the one that the line before ended in, which may go on into this one.
static void draw_text(const CodeView *view, Ui *ui, Point at, int line, Token *token) {
    const CodeEditor *editor = view->editor;
    const char *text = editor->document->text.data;
    int start = editor->lines[line].start;
    int end = start + editor_line(editor, line).length;
    int last_column = (ui->clip.x + ui->clip.w - at.x) / CELL_W;
    if (editor->lines[line].token_start == start || !token->text.start)
        *token = next_token(text + editor->lines[line].token_start, editor->is_lua);
    int column = 0;
    for (int place = start; place < end; place++) {
        while (token->text.start + token->text.length <= text + place)
            *token = next_token(token->text.start + token->text.length, editor->is_lua);
        int width = editor_width_at(editor, place, column);
        if (width && text[place] != '\t' && text[place] != ' ' && column >= view->first_column &&
            column <= last_column)
            ui_text(ui, (Point){at.x + column * CELL_W, at.y},
                    character_at((TextSlice){text, end}, place), TOKEN_COLORS[token->kind], MONO);
        column += width;
    }
    const LineMark *mark = mark_on(view, line + 1);
    if (!mark || !mark->text.length) return;
    Rect rest = {at.x + (column + 2) * CELL_W, at.y, (last_column - column - 3) * CELL_W, LINE_H};
    if (rest.w > 10 * CELL_W)
        ui_label(ui, rest, temp_text("%.*s", mark->text.length, mark->text.start),
                 MARK_COLORS[mark->kind].edge, NORMAL);
}

Point code_view_draw(const CodeView *view, Ui *ui, Rect box) {
    const CodeEditor *editor = view->editor;
    Rect unclipped = ui_clip(ui, box);
    ui_box(ui, box, DEEP);
    Region *region = ui_region(ui, box, "code", UI_PRESS | UI_DRAG, view->on_pointer);
    int shown_end = editor->line_count - view->folded_below;
    int offset =
        ui_scroll(ui, editor->document->path, box, (shown_end - view->folded_above + 1) * LINE_H);
    offset += view->folded_above * LINE_H;
    Rect text_box = box;
    cut_left(&text_box, code_view_gutter(editor, box.w));
    Point origin = {text_box.x - view->first_column * CELL_W, box.y + 2 - offset};
    if (region) region->box = (Rect){origin.x, origin.y, text_box.w, box.h};

    int first = offset / LINE_H;
    int end = min_int(shown_end, (offset + box.h) / LINE_H + 1);
    for (int line = first; line < end; line++)
        draw_gutter(view, ui, (Rect){box.x, origin.y + line * LINE_H, box.w, LINE_H}, line);
    ui_clip(ui, text_box);
    Token token = {0};
    for (int line = first; line < end; line++) {
        Point at = {origin.x, origin.y + line * LINE_H};
        draw_selection(editor, ui, at, line);
        draw_text(view, ui, at, line, &token);
    }
    Point cursor = {origin.x + editor_column_at(editor, editor->cursor) * CELL_W,
                    origin.y + editor_line_at(editor, editor->cursor) * LINE_H};
    Rect caret = {cursor.x, cursor.y, 2, LINE_H};
    if (view->shows_cursor) ui_box(ui, caret, ACCENT);
    if (view->shows_cursor && rect_is_empty(ui->text_cursor)) ui->text_cursor = caret;
    ui_unclip(ui, unclipped);
    return cursor;
}
