#include "shell/c_source.h"

#include "host/embedded.h"

#include <ctype.h>
#include <string.h>

static const char C_KEYWORDS[] =
    " break case const continue default do else enum false for if inline "
    "return sizeof static struct switch true typedef union while ";
static const char C_TYPES[] = " bool char double float int long short unsigned void ";
static const char LUA_KEYWORDS[] =
    " and break do else elseif end false for function goto if in local nil "
    "not or repeat return then true until while ";

bool slice_is(TextSlice slice, const char *text) {
    return strncmp(slice.start, text, slice.length) == 0 && !text[slice.length];
}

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
    if (starts_with(text, is_lua ? "--" : "//")) {
        kind = TOKEN_COMMENT, end = text + strcspn(text, "\n");
    } else if (!is_lua && starts_with(text, "/*")) {
        kind = TOKEN_COMMENT, end = strstr(text + 2, "*/");
        end = end ? end + 2 : text + strlen(text);
    } else if (*text == '"' || *text == '\'') {
        while (*end && *end != '\n' && *end != *text) end += *end == '\\' && end[1] ? 2 : 1;
        kind = TOKEN_STRING, end += *end == *text;
    } else if (isdigit((unsigned char)*text)) {
        while (in_name(*end) || *end == '.') end++;
        kind = TOKEN_NUMBER;
    } else if (in_name(*text) || (*text == '#' && !is_lua)) {
        while (in_name(*end)) end++;
        kind = kind_of_name((TextSlice){text, (int)(end - text)}, is_lua);
    }
    return (Token){kind, {text, (int)(end - text)}};
}

// Goes through the top-level statements. Each is named by its last name before a bracket or an =.
Definition definition_in(const char *file, TextSlice name) {
    const char *start = file, *code = NULL;
    TextSlice its_name = {0};
    bool is_named = false, is_defined = false;
    int depth = 0;
    for (Token token = next_token(file, false); token.text.length;
         token = next_token(token.text.start + token.text.length, false)) {
        const char *at = token.text.start;
        if (!code && starts_with(at, "\n\n")) start = at + 2;
        if (token.kind == TOKEN_COMMENT || isspace((unsigned char)*at)) continue;
        if (!code && *at == '#') {
            token.text.length = (int)strcspn(at, "\n");
            start = at + token.text.length + 1;
            continue;
        }
        if (!code) code = at;
        if (!is_named && (token.kind == TOKEN_NAME || token.kind == TOKEN_CALL))
            its_name = token.text;
        is_named |= strchr("([={", *at) != NULL;
        is_defined |= *at == '{' || *at == '=';
        depth += (*at == '{') - (*at == '}');
        if (depth > 0 || !(*at == ';' || (*at == '}' && at[1] == '\n'))) continue;

        const char *end = at + strcspn(at, "\n");
        if (is_defined && its_name.start && its_name.length == name.length &&
            memcmp(its_name.start, name.start, name.length) == 0) {
            return (Definition){{start, (int)(end - start)}, code, file};
        }
        token.text.length = (int)(end - at);
        start = end + 1, code = NULL, is_named = is_defined = false;
    }
    return (Definition){{file, 0}, file, file};
}

Definition toolbox_function(const char *name) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++) {
        if (!starts_with(file->path, "src/toolbox/")) continue;
        Definition found = definition_in(file->bytes.data, (TextSlice){name, (int)strlen(name)});
        if (found.text.length &&
            (ends_with(file->path, ".h") || !starts_with(found.code, "static")))
            return found;
    }
    return (Definition){{"", 0}, "", ""};
}
