// Finds definitions in the toolbox's source, by the way that clang-format lays it out.
#include "tools/tables/tables.h"

#include "runtime/base/embedded.h"
#include "studio/lesson/c_source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The top-level statement that comes next, up to the end of its last line; empty at the file's end.
static Definition next_statement(const char *file, const char *from) {
    const char *start = from, *code = NULL;
    int depth = 0;
    for (Token token; (token = next_token(from, false)).text.length; from += token.text.length) {
        if (!code && starts_with(from, "\n\n")) start = from + 2;
        if (token.kind == TOKEN_COMMENT || isspace((unsigned char)*from)) continue;
        if (!code) code = from;
        depth += (*from == '{') - (*from == '}');
        if (*code == '#' || (depth == 0 && (*from == ';' || starts_with(from, "}\n")))) {
            start += strspn(start, "\n");
            return (Definition){{start, (int)(from + strcspn(from, "\n") - start)}, code, file};
        }
    }
    return (Definition){{file, 0}, file, file};
}

// A function or a constant is named before its first bracket or =, a type after its last brace, and
// an enum's names stand anywhere in it. A mere declaration defines nothing.
static bool defines(Definition statement, TextSlice name) {
    const char *at = statement.code, *end = statement.text.start + statement.text.length;
    if (*at == '#' || strcspn(at, "{=") >= (size_t)(end - at)) return false;
    bool is_enum = starts_with(at, "enum"), is_type = starts_with(at, "typedef"), matches = false;
    for (Token token; at < end && (is_enum || is_type || !strchr("([=", *at));
         at += token.text.length) {
        token = next_token(at, false);
        if (token.kind < TOKEN_TYPE || (is_enum && matches)) continue;
        matches = token.text.length == name.length && memcmp(at, name.start, name.length) == 0;
    }
    return matches;
}

Definition definition_in(const char *file, TextSlice name) {
    Definition statement = next_statement(file, file);
    while (statement.text.length && !defines(statement, name)) {
        statement = next_statement(file, statement.text.start + statement.text.length);
    }
    return statement;
}

// Those of a header, and those of a .c file that are not static.
static bool is_public(const EmbeddedFile *file, Definition found) {
    return starts_with(file->path, "src/toolbox/") && found.text.length &&
           (ends_with(file->path, ".h") || !starts_with(found.code, "static"));
}

Definition toolbox_definition(const char *name) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!starts_with(file->path, "src/toolbox/") || !strstr(file->bytes.data, name)) continue;
        Definition found = definition_in(file->bytes.data, slice_of(name));
        if (is_public(file, found)) return found;
    }
    return (Definition){{"", 0}, "", ""};
}

void write_toolbox_functions(void) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        const char *text = starts_with(file->path, "src/toolbox/") ? file->bytes.data : "";
        for (Definition found = next_statement(text, text); found.text.length;
             found = next_statement(text, found.text.start + found.text.length)) {
            TextSlice name = name_ending_at(text, found.code + strcspn(found.code, "("));
            if (!name.length || !is_public(file, found) || !defines(found, name)) continue;
            write_table("toolbox", temp_text("%.*s", name.length, name.start),
                        copy_slice(found.text));
        }
    }
}
