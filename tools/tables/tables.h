// The program that works out, from our own source, the texts that the studio shows and copies.
#ifndef TOOLS_TABLES_H
#define TOOLS_TABLES_H

#include "studio/lesson/definitions.h"
#include "studio/lesson/lesson.h"

// Writes the file KIND/NAME, and frees its text.
void write_table(const char *kind, const char *name, char *text);

void write_help(bool is_lua);
void write_toolbox_functions(void);
void write_copies(const Lesson *lesson);

// A public function of the toolbox.
Definition toolbox_definition(const char *name);

#endif
