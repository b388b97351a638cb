// Presses random keys in the code editor and in a plain model of one, and compares the two. The
// model has a byte for each character: 'e' stands for a two-byte letter, and '\n' for any line end.
#include "desktop/screens/code/code_editor.h"
#include "tests/harness.h"
#include "tests/testing.h"

#include <SDL.h>

enum { SEEDS = 300, TURNS = 120, ROOM = 4096, PAGE_LINES = 3 };

static struct {
    char text[ROOM], clipboard[ROOM];
    int cursor, anchor, column;
    char history[2 * TURNS][ROOM]; // the text after each step that can be undone
    int step, steps;
    bool is_typing;
} model;

static int length(void) {
    return (int)strlen(model.text);
}

static int line_start(int at) {
    while (at > 0 && model.text[at - 1] != '\n') at--;
    return at;
}

static int line_end(int at) {
    return at + (int)strcspn(model.text + at, "\n");
}

static int column_of(int at) {
    int column = 0;
    for (int i = line_start(at); i < at; i++) column += model.text[i] == '\t' ? 4 - column % 4 : 1;
    return column;
}

static int low(void) {
    return min_int(model.anchor, model.cursor);
}

static int high(void) {
    return max_int(model.anchor, model.cursor);
}

// ---- Moving

static int lines_away(int count) {
    int at = line_start(model.cursor);
    for (; count < 0 && at > 0; count++) at = line_start(at - 1);
    for (; count > 0 && model.text[line_end(at)]; count--) at = line_end(at) + 1;
    while (at < line_end(at) && column_of(at) + column_of(at + 1) < 2 * model.column) at++;
    return at;
}

// The kind of the character beside a place: a space, a letter, a line end, a mark, or 0 for none.
static int kind_beside(int at, int step) {
    int index = step < 0 ? at - 1 : at;
    if (index < 0 || !model.text[index]) return 0;
    if (strchr(" \t", model.text[index])) return ' ';
    if (model.text[index] == '\n') return '\n';
    return strchr("abe", model.text[index]) ? 'a' : '.';
}

static int beside(int step, bool by_word) {
    int at = model.cursor;
    if (!by_word) return clamp_int(at + step, 0, length());
    while (kind_beside(at, step) == ' ') at += step;
    for (int kind = kind_beside(at, step); kind && kind_beside(at, step) == kind;) at += step;
    return at;
}

static int destination(KeyPress press) {
    bool leaves_selection = low() != high() && !press.shift && !press.ctrl;
    int start = line_start(model.cursor);
    int indented = start + (int)strspn(model.text + start, " \t");
    switch (press.key) {
    case KEY_LEFT: return leaves_selection ? low() : beside(-1, press.ctrl);
    case KEY_RIGHT: return leaves_selection ? high() : beside(1, press.ctrl);
    case KEY_UP: return lines_away(-1);
    case KEY_DOWN: return lines_away(1);
    case KEY_PAGEUP: return lines_away(-PAGE_LINES);
    case KEY_PAGEDOWN: return lines_away(PAGE_LINES);
    case KEY_END: return press.ctrl ? length() : line_end(model.cursor);
    default: break;
    }
    if (press.ctrl) return 0;
    return model.cursor == indented ? start : indented;
}

// ---- Changing

static void replace(int from, int to, const char *text, bool joins_step) {
    if (from == to && !*text) return;
    char *changed = new_text("%.*s%s%s", from, model.text, text, model.text + to);
    snprintf(model.text, ROOM, "%s", changed);
    free(changed);
    model.cursor = model.anchor = from + (int)strlen(text);
    model.steps = model.step += !joins_step;
    memcpy(model.history[model.step], model.text, ROOM);
}

static void erase(int step, bool by_word) {
    int indent = model.cursor - line_start(model.cursor);
    bool is_in_indent = indent && (int)strspn(model.text + model.cursor - indent, " ") >= indent;
    if (low() == high() && step < 0 && is_in_indent && !by_word)
        model.anchor -= (indent - 1) % 4 + 1;
    if (low() == high()) model.anchor = beside(step, by_word);
    replace(low(), high(), "", false);
}

static const char *indent_unit(void) {
    return strstr(model.text, "\n\t") ? "\t" : "    ";
}

static void shift_lines(bool outward) {
    bool has_selection = low() != high();
    int from = line_start(low());
    int to = min_int(line_end(high() - has_selection) + 1, length());
    Buffer lines = {0};
    for (int at = from; at < to; at = line_end(at) + 1) {
        const char *line = model.text + at;
        int skipped = *line == '\t' ? 1 : min_int((int)strspn(line, " "), 4);
        if (!outward && *line != '\n') buffer_add_text(&lines, indent_unit());
        for (int i = at + (outward ? skipped : 0); i <= line_end(at) && i < to; i++)
            buffer_add(&lines, model.text + i, 1);
    }
    int cursor = max_int(from, model.cursor + (int)lines.size - (to - from));
    replace(from, to, buffer_text(&lines), false);
    if (has_selection) model.anchor = from;
    if (!has_selection) model.anchor = model.cursor = cursor;
    free(lines.data);
}

static void press_tab(bool outward) {
    if (outward || line_start(low()) != line_start(high())) {
        shift_lines(outward);
    } else {
        const char *unit = indent_unit();
        replace(low(), high(), *unit == ' ' ? unit + column_of(model.cursor) % 4 : unit, false);
    }
}

