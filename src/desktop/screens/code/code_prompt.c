// The line beneath the code in which one types what to find, what to replace it with, or where to
// go.
#include "desktop/screens/code/code_pane.h"

#include "studio/storage/notice.h"

#include <ctype.h>
#include <stdlib.h>

static const struct {
    const char *label, *keys;
    Shortcut shortcut;
} PROMPTS[] = {
    [FIND_PROMPT] = {"Find", "Enter: next   Shift+Enter: previous   Tab: replace",
                     WITH_CTRL | KEY_F},
    [LINE_PROMPT] = {"Go to line", "Enter: go there", WITH_CTRL | KEY_G},
    [FILE_PROMPT] = {"File", "Enter: open it, or make it", WITH_CTRL | KEY_O},
    [SYMBOL_PROMPT] = {"Name", "Enter: go there   F12 in the code: go to the name at the cursor",
                       WITH_CTRL | KEY_D},
    [SEARCH_PROMPT] = {"In all files", "Enter: go there   Tab: replace",
                       WITH_CTRL | WITH_SHIFT | KEY_F},
};

static bool has_picker(Prompt prompt) {
    return prompt >= FILE_PROMPT;
}

void prompt_open(Shell *shell, Prompt prompt) {
    CodePane *pane = code_pane_of(shell);
    TextSlice selection = editor_selection(&pane->editors[pane->current]);
    code_pane_set_focus(shell, true);
    pane->prompt = prompt;
    pane->found_nothing = pane->is_replacing = false;
    pane->field = (Field){.is_selected = true};
    if ((prompt == FIND_PROMPT || prompt == SEARCH_PROMPT) && selection.length < FIELD_SIZE &&
        !memchr(selection.start, '\n', (size_t)selection.length))
        memcpy(pane->field.text, selection.start, (size_t)selection.length);
    if (prompt == SYMBOL_PROMPT) outline_read(&pane->outline, &shell->session->project);
    picker_list(shell);
}

Prompt prompt_of_key(KeyPress press) {
    for (Prompt prompt = FIND_PROMPT; prompt < (Prompt)COUNT(PROMPTS); prompt++) {
        if (PROMPTS[prompt].shortcut == shortcut_of(press)) return prompt;
    }
    return NO_PROMPT;
}

// With no direction it follows what has just been typed.
static void follow(Shell *shell, int direction) {
    CodePane *pane = code_pane_of(shell);
    CodeEditor *editor = &pane->editors[pane->current];
    if (has_picker(pane->prompt)) {
        (direction ? picker_accept : picker_list)(shell);
    } else if (pane->prompt == FIND_PROMPT) {
        pane->found_nothing =
            *pane->field.text && !editor_find(editor, pane->field.text, direction);
    } else {
        long number = strtol(pane->field.text, NULL, 10);
        int line = number > editor->line_count ? editor->line_count : (int)number;
        if (line > 0)
            editor_select(editor, editor->lines[line - 1].start, editor->lines[line - 1].start);
        if (direction) pane->prompt = NO_PROMPT;
    }
}

// ---- Replacing

static bool in_name(char byte) {
    return isalnum((uint8_t)byte) || byte == '_';
}

// Only the very text counts, in its letter case and not as a part of a longer name: replacing `x`
// must leave `max` and `X` alone. A file's changes are one step to undo. Gives how many there were.
static int replace_all(CodeEditor *editor, const char *old, const char *new) {
    int length = (int)strlen(old);
    int count = 0;
    editor->joins_next = false;
    for (int at = (int)editor->document->text.size - length; at >= 0; at--) {
        const char *text = editor->document->text.data;
        bool is_whole = !(at > 0 && in_name(text[at - 1]) && in_name(old[0])) &&
                        !(in_name(text[at + length]) && in_name(old[length - 1]));
        if (!is_whole || !starts_with(text + at, old) ||
            !editor_replace(editor, at, length, slice_of(new)))
            continue;
        count++;
        at -= length - 1;
    }
    editor->joins_next = false;
    return count;
}

