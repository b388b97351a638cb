// The names of effects and patterns. In a file, a name is the comment on the heading, up to a
// colon:
//
//     effect 3 # coin: two notes, the second higher
//
// A Lua cart, whose sections have no room for one, has that heading in a comment of its own. The
// editors keep the names in the unused end of their copy of memory, so that they are undone and
// written like any other change.
#ifndef PROJECT_SOUND_NAMES_H
#define PROJECT_SOUND_NAMES_H

#include "runtime/console/memory.h"

#include <stdbool.h>

typedef enum { EFFECT_NAME, PATTERN_NAME, NAME_KINDS } NameKind;

enum {
    SOUND_NAME_SIZE = 32, // bytes, with the final zero; a longer name is cut
    NAMES_OF_A_KIND = 64,
    SOUND_NAMES_SIZE = NAME_KINDS * NAMES_OF_A_KIND * SOUND_NAME_SIZE,
    RAM_SOUND_NAMES = RAM_SIZE - SOUND_NAMES_SIZE,
};

// "" if it has none.
const char *sound_name(const uint8_t *ram, NameKind kind, int id);
void sound_name_set(uint8_t *ram, NameKind kind, int id, const char *name);

void sound_names_read(const char *text, uint8_t *ram);

// Replaces a text in new memory with one whose headings have the names that `ram` has.
void sound_names_write(char **text, const uint8_t *ram, bool is_lua);

#endif