static void press_enter(void) {
    const char *line = model.text + line_start(low());
    int indent = min_int((int)strspn(line, " \t"), low() - line_start(low()));
    bool opens_block = low() > 0 && model.text[low() - 1] == '{';
    replace(low(), high(), format("\n%.*s%s", indent, line, opens_block ? indent_unit() : ""),
            false);
}

static void copy(bool cuts) {
    int from = low() == high() ? line_start(low()) : low();
    int to = low() == high() ? min_int(line_end(low()) + 1, length()) : high();
    snprintf(model.clipboard, ROOM, "%.*s", to - from, model.text + from);
    if (cuts) replace(from, to, "", false);
}

static void undo(int direction) {
    model.step = clamp_int(model.step + direction, 0, model.steps);
    memcpy(model.text, model.history[model.step], ROOM);
}

static void model_press(KeyPress press) {
    switch (press.key) {
    case KEY_BACKSPACE: erase(-1, press.ctrl); break;
    case KEY_DELETE: erase(1, press.ctrl); break;
    case KEY_TAB: press_tab(press.shift); break;
    case KEY_RETURN: press_enter(); break;
    case KEY_C: copy(false); break;
    case KEY_X: copy(true); break;
    case KEY_Z: undo(press.shift ? 1 : -1); break;
    case KEY_Y: undo(1); break;
    case KEY_V:
        if (*model.clipboard) replace(low(), high(), model.clipboard, false);
        break;
    case KEY_A:
        model.anchor = 0;
        model.cursor = length();
        break;
    default:
        model.cursor = destination(press);
        if (!press.shift) model.anchor = model.cursor;
    }
}

// ---- Comparing

// The start of a real text as the model would have it.
static const char *plain(const char *text, int size) {
    static char result[ROOM];
    int count = 0;
    for (const char *at = skip_byte_order_mark(text); at < text + size; at++) {
        if (*at != '\r' && starts_a_character(*at))
            result[count++] = (char)(*at & 0x80 ? 'e' : *at);
    }
    result[count] = '\0';
    return result;
}

static int plain_place(const CodeEditor *editor, int place) {
    return (int)strlen(plain(editor->document->text.data, place));
}

static void type_in_both(CodeEditor *editor, uint32_t bits) {
    static const char *const TYPED[] = {"a", "b", "\xC3\xA9", " ", ".", "{"};
    const char *text = TYPED[bits % COUNT(TYPED)];
    editor_type(editor, text);
    replace(low(), high(), plain(text, (int)strlen(text)), model.is_typing && *text != ' ');
    model.column = column_of(model.cursor);
    model.is_typing = true;
}

static void press_in_both(CodeEditor *editor, uint32_t bits) {
    static const int KEYS[] = {KEY_UP,        KEY_DOWN,   KEY_UP,    KEY_DOWN,   KEY_PAGEUP,
                               KEY_PAGEDOWN,  KEY_LEFT,   KEY_RIGHT, KEY_HOME,   KEY_END,
                               KEY_BACKSPACE, KEY_DELETE, KEY_TAB,   KEY_RETURN, KEY_A,
                               KEY_C,         KEY_X,      KEY_V,     KEY_Z,      KEY_Y};
    enum { VERTICAL_KEYS = 6 };
    int index = (int)(bits % COUNT(KEYS));
    KeyPress press = {KEYS[index], .shift = (bits >> 8) % 3 == 0};
    press.ctrl = press.key <= KEY_Z || (press.key != KEY_TAB && (bits >> 16) % 4 == 0);
    assert_true(editor_handle_key(editor, press));
    model_press(press);
    if (press.key == KEY_Z || press.key == KEY_Y) { // the model does not say where undoing leads
        model.cursor = plain_place(editor, editor->cursor);
        model.anchor = plain_place(editor, editor->anchor);
    }
    if (index >= VERTICAL_KEYS) model.column = column_of(model.cursor);
    model.is_typing = false;
}

TEST(every_key_does_what_it_does_in_a_plain_model) {
    static const char *const STARTS[] = {
        "aaaa bbbb aaaa\nb\n\n    aa.bb {\n\naaaa \xC3\xA9\xC3\xA9 bbbb\n",
        "\xEF\xBB\xBF  ab \xC3\xA9\xC3\xA9 ab.ab\r\n\r\n\ta\tb\r\nb\r\naaaaaaaaaaaa", ""};
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0); // for the clipboard
    for (int seed = 0; seed < SEEDS; seed++) {
        const char *start = STARTS[seed % COUNT(STARTS)];
        uint64_t chance = (uint64_t)seed;
        Document *document = document_open("nowhere.c", start, NULL, &(LoadError){""});
        CodeEditor editor;
        editor_open(&editor, document);
        editor.page_lines = PAGE_LINES;
        memset(&model, 0, sizeof model);
        SDL_SetClipboardText("");
        replace(0, 0, plain(start, (int)strlen(start)), true);
        model.cursor = model.anchor = 0;
        for (int turn = 0; turn < TURNS && length() < ROOM / 4; turn++) {
            (random_bits(&chance) % 4 ? press_in_both : type_in_both)(&editor,
                                                                      random_bits(&chance));
            int cursor = plain_place(&editor, editor.cursor);
            int anchor = plain_place(&editor, editor.anchor);
            const char *text = plain(document->text.data, (int)document->text.size);
            if (strcmp(text, model.text) != 0 || cursor != model.cursor || anchor != model.anchor)
                FAIL("seed %d, turn %d: %d to %d in '%s', and the model has %d to %d in '%s'", seed,
                     turn, anchor, cursor, text, model.anchor, model.cursor, model.text);
        }
        editor_close(&editor);
        document_close(document);
    }
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_does_what_it_does_in_a_plain_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
