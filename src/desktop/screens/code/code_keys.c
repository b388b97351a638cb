// What keys and clicks do in the code editor.
#include "desktop/screens/code/code_editor.h"

#include <SDL.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *text_of(const CodeEditor *editor) {
    return editor->document->text.data;
}

// ---- Moving

// Spaces, the characters of names, other marks and line ends each make words of their own.
static int class_of(char byte) {
    if (isalnum((unsigned char)byte) || byte == '_' || (byte & 0x80)) return 'a';
    if (byte == '\r' || byte == '\n') return '\n';
    return byte == ' ' || byte == '\t' ? ' ' : '.';
}

static int word_left(const CodeEditor *editor, int place) {
    const char *text = text_of(editor);
    while (place > 0 && class_of(text[place - 1]) == ' ') place--;
    int class = place > 0 ? class_of(text[place - 1]) : 0;
    while (place > 0 && class_of(text[place - 1]) == class) place--;
    return place;
}

static int word_right(const CodeEditor *editor, int place) {
    const char *text = text_of(editor);
    while (class_of(text[place]) == ' ') place++;
    int class = class_of(text[place]);
    while (text[place] && class_of(text[place]) == class) place++;
    return place;
}

// The place one character to the left (-1) or the right (1). A CRLF counts as one character.
static int character_beside(const CodeEditor *editor, int place, int step) {
    const char *text = text_of(editor);
    if (step < 0 ? place == editor->lines[0].start : !text[place]) return place;
    do {
        place += step;
    } while (place > 0 && (!starts_a_character(text[place]) ||
                           (text[place] == '\n' && text[place - 1] == '\r')));
    return place;
}

static int end_of_line(const CodeEditor *editor, int line) {
    return editor->lines[line].start + editor_line(editor, line).length;
}

// The place in a line that is nearest to a column.
static int place_at_column(const CodeEditor *editor, int line, float wanted) {
    int place = editor->lines[line].start;
    for (int column = 0, end = end_of_line(editor, line); place < end; place++) {
        int width = editor_width_at(editor, place, column);
        if (width && wanted <= (float)column + (float)width / 2) break;
        column += width;
    }
    return place;
}

static void move_to(CodeEditor *editor, int place, bool extends) {
    editor_select(editor, extends ? editor->anchor : place, place);
}

// Without Shift, an arrow leaves a selection at that end.
static void move_sideways(CodeEditor *editor, int step, bool by_word, bool extends) {
    int place = character_beside(editor, editor->cursor, step);
    if (by_word) {
        place = (step < 0 ? word_left : word_right)(editor, editor->cursor);
    } else if (!extends && editor->anchor != editor->cursor) {
        place = (step < 0 ? min_int : max_int)(editor->anchor, editor->cursor);
    }
    move_to(editor, place, extends);
}

// The cursor returns to its column after it has passed shorter lines.
static void move_by_lines(CodeEditor *editor, int lines, bool extends) {
    int column = editor->wanted_column;
    if (column < 0) column = editor_column_at(editor, editor->cursor);
    int line = clamp_int(editor_line_at(editor, editor->cursor) + lines, 0, editor->line_count - 1);
    move_to(editor, place_at_column(editor, line, (float)column), extends);
    editor->wanted_column = column;
}

// Home goes to where the line's text begins, and from there to the margin.
static int home_of(const CodeEditor *editor) {
    int start = editor->lines[editor_line_at(editor, editor->cursor)].start;
    int indented = start + (int)strspn(text_of(editor) + start, " \t");
    return editor->cursor == indented ? start : indented;
}

// Returns false if the key does not move the cursor.
static bool move(CodeEditor *editor, KeyPress press) {
    int last_line = press.ctrl ? editor->line_count - 1 : editor_line_at(editor, editor->cursor);
    switch (press.key) {
    case KEY_LEFT: move_sideways(editor, -1, press.ctrl, press.shift); break;
    case KEY_RIGHT: move_sideways(editor, 1, press.ctrl, press.shift); break;
    case KEY_UP: move_by_lines(editor, -1, press.shift); break;
    case KEY_DOWN: move_by_lines(editor, 1, press.shift); break;
    case KEY_PAGEUP: move_by_lines(editor, -editor->page_lines, press.shift); break;
    case KEY_PAGEDOWN: move_by_lines(editor, editor->page_lines, press.shift); break;
    case KEY_HOME: move_to(editor, press.ctrl ? 0 : home_of(editor), press.shift); break;
    case KEY_END: move_to(editor, end_of_line(editor, last_line), press.shift); break;
    default: return false;
    }
    return true;
}

