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
        end = text + strcspn(text, "\r\n");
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

TextSlice name_ending_at(const char *text, const char *end) {
    const char *start = end;
    while (start > text && in_name(start[-1])) start--;
    return (TextSlice){start, (int)(end - start)};
}

ToolboxFunction toolbox_function(const char *name) {
    const char *text = embedded_file(temp_text("tables/toolbox/%s", name)).data;
    if (!text) text = "";
    const char *code = text;
    while (starts_with(code, "//")) code += strcspn(code, "\n") + 1;
    return (ToolboxFunction){slice_of(text), code};
}

Token next_word(const char **at, bool is_lua) {
    Token token;
    do {
        token = next_token(*at, is_lua);
        *at += token.text.length;
    } while (token.text.length &&
             (token.kind == TOKEN_COMMENT || isspace((uint8_t)*token.text.start)));
    return token;
}

const char *after_includes(const char *source) {
    const char *end = source;
    for (const char *at = strstr(source, "#include"); at; at = strstr(at + 1, "#include"))
        end = at + strcspn(at, "\n") + 1;
    return end;
}

bool source_uses(const char *source, TextSlice name) {
    for (Token token; (token = next_word(&source, false)).text.length;) {
        if (token.text.length == name.length &&
            memcmp(token.text.start, name.start, (size_t)name.length) == 0)
            return true;
    }
    return false;
}
