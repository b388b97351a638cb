// Finds what a C file defines at its top level.
#ifndef LESSON_DEFINITIONS_H
#define LESSON_DEFINITIONS_H

#include "runtime/base/bytes.h"

typedef struct {
    TextSlice text;   // with the comment above it; empty if there is none
    const char *code; // where the comment ends
    const char *file; // its text
} Definition;

// The top-level statement that comes next, with any comment after it; empty at the file's end.
Definition next_definition(const char *file, const char *from);

// Whether it defines a function, type, constant or macro of that name.
bool definition_is_of(Definition statement, TextSlice name);

// The first that does.
Definition definition_in(const char *file, TextSlice name);

static inline const char *definition_end(Definition definition) {
    return definition.text.start + definition.text.length;
}

#endif
