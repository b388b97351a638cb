#include "runtime/timeline/input_file.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

// clang-format off
const char *const KEY_NAMES[KEY_COUNT] = {
    "", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r",
    "s", "t", "u", "v", "w", "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "minus", "equals", "leftbracket", "rightbracket", "backslash", "semicolon", "apostrophe",
    "grave", "comma", "period", "slash", "space", "tab", "return", "backspace", "delete", "insert",
    "pageup", "pagedown", "home", "end", "up", "down", "left", "right", "capslock", "ctrl", "shift",
    "alt", "escape", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "pad0", "pad1", "pad2", "pad3", "pad4", "pad5", "pad6", "pad7", "pad8", "pad9", "padplus",
    "padminus", "padmultiply", "paddivide", "padenter", "padperiod",
};
// clang-format on
const char *const BUTTON_NAMES[PAD_BUTTONS] = {"up", "down", "left", "right", "a", "b", "x", "y"};
static const char *const MOUSE_NAMES[] = {"mouse.left", "mouse.middle", "mouse.right"};
static const char *const STICK_NAMES[] = {"stick=", "stick2="};

void write_escaped(Buffer *out, const char *text, bool (*keep)(int byte)) {
    for (; *text; text++) {
        int byte = (uint8_t)*text;
        if (byte != '%' && keep(byte)) {
            buffer_add(out, text, 1);
        } else {
            buffer_printf(out, "%%%02X", byte);
        }
    }
}

char *read_escaped(TextSlice text) {
    char *plain = allocated(malloc(text.length + 1)), *to = plain;
    for (int i = 0; i < text.length; i++) {
        const char *at = text.start + i;
        bool escape =
            *at == '%' && i + 2 < text.length && hex_digit(at[1]) >= 0 && hex_digit(at[2]) >= 0;
        *to++ = escape ? (char)(hex_digit(at[1]) * 16 + hex_digit(at[2])) : *at;
        if (escape) i += 2;
    }
    *to = '\0';
    return plain;
}

static int index_of(const char *word, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (*word && strcmp(word, names[i]) == 0) return i;
    }
    return -1;
}

// "X,Y", each within ±limit. A space may follow the comma.
static void read_pair(TextReader *reader, const char *text, int limit, int pair[2]) {
    char *end;
    long x = strtol(text, &end, 10);
    long y = 0;
    bool good = end != text && *end == ',';
    if (good) {
        text = end[1] ? end + 1 : text_word(reader);
        y = strtol(text, &end, 10);
        good = end != text && !*end && x >= -limit && x <= limit && y >= -limit && y <= limit;
    }
    if (!good) {
        text_fail(reader, "'%s' needs two whole numbers from %d to %d; write them like 12,-8",
                  reader->word, -limit, limit);
    }
    pair[0] = good ? (int)x : 0;
    pair[1] = good ? (int)y : 0;
}

// A button or a stick, with "p2." to "p4." for other players.
static bool read_pad_word(TextReader *reader, const char *word, Input *input) {
    int player = 0, pair[2];
    if (word[0] == 'p' && word[1] >= '1' && word[1] < '1' + PLAYER_COUNT && word[2] == '.') {
        player = word[1] - '1';
        word += 3;
    }
    for (int side = 0; side < 2; side++) {
        if (!starts_with(word, STICK_NAMES[side])) continue;
        read_pair(reader, word + strlen(STICK_NAMES[side]), STICK_STEPS, pair);
        for (int axis = 0; axis < 2; axis++) input->sticks[player][side][axis] = (int8_t)pair[axis];
        return true;
    }
    int button = index_of(word, BUTTON_NAMES, PAD_BUTTONS);
    if (button >= 0) input->buttons |= 1U << (PAD_BUTTONS * player + button);
    return button >= 0;
}

// The word that was just taken, as it stands, after its first bytes.
static char *escaped_after(const TextReader *reader, const char *start, int skipped) {
    return read_escaped((TextSlice){start + skipped, (int)(reader->at - start) - skipped});
}

// "drop=NAME TEXT"
static void read_drop(TextReader *reader, const char *start, InputLog *log) {
    char *name = escaped_after(reader, start, strlen("drop="));
    char *text = read_escaped(text_slice(reader));
    if (strlen(text) > SAVE_LIMIT) text_fail(reader, "a dropped file has at most 1 MB");
    input_log_drop(log, input_log_length(log) + 1, (DroppedFile){name, text});
    free(name);
    free(text);
}

