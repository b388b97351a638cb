#include "studio/lesson/api_help.h"

#include "runtime/base/embedded.h"

#include <stdlib.h>
#include <string.h>

// Each line of the table is a name, its usage and its comment, with tabs between them.
static ApiEntry *read_table(Bytes table) {
    ApiEntry *entries = NULL;
    int count = 0;
    for (const char *at = table.data; at && *at; count++) {
        char *fields[3];
        for (int i = 0; i < COUNT(fields); i++) {
            TextSlice field = {at, (int)strcspn(at, "\t\n")};
            fields[i] = copy_slice(field);
            at += field.length + 1;
        }
        entries = grow_array(entries, count, sizeof *entries);
        entries[count] = (ApiEntry){fields[0], fields[1], fields[2]};
    }
    entries = grow_array(entries, count, sizeof *entries);
    entries[count] = (ApiEntry){0};
    return entries;
}

const ApiEntry *api_entries(bool is_lua) {
    static ApiEntry *languages[2];
    if (!languages[is_lua])
        languages[is_lua] = read_table(embedded_file(is_lua ? "tables/help/lua" : "tables/help/c"));
    return languages[is_lua];
}

const ApiEntry *api_find(TextSlice name, bool is_lua) {
    if (starts_with(name.start, "my_") && name.length > 3)
        name = (TextSlice){name.start + 3, name.length - 3};
    const ApiEntry *entry = api_entries(is_lua);
    while (entry->name && !slice_is(name, entry->name)) entry++;
    return entry->name ? entry : NULL;
}
