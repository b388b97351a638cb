// What keys and clicks do in the code editor. stb_textedit moves the cursor and the selection, over
// bytes, in a layout whose units are columns and lines. We keep characters whole, and do our own
// undoing, which goes by words and has no limit.
#include "desktop/screens/code/code_editor.h"

#ifdef HAVE_STB

#include <SDL.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const bool EDITOR_IS_BUILT = true;

#define STB_TEXTEDIT_CHARTYPE char
#include <stb/stb_textedit.h>

static const char *text_of(const CodeEditor *editor) {
    return editor->document->text.data;
}

static void lay_out_row(StbTexteditRow *row, const CodeEditor *editor, int start) {
    int end = editor->lines[editor_line_at(editor, start) + 1].start;
    // The width is only compared with a click's place, and no byte is wider than a tab.
    *row = (StbTexteditRow){.x1 = (float)(TAB_WIDTH * (end - start)) + 1e6f,
                            .baseline_y_delta = 1,
                            .ymax = 1,
                            .num_chars = end - start};
}

static float width_in_row(const CodeEditor *editor, int start, int index) {
    bool is_tab = text_of(editor)[start + index] == '\t';
    return (float)editor_width_at(editor, start + index,
                                  is_tab ? editor_column_at(editor, start + index) : 0);
}

// Spaces, the letters of names, other marks and line ends each make words of their own.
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

static int insert_bytes(CodeEditor *editor, int at, const char *bytes, int count) {
    size_t before = editor->document->text.size;
    editor_replace(editor, at, 0, (TextSlice){bytes, count});
    return editor->document->text.size != before;
}

#define STB_TEXTEDIT_STRING CodeEditor
#define STB_TEXTEDIT_STRINGLEN(editor) ((int)(editor)->document->text.size)
#define STB_TEXTEDIT_LAYOUTROW lay_out_row
#define STB_TEXTEDIT_GETWIDTH width_in_row
#define STB_TEXTEDIT_GETWIDTH_NEWLINE (-1.0f)
#define STB_TEXTEDIT_KEYTOTEXT(key) (-1)
#define STB_TEXTEDIT_GETCHAR(editor, place) text_of(editor)[place]
#define STB_TEXTEDIT_NEWLINE '\n'
#define STB_TEXTEDIT_DELETECHARS(editor, at, count) editor_replace(editor, at, count, slice_of(""))
#define STB_TEXTEDIT_INSERTCHARS insert_bytes
#define STB_TEXTEDIT_MOVEWORDLEFT word_left
#define STB_TEXTEDIT_MOVEWORDRIGHT word_right
#define STB_TEXTEDIT_K_SHIFT WITH_SHIFT
#define STB_TEXTEDIT_K_LEFT KEY_LEFT
#define STB_TEXTEDIT_K_RIGHT KEY_RIGHT
#define STB_TEXTEDIT_K_UP KEY_UP
#define STB_TEXTEDIT_K_DOWN KEY_DOWN
#define STB_TEXTEDIT_K_PGUP KEY_PAGEUP
#define STB_TEXTEDIT_K_PGDOWN KEY_PAGEDOWN
#define STB_TEXTEDIT_K_LINESTART KEY_HOME
#define STB_TEXTEDIT_K_LINEEND KEY_END
#define STB_TEXTEDIT_K_TEXTSTART (KEY_HOME | WITH_CTRL)
#define STB_TEXTEDIT_K_TEXTEND (KEY_END | WITH_CTRL)
#define STB_TEXTEDIT_K_WORDLEFT (KEY_LEFT | WITH_CTRL)
#define STB_TEXTEDIT_K_WORDRIGHT (KEY_RIGHT | WITH_CTRL)
#define STB_TEXTEDIT_K_DELETE KEY_DELETE // this and the rest are never sent
#define STB_TEXTEDIT_K_BACKSPACE KEY_BACKSPACE
#define STB_TEXTEDIT_K_UNDO -2
#define STB_TEXTEDIT_K_REDO -3
#define STB_TEXTEDIT_IMPLEMENTATION
#include <stb/stb_textedit.h>

static STB_TexteditState state_of(const CodeEditor *editor) {
    STB_TexteditState state;
    stb_textedit_initialize_state(&state, false);
    state.cursor = state.select_end = editor->cursor;
    state.select_start = editor->anchor;
    state.has_preferred_x = editor->wanted_column >= 0;
    state.preferred_x = editor->wanted_column;
    state.row_count_per_page = editor->page_lines;
    return state;
}

static void take_state(CodeEditor *editor, const STB_TexteditState *state) {
    editor_select(editor,
                  state->select_start == state->select_end ? state->cursor : state->select_start,
                  state->cursor);
    if (state->has_preferred_x) editor->wanted_column = state->preferred_x;
}

// ---- Moving

static bool is_inside_a_character(const CodeEditor *editor, int place) {
    const char *at = text_of(editor) + place;
    return place > 0 && (!starts_a_character(*at) || (*at == '\n' && at[-1] == '\r'));
}

