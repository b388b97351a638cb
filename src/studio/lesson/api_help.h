// What the editors know of the calls that a cart can make: names, arguments and comments. The build
// takes them from the headers themselves, and embeds them as tables/help/c and tables/help/lua.
#ifndef LESSON_API_HELP_H
#define LESSON_API_HELP_H

#include "runtime/base/bytes.h"

typedef struct {
    char *name;
    char *usage;   // such as "circ(x, y, radius, color)"; only the name, for a constant or a type
    char *comment; // on one line; may be ""
} ApiEntry;

// In the order of their names. The last has none.
const ApiEntry *api_entries(bool is_lua);

// NULL if there is none.
const ApiEntry *api_find(TextSlice name, bool is_lua);

#endif
