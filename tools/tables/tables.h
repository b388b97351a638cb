// The program that works out, from our own source, the texts that the studio shows and copies.
#ifndef TOOLS_TABLES_H
#define TOOLS_TABLES_H

#include "studio/lesson/lesson.h"

// Writes the file KIND/NAME, and frees its text.
void write_table(const char *kind, const char *name, char *text);

void write_help(bool is_lua);
void write_toolbox_functions(void);
void write_copies(const Lesson *lesson);

typedef struct {
    TextSlice text;   // with the comment above it; empty if there is none
    const char *code; // where the comment ends
    const char *file; // its text
} Definition;

// A function, type or constant at the top level of a file.
Definition definition_in(const char *file, TextSlice name);

// A public function of the toolbox.
Definition toolbox_definition(const char *name);

#endif