// Home goes to where the line's text begins, and from there to the margin.
static void go_home(CodeEditor *editor, bool extends) {
    int start = editor->lines[editor_line_at(editor, editor->cursor)].start;
    int indented = start + (int)strspn(text_of(editor) + start, " \t");
    int place = editor->cursor == indented ? start : indented;
    editor_select(editor, extends ? editor->anchor : place, place);
}

// The library takes the empty line after the last line end for no line, and has trouble with the
// end of the text. So steps to and from the last line are made here, as clicks.
static bool steps_at_last_line(CodeEditor *editor, KeyPress press) {
    int line = editor_line_at(editor, editor->cursor);
    int lines = press.key == KEY_PAGEUP || press.key == KEY_PAGEDOWN ? editor->page_lines : 1;
    int target = line + (press.key == KEY_UP || press.key == KEY_PAGEUP ? -lines : lines);
    if (max_int(line, target) < editor->line_count - 1) return false;
    float column = editor->wanted_column >= 0 ? editor->wanted_column
                                              : (float)editor_column_at(editor, editor->cursor);
    editor_click(editor, (Vec2){column, (float)max_int(target, 0) + 0.5f}, 1, press.shift);
    editor->wanted_column = column;
    return true;
}

static void move(CodeEditor *editor, KeyPress press) {
    bool is_sideways = press.key == KEY_LEFT || press.key == KEY_RIGHT;
    bool is_vertical = !is_sideways && press.key != KEY_HOME && press.key != KEY_END;
    if (press.key == KEY_HOME && !press.ctrl) {
        go_home(editor, press.shift);
    } else if (!is_vertical || !steps_at_last_line(editor, press)) {
        int key = press.key | (press.ctrl && !is_vertical ? WITH_CTRL : 0) |
                  (press.shift ? WITH_SHIFT : 0);
        STB_TexteditState state = state_of(editor);
        do {
            stb_textedit_key(editor, &state, key);
        } while (is_sideways && is_inside_a_character(editor, state.cursor));
        take_state(editor, &state);
    }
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
    TextSlice text = editor_line(editor, line);
    int end = editor->lines[line].start + text.length;
    STB_TexteditState state = state_of(editor);
    stb_textedit_click(editor, &state, at.x, (float)line + 0.5f);
    int place = at.x >= (float)editor_column_at(editor, end) || at.y >= (float)editor->line_count
                    ? end
                    : state.cursor;
    editor_select(editor, extends ? editor->anchor : place, place);
    if (clicks == 2) select_word(editor);
    if (clicks > 2) editor_select(editor, editor->lines[line].start, editor->lines[line + 1].start);
    editor->typed_up_to = -1;
}

// ---- Changing

// Puts a text in place of the selection.
static void put(CodeEditor *editor, TextSlice text) {
    if (editor->document->is_read_only) return;
    STB_TexteditState state = state_of(editor);
    stb_textedit_cut(editor, &state);
    if (text.length) stb_textedit_paste(editor, &state, text.start, text.length);
    editor_select(editor, state.cursor, state.cursor);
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

// With nothing selected it takes the whole line.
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

// Backspace in an indent takes a whole level of it.
static void rub_out(CodeEditor *editor, int direction, bool whole_word) {
    if (editor->anchor == editor->cursor && direction == KEY_LEFT && !whole_word &&
        is_in_indent(editor)) {
        editor->anchor -= (editor_column_at(editor, editor->cursor) - 1) % TAB_WIDTH + 1;
    } else if (editor->anchor == editor->cursor) {
        move(editor, (KeyPress){.key = direction, .ctrl = whole_word, .shift = true});
    }
    put(editor, slice_of(""));
}

void editor_type(CodeEditor *editor, const char *text) {
    editor->joins_next =
        editor->cursor == editor->typed_up_to && editor->anchor == editor->cursor && *text != ' ';
    if (*text == '}' && is_in_indent(editor)) rub_out(editor, KEY_LEFT, false);
    put(editor, slice_of(text));
    editor->typed_up_to = editor->cursor;
}

static bool take_shortcut(CodeEditor *editor, KeyPress press) {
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
    case KEY_LEFT:
    case KEY_RIGHT:
    case KEY_UP:
    case KEY_DOWN:
    case KEY_PAGEUP:
    case KEY_PAGEDOWN:
    case KEY_HOME:
    case KEY_END: move(editor, press); break;
    case KEY_BACKSPACE: rub_out(editor, KEY_LEFT, press.ctrl); break;
    case KEY_DELETE: rub_out(editor, KEY_RIGHT, press.ctrl); break;
    case KEY_RETURN:
    case KEY_PADENTER: break_line(editor); break;
    case KEY_TAB:
        if (press.ctrl) return false;
        press_tab(editor, press.shift);
        break;
    default:
        if (!press.ctrl || !take_shortcut(editor, press)) return false;
    }
    editor->typed_up_to = -1;
    return true;
}

#else

const bool EDITOR_IS_BUILT = false;

bool editor_handle_key(CodeEditor *editor, KeyPress press) {
    (void)editor;
    (void)press;
    return false;
}

void editor_type(CodeEditor *editor, const char *text) {
    (void)editor;
    (void)text;
}

void editor_click(CodeEditor *editor, Vec2 at, int clicks, bool extends) {
    (void)editor;
    (void)at;
    (void)clicks;
    (void)extends;
}

#endif