// "set.NAME=VALUE"
static void read_setting(TextReader *reader, const char *start, InputLog *log) {
    static Settings checked;
    char *assignment = escaped_after(reader, start, strlen("set."));
    LoadError error;
    checked.count = 0;
    if (settings_assign(&checked, assignment, &error)) {
        input_log_set(log, input_log_length(log) + 1, checked.items[0].name,
                      checked.items[0].given);
    } else {
        text_fail(reader, "%s", error.message);
    }
    free(assignment);
}

static void read_word(TextReader *reader, Input *input, InputLog *log) {
    const char *start = reader->at, *word = text_word(reader);
    int pair[2], index;
    if (read_pad_word(reader, word, input)) return;
    if (starts_with(word, "key.")) {
        index =
            strcmp(word, "key.enter") == 0 ? KEY_RETURN : index_of(word + 4, KEY_NAMES, KEY_COUNT);
        if (index < 0)
            text_fail(reader, "'%s' is no key; try key.a, key.7, key.space, key.return or key.f1",
                      word);
        if (index >= 0) input_hold_key(input, index);
    } else if ((index = index_of(word, MOUSE_NAMES, COUNT(MOUSE_NAMES))) >= 0) {
        input->mouse_buttons |= 1 << index;
    } else if (starts_with(word, "mouse=")) {
        read_pair(reader, strchr(word, '=') + 1, MOUSE_LIMIT, pair);
        input->mouse_x = (int16_t)pair[0];
        input->mouse_y = (int16_t)pair[1];
    } else if (starts_with(word, "wheel=")) {
        read_pair(reader, strchr(word, '=') + 1, WHEEL_LIMIT, pair);
        input->wheel_x = (int8_t)pair[0];
        input->wheel_y = (int8_t)pair[1];
    } else if (starts_with(word, "text=")) {
        char *text = escaped_after(reader, start, strlen("text="));
        int room = sizeof input->text - 1;
        if ((int)strlen(text) > room)
            text_fail(reader, "'%s' is over %d bytes; type the rest on the next line", word, room);
        strncpy(input->text, text, room);
        free(text);
    } else if (starts_with(word, "set.")) {
        read_setting(reader, start, log);
    } else if (starts_with(word, "drop=")) {
        read_drop(reader, start, log);
    } else {
        text_fail(reader,
                  "'%s' is no input; use up, down, left, right, a, b, x, y, p2.left, "
                  "key.space, mouse=X,Y or mouse.left",
                  word);
    }
}

void input_read_line(TextReader *reader, InputLog *log) {
    int length = input_log_length(log);
    int frames = text_integer(reader, "the frame count (24 hours at most)", 0, MAX_FRAMES);
    if (frames > MAX_FRAMES - length) {
        text_fail(reader, "'%s' takes the file past 24 hours (%d frames); shorten it", reader->word,
                  MAX_FRAMES);
    }
    Input input = input_log_at(log, length + 1);
    while (text_more(reader)) read_word(reader, &input, log);
    if (!reader->failed) input_log_add(log, &input, frames);
}

// A line that a recording adds, if this is one.
static bool read_heading(TextReader *reader, Script *script) {
    char *name = NULL, *text = NULL;
    LoadError error;
    if (text_accept(reader, "version")) {
        text_version(reader, VERSION);
    } else if (text_accept(reader, "palette")) {
        script->palette = (PaletteName)text_choice(reader, "palette", PALETTE_NAMES, PALETTE_COUNT);
    } else if (text_accept(reader, "cart")) {
        name = read_escaped(text_slice(reader));
        snprintf(script->cart, sizeof script->cart, "%s", name);
        script->fingerprint = strtoull(text_word(reader), NULL, 16);
        script->is_recording = true;
    } else if (text_accept(reader, "set")) {
        text = read_escaped(text_slice(reader));
        if (!settings_assign(&script->settings, text, &error))
            text_fail(reader, "%s", error.message);
    } else if (text_accept(reader, "save")) {
        name = read_escaped(text_slice(reader));
        text = read_escaped(text_slice(reader));
        journal_add(&script->saves, name, text);
    } else {
        return false;
    }
    free(name);
    free(text);
    return true;
}