static void select_word(CodeEditor *editor) {
    const char *text = text_of(editor);
    int start = editor->cursor;
    int end = start;
    while (start > 0 && class_of(text[start - 1]) == 'a') start--;
    while (text[end] && class_of(text[end]) == 'a') end++;
    editor_select(editor, start, end);
}

void editor_click(CodeEditor *editor, Vec2 at, int clicks, bool extends) {
    int line = clamp_int((int)floorf(at.y), 0, editor->line_count - 1);
    bool is_below_text = at.y >= (float)editor->line_count;
    move_to(editor, place_at_column(editor, line, is_below_text ? INFINITY : at.x), extends);
    if (clicks == 2) select_word(editor);
    if (clicks > 2) editor_select(editor, editor->lines[line].start, editor->lines[line + 1].start);
    editor->typed_up_to = -1;
}

// ---- Changing

// Puts a text in place of the selection.
static void put(CodeEditor *editor, TextSlice text) {
    int start = min_int(editor->anchor, editor->cursor);
    if (editor_replace(editor, start, editor_selection(editor).length, text))
        move_to(editor, start + text.length, false);
}

// New lines end as the file's first one does.
static const char *line_end_of(const CodeEditor *editor) {
    const char *first = strchr(text_of(editor), '\n');
    return first && first > text_of(editor) && first[-1] == '\r' ? "\r\n" : "\n";
}

static void paste(CodeEditor *editor) {
    char *pasted = SDL_GetClipboardText();
    Buffer text = {0};
    for (const char *at = pasted; *at; at++) {
        if (*at == '\n') buffer_add_text(&text, line_end_of(editor));
        if (*at != '\n' && *at != '\r') buffer_add(&text, at, 1);
    }
    if (text.size) put(editor, slice_of(text.data));
    free(text.data);
    SDL_free(pasted);
}

// With nothing selected it copies the whole line.
static void copy(CodeEditor *editor, bool cuts) {
    int line = editor_line_at(editor, editor->cursor);
    CodeEditor copied = *editor;
    if (editor->anchor == editor->cursor)
        editor_select(&copied, editor->lines[line].start, editor->lines[line + 1].start);
    char *text = copy_slice(editor_selection(&copied));
    SDL_SetClipboardText(text);
    free(text);
    if (!cuts || editor->document->is_read_only) return;
    editor_select(editor, copied.anchor, copied.cursor);
    put(editor, slice_of(""));
}

// A file that is indented with tabs goes on that way.
static const char *indent_of(const CodeEditor *editor) {
    return strstr(text_of(editor), "\n\t") ? "\t" : "    ";
}

// The bytes of one level of indent at the start of a line.
static int first_indent(const char *line) {
    return *line == '\t' ? 1 : min_int((int)strspn(line, " "), TAB_WIDTH);
}

static void shift_lines(CodeEditor *editor, bool outward) {
    int first = editor_line_at(editor, min_int(editor->anchor, editor->cursor));
    int last = editor_line_at(editor, max_int(editor->anchor, editor->cursor) -
                                          (editor->anchor != editor->cursor));
    Buffer shifted = {0};
    for (int line = first; line <= last; line++) {
        const char *text = text_of(editor) + editor->lines[line].start;
        int dropped = outward ? first_indent(text) : 0;
        if (!outward && editor_line(editor, line).length)
            buffer_add_text(&shifted, indent_of(editor));
        buffer_add(&shifted, text + dropped,
                   (size_t)(editor->lines[line + 1].start - editor->lines[line].start - dropped));
    }
    int start = editor->lines[first].start;
    int size = editor->lines[last + 1].start - start;
    int cursor = max_int(start, editor->cursor + (int)shifted.size - size);
    bool had_selection = editor->anchor != editor->cursor;
    editor_replace(editor, start, size, slice_of(buffer_text(&shifted)));
    editor_select(editor, had_selection ? start : cursor,
                  had_selection ? start + (int)shifted.size : cursor);
    free(shifted.data);
}

