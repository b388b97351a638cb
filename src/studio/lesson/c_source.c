#include "studio/lesson/c_source.h"

#include "runtime/base/embedded.h"

#include <ctype.h>
#include <string.h>

static const char C_KEYWORDS[] =
    " break case const continue default do else enum false for if inline "
    "return sizeof static struct switch true typedef union while ";
static const char C_TYPES[] = " bool char double float int long short unsigned void ";
static const char LUA_KEYWORDS[] =
    " and break do else elseif end false for function goto if in local nil "
    "not or repeat return then true until while ";

static bool is_among(TextSlice word, const char *words) {
    for (const char *at = words; at[1]; at = strchr(at + 1, ' ')) {
        if (strncmp(at + 1, word.start, word.length) == 0 && at[1 + word.length] == ' ')
            return true;
    }
    return false;
}

static bool in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

static TokenKind kind_of_name(TextSlice name, bool is_lua) {
    if (name.start[0] == '#' || is_among(name, is_lua ? LUA_KEYWORDS : C_KEYWORDS))
        return TOKEN_KEYWORD;
    if (name.start[name.length] == '(') return TOKEN_CALL;
    bool is_capitalised =
        isupper((unsigned char)name.start[0]) && islower((unsigned char)name.start[1]);
    return !is_lua && (is_capitalised || is_among(name, C_TYPES)) ? TOKEN_TYPE : TOKEN_NAME;
}

Token next_token(const char *text, bool is_lua) {
    const char *end = text + (*text != '\0');
    TokenKind kind = TOKEN_OTHER;
    if (is_lua && (starts_with(text, "--[[") || starts_with(text, "[["))) {
        kind = *text == '-' ? TOKEN_COMMENT : TOKEN_STRING;
        end = strstr(text, "]]");
        end = end ? end + 2 : text + strlen(text);
    } else if (*text == (is_lua ? '-' : '/') && text[1] == *text) {
        kind = TOKEN_COMMENT;
        end = text + strcspn(text, "\n");
    } else if (!is_lua && text[0] == '/' && text[1] == '*') {
        kind = TOKEN_COMMENT;
        end = strstr(text + 2, "*/");
        end = end ? end + 2 : text + strlen(text);
    } else if (*text == '"' || *text == '\'') {
        while (*end && *end != '\n' && *end != *text) end += *end == '\\' && end[1] ? 2 : 1;
        kind = TOKEN_STRING;
        end += *end == *text;
    } else if (isdigit((unsigned char)*text)) {
        while (in_name(*end) || *end == '.') end++;
        kind = TOKEN_NUMBER;
    } else if (in_name(*text) || (*text == '#' && !is_lua)) {
        while (in_name(*end)) end++;
        kind = kind_of_name((TextSlice){text, (int)(end - text)}, is_lua);
    }
    return (Token){kind, {text, (int)(end - text)}};
}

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

Definition toolbox_function(const char *name) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!starts_with(file->path, "src/toolbox/")) continue;
        Definition found = definition_in(file->bytes.data, (TextSlice){name, (int)strlen(name)});
        if (found.text.length &&
            (ends_with(file->path, ".h") || !starts_with(found.code, "static")))
            return found;
    }
    return (Definition){{"", 0}, "", ""};
}
