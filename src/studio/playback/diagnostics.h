// Reads what a compiler or a failed cart said about a place in the source.
#ifndef PLAYBACK_DIAGNOSTICS_H
#define PLAYBACK_DIAGNOSTICS_H

#include "runtime/base/bytes.h"

// The name of the code that is added to a task's file to check it.
#define TRIAL_FILE "the check"

typedef struct {
    TextSlice file;
    int line;
    TextSlice text;
    TextSlice quoted; // the line of source, if the compiler shows it
    bool is_warning, is_note;
} Diagnostic;

// Reads a line that begins "file:line:" or "file:line:column:". False if it names no place.
bool diagnostic_read(const char *line, Diagnostic *found);

// Takes the next error or warning from a compiler's output, and moves past it. One that lies in a
// file under `headers`, inside one of our macros, is put at the cart's line that used the macro.
bool diagnostics_next(const char **output, const char *headers, Diagnostic *found);

// The first error, in plain words.
void diagnostics_first_error(const char *output, const char *path, const char *headers,
                             LoadError *error);

#endif