bool script_read(Script *script, const char *file, const char *text, LoadError *error) {
    TextReader reader = text_open(file, text, error);
    while (text_next_line(&reader)) {
        if (!read_heading(&reader, script)) input_read_line(&reader, &script->inputs);
    }
    return !reader.failed;
}

bool fits_in_a_word(int byte) {
    return byte > ' ' && byte < 0x7F && byte != '#';
}

static void write_field(Buffer *out, const char *before, const char *text) {
    buffer_add_text(out, before);
    write_escaped(out, text, fits_in_a_word);
}

static void write_pad(Buffer *out, const Input *input, int player) {
    char prefix[] = {'p', (char)('1' + player), '.', '\0'};
    if (player == 0) prefix[0] = '\0';
    for (int button = 0; button < PAD_BUTTONS; button++) {
        if (input->buttons >> (PAD_BUTTONS * player + button) & 1)
            buffer_printf(out, " %s%s", prefix, BUTTON_NAMES[button]);
    }
    for (int side = 0; side < 2; side++) {
        const int8_t *steps = input->sticks[player][side];
        if (steps[0] || steps[1])
            buffer_printf(out, " %s%s%d,%d", prefix, STICK_NAMES[side], steps[0], steps[1]);
    }
}

static void write_input(Buffer *out, const Input *input, const Input *before) {
    for (int player = 0; player < PLAYER_COUNT; player++) write_pad(out, input, player);
    for (int code = 1; code < KEY_COUNT; code++) {
        if (input_key(input, code)) buffer_printf(out, " key.%s", KEY_NAMES[code]);
    }
    if (input->mouse_x != before->mouse_x || input->mouse_y != before->mouse_y) {
        buffer_printf(out, " mouse=%d,%d", input->mouse_x, input->mouse_y);
    }
    for (int button = 0; button < COUNT(MOUSE_NAMES); button++) {
        if (input->mouse_buttons >> button & 1) buffer_printf(out, " %s", MOUSE_NAMES[button]);
    }
    if (input->wheel_x || input->wheel_y)
        buffer_printf(out, " wheel=%d,%d", input->wheel_x, input->wheel_y);
    if (input->text[0]) write_field(out, " text=", input->text);
}

static void write_inputs(Buffer *out, const InputLog *log) {
    Input before = {0};
    for (int frame = 1, index = 0; index < log->count;) {
        const Stretch *stretch = &log->stretches[index];
        int last = stretch->last; // but a dropped file or a setting begins a line
        for (int i = 0; i < log->drop_count; i++) {
            if (log->drops[i].frame > frame && log->drops[i].frame <= last)
                last = log->drops[i].frame - 1;
        }
        buffer_printf(out, "%d", last - frame + 1);
        write_input(out, &stretch->input, &before);
        for (int i = 0; i < log->drop_count; i++) {
            if (log->drops[i].frame != frame || !log->drops[i].is_setting) continue;
            write_field(out, " set.", log->drops[i].name);
            write_field(out, "=", log->drops[i].text);
        }
        DroppedFile file = input_log_dropped(log, frame);
        if (file.name) {
            write_field(out, " drop=", file.name);
            write_field(out, " ", file.text);
        }
        buffer_add_text(out, "\n");
        before = stretch->input;
        frame = last + 1;
        if (last == stretch->last) index++;
    }
}

void script_write(const Script *script, Buffer *out) {
    buffer_printf(
        out,
        "# A Warm Wheels recording. Play it with: warmwheels run CART --input FILE\nversion %d",
        VERSION);
    write_field(out, "\ncart ", script->cart);
    buffer_printf(out, " %016" PRIx64 "\npalette %s", script->fingerprint,
                  PALETTE_NAMES[script->palette]);
    for (int i = 0; i < script->settings.count; i++) {
        const Setting *setting = &script->settings.items[i];
        if (!setting->is_given) continue;
        write_field(out, "\nset ", setting->name);
        write_field(out, "=", setting->given);
    }
    for (int i = 0; i < script->saves.at_start; i++) {
        const Save *save = &script->saves.saves[i];
        if (save->read || save->listed) write_field(out, "\nsave ", save->name);
        if (save->read) write_field(out, " ", save->text);
    }
    buffer_add_text(out, "\n");
    write_inputs(out, &script->inputs);
}

void script_free(Script *script) {
    input_log_free(&script->inputs);
    journal_free(&script->saves);
}
