#include "runtime/lua/cartridge.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

Image (*cartridge_decode_image)(const char *path, Bytes file, LoadError *error);

bool cartridge_code_is_too_long(const char *path, LoadError *error) {
    return load_fail(error, "%s: its code is over TIC-80's limit of 512 KB", path);
}

static bool read_text(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    if (strlen(file.data) < file.size) {
        return load_fail(
            error, "%s:1: this is UTF-16, bytecode or not text at all; save the code as UTF-8",
            path);
    }
    const char *code = skip_byte_order_mark(file.data);
    TicReadResult read = tic_sections_read(path, code, cartridge->banks);
    if (read.first_error.message[0]) return load_fail(error, "%s", read.first_error.message);
    if (read.code_end - code > CODE_LIMIT) return cartridge_code_is_too_long(path, error);
    memcpy(cartridge->code, code, read.code_end - code);
    return true;
}

// From a line like "-- title: Snake", in the comments of any language that TIC-80 has.
static void read_tag(const char *code, const char *tag, char *value, size_t size) {
    LoadError error;
    TextReader reader = text_open("", code, &error);
    for (const char *at = code; *at; at += strcspn(at, "\r\n"), at += strspn(at, "\r\n \t")) {
        size_t mark = strspn(at, "-/#;");
        const char *word = at + mark + strspn(at + mark, " \t");
        if (!mark || strncasecmp(word, tag, strlen(tag)) != 0) continue;
        reader.at = word + strlen(tag);
        reader.line_end = word + strcspn(word, "\r\n");
        TextSlice rest = text_rest(&reader);
        snprintf(value, size, "%.*s", rest.length, rest.start);
        return;
    }
}

// Any other word after "script:" is a credit, say.
static bool is_foreign(const char *language) {
    static const char *const STARTS[] = {"js",    "javascript", "moon", "yue",  "fennel", "fnl",
                                         "wren",  "squirrel",   "nut",  "py",   "ruby",   "rb",
                                         "janet", "scheme",     "scm",  "wasm", "forth"};
    for (int i = 0; i < COUNT(STARTS); i++) {
        if (strncasecmp(language, STARTS[i], strlen(STARTS[i])) == 0) return true;
    }
    return false;
}

bool cartridge_read(Cartridge *cartridge, const char *path, Bytes file, LoadError *error) {
    char language[32] = "lua";
    bool good = true;
    if (ends_with(path, ".png") || starts_with(file.data, "\x89PNG")) {
        good = cartridge_read_picture(cartridge, path, file, error);
    } else if (ends_with(path, ".tic")) {
        good = cartridge_read_binary(cartridge, path, file, error);
    } else if (ends_with(path, ".lua")) {
        good = read_text(cartridge, path, file, error);
    } else {
        snprintf(language, sizeof language, "%s", strrchr(path, '.') + 1);
    }
    if (!good) return false;
    read_tag(cartridge->code, "script:", language, sizeof language);
    read_tag(cartridge->code, "title:", cartridge->title, sizeof cartridge->title);
    read_tag(cartridge->code, "saveid:", cartridge->save_id, sizeof cartridge->save_id);
    static const char *const BUTTONS[] = {"up", "down", "left", "right", "a", "b", "x", "y"};
    for (int i = 0; i < COUNT(BUTTONS); i++) {
        read_tag(cartridge->code, temp_text("button %s:", BUTTONS[i]), cartridge->buttons[i],
                 sizeof cartridge->buttons[i]);
    }
    if (is_foreign(language)) {
        return load_fail(error,
                         "%s: its language is '%s', and only Lua carts run here; use TIC-80 for "
                         "it, or port it to Lua",
                         path, language);
    }
    return *cartridge->code ||
           load_fail(error, "%s: there is no code in it; a cart needs a function TIC", path);
}
