// Just enough understanding of C to colour it, and to find a function in the toolbox's source.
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

typedef struct {
    TextSlice text;   // with the comment above it; empty if there is none
    const char *code; // where the comment ends
    const char *file; // its text
} Definition;

// A function, type or constant at the top level of a file.
Definition definition_in(const char *file, TextSlice name);

// A public function of the toolbox.
Definition toolbox_function(const char *name);

#endif
