#include "studio/study/own_function.h"

#include "studio/lesson/c_source.h"
#include "studio/lesson/definitions.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_HELPERS = 64 };

TextSlice own_function_name(const Exercise *part) {
    TextSlice name = part_function(part);
    int prefix = starts_with(name.start, "my_") ? (int)strlen("my_") : 0;
    return (TextSlice){name.start + prefix, name.length - prefix};
}

typedef struct {
    Buffer out;
    const char *source;
    TextSlice name;
    const char *function;             // where its code starts
    const char *written[MAX_HELPERS]; // likewise, for each definition that has been begun
    int count;
} Piece;

// What a word refers to at the file's top level. A member's name refers to nothing there.
static Definition referent(const Piece *piece, Token token) {
    bool is_name = token.kind >= TOKEN_TYPE;
    if (!is_name || (token.text.start > piece->source && token.text.start[-1] == '.'))
        return (Definition){0};
    return definition_in(piece->source, token.text);
}

// Helpers get the function's name before their own, since two files may each have a `square`.
static void write_definition(Piece *piece, Definition definition) {
    for (int i = 0; i < piece->count; i++) {
        if (piece->written[i] == definition.code) return;
    }
    if (!definition.text.length || piece->count == MAX_HELPERS) return;
    piece->written[piece->count++] = definition.code;
    Buffer text = {0};
    Token token;
    for (const char *at = definition.code; at < definition_end(definition);
         at += token.text.length) {
        token = next_token(at, false);
        Definition used = referent(piece, token);
        write_definition(piece, used);
        if (used.text.length)
            buffer_printf(&text, "own_%.*s", piece->name.length, piece->name.start);
        if (used.text.length && used.code == piece->function) continue;
        if (starts_with(at, "// your turn")) {
            while (text.size && strchr(" \t\r\n", text.data[text.size - 1])) text.size--;
            continue;
        }
        buffer_printf(&text, "%s%.*s", used.text.length ? "_" : "", token.text.length, at);
    }
    bool needs_inline = definition.code == piece->function && starts_with(text.data, "static ") &&
                        !starts_with(text.data, "static inline");
    buffer_printf(&piece->out, "%s%s\n", needs_inline ? "static inline" : "",
                  text.data + (needs_inline ? strlen("static") : 0));
    free(text.data);
}

char *own_toolbox_piece(const Exercise *part, const char *source) {
    Definition function = definition_in(source, part_function(part));
    Piece piece = {.source = source, .name = own_function_name(part), .function = function.code};
    if (!piece.name.length || !function.text.length) return copy_text("");
    for (Definition line = next_definition(source, source); line.text.length;
         line = next_definition(source, definition_end(line))) {
        if (starts_with(line.code, "#include <") || starts_with(line.code, "#include \"toolbox/"))
            buffer_printf(&piece.out, "%.*s\n", (int)(definition_end(line) - line.code), line.code);
    }
    write_definition(&piece, function);
    if (piece.name.length != part_function(part).length) {
        buffer_printf(&piece.out, "#define %.*s own_%.*s\n", piece.name.length, piece.name.start,
                      piece.name.length, piece.name.start);
    }
    return piece.out.data;
}