static void replace(Shell *shell, bool replaces_all) {
    CodePane *pane = code_pane_of(shell);
    CodeEditor *editor = &pane->editors[pane->current];
    const char *old = pane->field.text;
    if (!*old) return;
    if (!replaces_all) {
        pane->found_nothing = !editor_find(editor, old, 0);
        if (pane->found_nothing) return;
        TextSlice found = editor_selection(editor);
        editor->joins_next = false;
        editor_replace(editor, (int)(found.start - editor->document->text.data), found.length,
                       slice_of(pane->replacement.text));
        editor->joins_next = false;
        editor_find(editor, old, 0);
        return;
    }
    int count = 0;
    for (int i = 0; i < pane->count; i++) {
        if (i == pane->current || pane->prompt == SEARCH_PROMPT)
            count += replace_all(&pane->editors[i], old, pane->replacement.text);
    }
    notify("Replaced '%s' %d time%s, as a whole word in this letter case. Ctrl+Z in a file undoes "
           "it there.",
           old, count, count == 1 ? "" : "s");
    pane->prompt = NO_PROMPT;
}

// ---- Keys

static Field *active_field(CodePane *pane) {
    return pane->is_replacing ? &pane->replacement : &pane->field;
}

bool prompt_handle_key(Shell *shell, KeyPress press) {
    CodePane *pane = code_pane_of(shell);
    bool is_enter = press.key == KEY_RETURN || press.key == KEY_PADENTER;
    bool can_replace = (pane->prompt == FIND_PROMPT || pane->prompt == SEARCH_PROMPT) &&
                       !pane->editors[pane->current].document->is_read_only;
    if (press.key == KEY_ESCAPE) {
        pane->prompt = NO_PROMPT;
    } else if (press.key == KEY_TAB && can_replace) {
        pane->is_replacing = !pane->is_replacing;
        active_field(pane)->is_selected = true;
    } else if (press.key == KEY_UP || press.key == KEY_DOWN) {
        picker_move(shell, press.key == KEY_UP ? -1 : 1);
    } else if (is_enter && pane->is_replacing) {
        replace(shell, press.ctrl || pane->prompt == SEARCH_PROMPT);
    } else if (is_enter) {
        follow(shell, press.shift ? -1 : 1);
    } else if (!field_handle_key(active_field(pane), press)) {
        return false;
    } else if (!pane->is_replacing) {
        follow(shell, 0);
    }
    return true;
}

void prompt_handle_text(Shell *shell, const char *text) {
    CodePane *pane = code_pane_of(shell);
    field_type(active_field(pane), text);
    if (!pane->is_replacing) follow(shell, 0);
}

void prompt_draw(const CodePane *pane, Ui *ui, Rect box, Rect code) {
    Rect row = inset(cut_top(&box, BUTTON_H + 2), 0, 1);
    const char *keys = PROMPTS[pane->prompt].keys;
    if (pane->is_replacing) {
        ui_label(ui, cut_left(&row, row.w / 2), temp_text("Replace '%s' with", pane->field.text),
                 INK, NORMAL);
        keys = pane->prompt == FIND_PROMPT
                   ? "Enter: this one   Ctrl+Enter: all in this file   Tab: back"
                   : "Enter: replace in all files   Tab: back";
    } else {
        ui_label(ui, cut_left(&row, 12 * CELL_W), PROMPTS[pane->prompt].label, INK, NORMAL);
    }
    field_draw(pane->is_replacing ? &pane->replacement : &pane->field, ui, row);
    ui_label(ui, box,
             pane->found_nothing ? "That is not in this file." : temp_text("%s   Esc: close", keys),
             pane->found_nothing ? BAD : DIM, NORMAL);
    if (has_picker(pane->prompt)) picker_draw(pane, ui, code);
}
