// Input files: one format for scripts, tests and recordings. docs/input.md describes it.
#ifndef TIMELINE_INPUT_FILE_H
#define TIMELINE_INPUT_FILE_H

#include "timeline/input_log.h"

#include <stdio.h>

// All that a run is made from, apart from the cart.
typedef struct {
    InputLog inputs;
    Settings settings;
    Journal saves;
    PaletteName palette;
    bool is_recording; // it names its cart, and brings its own saves
    char cart[VALUE_SIZE];
    uint64_t fingerprint; // of the cart's code and assets
} Script;

// The names of keys and buttons, by their numbers.
extern const char *const KEY_NAMES[KEY_COUNT];
extern const char *const BUTTON_NAMES[PAD_BUTTONS];

// Fills a script that is all zeros. Free it also after a failure.
bool script_read(Script *script, const char *file, const char *text, LoadError *error);
void script_write(const Script *script, FILE *out);
void script_free(Script *script);

// Writes text with each byte that keep refuses, and each %, as %XX; and reads it back into new
// memory.
void write_escaped(FILE *out, const char *text, bool (*keep)(int byte));
char *read_escaped(TextSlice text);

#endif