static void press_tab(CodeEditor *editor, bool outward) {
    if (outward ||
        editor_line_at(editor, editor->anchor) != editor_line_at(editor, editor->cursor)) {
        shift_lines(editor, outward);
        return;
    }
    TextSlice indent = slice_of(indent_of(editor));
    if (indent.length > 1) indent.length -= editor_column_at(editor, editor->cursor) % TAB_WIDTH;
    put(editor, indent);
}

static bool opens_a_block(const CodeEditor *editor, TextSlice line) {
    char *text = copy_slice(line);
    bool opens = ends_with(text, "{");
    if (editor->is_lua)
        opens |= has_ending(text, "then else repeat") || ends_with(text, " do") ||
                 (strstr(text, "function") && ends_with(text, ")"));
    free(text);
    return opens;
}

static void break_line(CodeEditor *editor) {
    int place = min_int(editor->anchor, editor->cursor);
    int start = editor->lines[editor_line_at(editor, place)].start;
    TextSlice before = {text_of(editor) + start, place - start};
    char *text = new_text("%s%.*s%s", line_end_of(editor),
                          min_int((int)strspn(before.start, " \t"), before.length), before.start,
                          opens_a_block(editor, before) ? indent_of(editor) : "");
    put(editor, slice_of(text));
    free(text);
}

static bool is_in_indent(const CodeEditor *editor) {
    int start = editor->lines[editor_line_at(editor, editor->cursor)].start;
    return editor->cursor > start &&
           (int)strspn(text_of(editor) + start, " ") >= editor->cursor - start;
}

// Deletes the selection, or else leftward (-1) or rightward (1). In an indent, Backspace deletes a
// whole level.
static void erase(CodeEditor *editor, int direction, bool whole_word) {
    if (editor->anchor == editor->cursor && direction < 0 && !whole_word && is_in_indent(editor)) {
        editor->anchor -= (editor_column_at(editor, editor->cursor) - 1) % TAB_WIDTH + 1;
    } else if (editor->anchor == editor->cursor) {
        move_sideways(editor, direction, whole_word, true);
    }
    put(editor, slice_of(""));
}

void editor_type(CodeEditor *editor, const char *text) {
    editor->joins_next =
        editor->cursor == editor->typed_up_to && editor->anchor == editor->cursor && *text != ' ';
    if (*text == '}' && is_in_indent(editor)) erase(editor, -1, false);
    put(editor, slice_of(text));
    editor->typed_up_to = editor->cursor;
}

static bool run_shortcut(CodeEditor *editor, KeyPress press) {
    switch (press.key) {
    case KEY_A: editor_select(editor, 0, (int)editor->document->text.size); return true;
    case KEY_C: copy(editor, false); return true;
    case KEY_X: copy(editor, true); return true;
    case KEY_V: paste(editor); return true;
    case KEY_Z: editor_undo(editor, press.shift ? 1 : -1); return true;
    case KEY_Y: editor_undo(editor, 1); return true;
    default: return false;
    }
}

bool editor_handle_key(CodeEditor *editor, KeyPress press) {
    editor->joins_next = false;
    switch (press.key) {
    case KEY_BACKSPACE: erase(editor, -1, press.ctrl); break;
    case KEY_DELETE: erase(editor, 1, press.ctrl); break;
    case KEY_RETURN:
    case KEY_PADENTER: break_line(editor); break;
    case KEY_TAB:
        if (press.ctrl) return false;
        press_tab(editor, press.shift);
        break;
    default:
        if (!move(editor, press) && !(press.ctrl && run_shortcut(editor, press))) return false;
    }
    bool is_vertical = press.key == KEY_UP || press.key == KEY_DOWN || press.key == KEY_PAGEUP ||
                       press.key == KEY_PAGEDOWN;
    if (!is_vertical) editor->wanted_column = -1;
    editor->typed_up_to = -1;
    return true;
}
