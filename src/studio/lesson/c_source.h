// Just enough understanding of C to colour it, and the source of the toolbox's functions.
#ifndef LESSON_C_SOURCE_H
#define LESSON_C_SOURCE_H

#include "runtime/base/bytes.h"

typedef enum {
    TOKEN_OTHER,
    TOKEN_COMMENT,
    TOKEN_STRING,
    TOKEN_NUMBER,
    TOKEN_KEYWORD,
    TOKEN_TYPE, // from here on, the names
    TOKEN_CALL,
    TOKEN_NAME
} TokenKind;

typedef struct {
    TokenKind kind;
    TextSlice text; // empty at the end
} Token;

// The token at the start of a text. It makes do for Lua too.
Token next_token(const char *text, bool is_lua);

// Moves past the next token that is no blank or comment, and gives it.
Token next_word(const char **at, bool is_lua);

// The name that ends at a place in a text; empty if there is none.
TextSlice name_ending_at(const char *text, const char *end);

// Whether a source uses a name outside its comments and strings.
bool source_uses(const char *source, TextSlice name);

// Where the line of the last #include has ended.
const char *after_includes(const char *source);

typedef struct {
    TextSlice text;   // with the comment above it; empty if there is none
    const char *code; // where the comment ends
} ToolboxFunction;

// The source of a public function of the toolbox, which the build embeds as tables/toolbox/NAME.
ToolboxFunction toolbox_function(const char *name);

#endif
