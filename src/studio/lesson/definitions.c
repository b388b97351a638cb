#include "studio/lesson/definitions.h"

#include "studio/lesson/c_source.h"

#include <ctype.h>
#include <string.h>

Definition next_definition(const char *file, const char *from) {
    const char *start = from, *code = NULL;
    int depth = 0;
    char before = 0;
    bool is_function = false;
    for (Token token; (token = next_token(from, false)).text.length; from += token.text.length) {
        if (!code && starts_with(from, "\n\n")) start = from + 2;
        if (token.kind == TOKEN_COMMENT || isspace((unsigned char)*from)) continue;
        if (!code) code = from;
        if (*from == '{' && depth == 0) is_function = before == ')';
        depth += (*from == '{') - (*from == '}');
        before = *from;
        if (*code == '#' || (depth == 0 && (*from == ';' || (*from == '}' && is_function)))) {
            const char *end = from + 1;
            if (*code == '#' || starts_with(end + strspn(end, " "), "//"))
                end += strcspn(end, "\r\n");
            start += strspn(start, "\r\n");
            return (Definition){{start, (int)(end - start)}, code, file};
        }
    }
    return (Definition){{file, 0}, file, file};
}

static bool is_same(TextSlice one, TextSlice other) {
    return one.length == other.length && memcmp(one.start, other.start, one.length) == 0;
}

// A function or a constant is named before its first bracket or =, a type after its last brace, and
// an enum's names stand anywhere in it. A mere declaration defines nothing.
bool definition_is_of(Definition statement, TextSlice name) {
    const char *at = statement.code, *end = definition_end(statement);
    if (*at == '#')
        return slice_is(next_word(&at, false).text, "#define") &&
               is_same(next_word(&at, false).text, name);
    if (strcspn(at, "{=") >= (size_t)(end - at)) return false;
    bool is_enum = starts_with(at, "enum"), is_type = starts_with(at, "typedef"), matches = false;
    for (Token token; at < end && (is_enum || is_type || !strchr("([=", *at));
         at += token.text.length) {
        token = next_token(at, false);
        if (token.kind < TOKEN_TYPE || (is_enum && matches)) continue;
        matches = is_same(token.text, name);
    }
    return matches;
}

Definition definition_in(const char *file, TextSlice name) {
    Definition statement = next_definition(file, file);
    while (statement.text.length && !definition_is_of(statement, name))
        statement = next_definition(file, definition_end(statement));
    return statement;
}
