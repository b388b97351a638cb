// Edits of the kinds that the editors make, chosen by a seed, and the check that a text which was
// rewritten for them loads as it should. The tests and the fuzzer share them.
#ifndef TESTS_RANDOM_EDITS_H
#define TESTS_RANDOM_EDITS_H

#include "runtime/console/bank.h"

#include <stdbool.h>

// Each changes one thing. The seed moves on.
void edit_sprites_at_random(uint8_t *ram, uint32_t *seed);
void edit_sounds_at_random(uint8_t *ram, uint32_t *seed);

typedef enum { FORMAT_SPRITES, FORMAT_SOUNDS, FORMAT_LUA } AssetFormat;

typedef struct {
    char *texts[2];   // the second is the music that goes with sounds; else it stays as it was
    bool has_loaded;  // false if the text was bad to begin with
    bool loads_right; // the new text gives what was edited
} Rewritten;

// Loads a text, edits that some times, and rewrites it. The caller frees the new texts.
Rewritten rewrite_at_random(AssetFormat format, const char *text, const char *music, int edits,
                            uint32_t seed);

#endif
