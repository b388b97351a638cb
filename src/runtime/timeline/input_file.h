// Input files: one format for scripts, tests and recordings. docs/input.md describes it.
#ifndef TIMELINE_INPUT_FILE_H
#define TIMELINE_INPUT_FILE_H

#include "runtime/timeline/input_log.h"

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
void script_write(const Script *script, Buffer *out);
void script_free(Script *script);

// Adds the frames of the line that the reader is on, such as "30 right a", to a log.
void input_read_line(TextReader *reader, InputLog *log);

// Writes text with each byte that keep refuses, and each %, as %XX; and reads it back into new
// memory.
void write_escaped(Buffer *out, const char *text, bool (*keep)(int byte));
char *read_escaped(TextSlice text);

// Keeps the bytes that leave a text one word to the line reader.
bool fits_in_a_word(int byte);

#endif
