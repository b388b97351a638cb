// Writes a slider's value into the source.
#include "studio/session/session.h"

#include "studio/lesson/c_source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

// The number, with its sign, or the one name that stands at a place before a comma, a bracket or a
// statement's end. Empty if there is anything else, such as a sum.
static TextSlice read_value(const char *at, bool is_lua) {
    Token token = next_word(&at, is_lua);
    const char *start = token.text.start;
    if (*start == '-') token = next_word(&at, is_lua);
    bool is_value = token.kind == TOKEN_NUMBER || (token.kind >= TOKEN_TYPE && *start != '-');
    const char *end = at;
    bool is_alone = !strchr("+-*/(.[", *next_word(&at, is_lua).text.start) || !*at;
    return (TextSlice){start, is_value && is_alone ? (int)(end - start) : 0};
}

// The second argument of tweak("NAME", ...).
static TextSlice find_default(const char *at, const char *name, bool is_lua) {
    for (Token token; (token = next_word(&at, is_lua)).text.length;) {
        const char *ahead = at;
        if (!slice_is(token.text, "tweak") || *next_word(&ahead, is_lua).text.start != '(')
            continue;
        TextSlice quoted = next_word(&ahead, is_lua).text;
        bool is_it =
            quoted.length >= 2 && slice_is((TextSlice){quoted.start + 1, quoted.length - 2}, name);
        if (is_it && *next_word(&ahead, is_lua).text.start == ',') return read_value(ahead, is_lua);
    }
    return (TextSlice){at, 0};
}

// The value in "NAME = VALUE" or "#define NAME VALUE".
static TextSlice find_constant(const char *at, const char *name, bool is_lua) {
    bool follows_define = false;
    for (Token token; (token = next_word(&at, is_lua)).text.length;) {
        const char *ahead = at;
        if (slice_is(token.text, name) &&
            (follows_define || *next_word(&ahead, is_lua).text.start == '='))
            return read_value(ahead, is_lua);
        follows_define = slice_is(token.text, "define") || slice_is(token.text, "#define");
    }
    return (TextSlice){at, 0};
}

typedef TextSlice Finder(const char *source, const char *name, bool is_lua);

// Gives the document in which something is found, or NULL.
static Document *find_in_code(const Session *session, Finder *find, const char *name,
                              TextSlice *found) {
    for (int i = 0; i < session->project.count; i++) {
        Document *document = session->project.documents[i];
        if (!document_is_code(document) || document->is_read_only) continue;
        *found = find(document->text.data, name, session->program->type == PROGRAM_LUA);
        if (found->length) return document;
    }
    return NULL;
}

// The fewest digits that give the same float.
static const char *number_text(float value, bool is_lua) {
    const char *text = "";
    for (int digits = 6; digits <= 9 && (!*text || strtof(text, NULL) != value); digits++)
        text = temp_text("%.*g", digits, value);
    return temp_text("%s%s", text, !is_lua && strpbrk(text, ".e") ? "f" : "");
}

bool session_write_tweak(Session *session, const Setting *tweak, LoadError *error) {
    TextSlice value;
    Document *document = find_in_code(session, find_default, tweak->name, &value);
    if (document && (isalpha((uint8_t)*value.start) || *value.start == '_')) {
        char *constant = copy_slice(value);
        document = find_in_code(session, find_constant, constant, &value);
        free(constant);
    }
    const char *number = number_text(tweak->value, session->program->type == PROGRAM_LUA);
    if (!document || isalpha((uint8_t)*value.start)) {
        return load_fail(
            error, "The default of '%s' is no plain number in your code; write %s there yourself.",
            tweak->name, number);
    }
    char *text = new_text("%.*s%s%s", (int)(value.start - document->text.data), document->text.data,
                          number, value.start + value.length);
    document_set_text(document, text);
    free(text);
    return session_save(session, error);
}
