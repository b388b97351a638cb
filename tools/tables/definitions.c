// Finds definitions in the toolbox's source.
#include "tools/tables/tables.h"

#include "runtime/base/embedded.h"
#include "studio/lesson/c_source.h"

#include <stdlib.h>
#include <string.h>

// Those of a header, and those of a .c file that are not static.
static bool is_public(const EmbeddedFile *file, Definition found) {
    return starts_with(file->path, "src/toolbox/") && found.text.length &&
           (ends_with(file->path, ".h") || !starts_with(found.code, "static"));
}

Definition toolbox_definition(const char *name) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!starts_with(file->path, "src/toolbox/") || !strstr(file->bytes.data, name)) continue;
        Definition found = definition_in(file->bytes.data, slice_of(name));
        if (is_public(file, found)) return found;
    }
    return (Definition){{"", 0}, "", ""};
}

void write_toolbox_functions(void) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        const char *text = starts_with(file->path, "src/toolbox/") ? file->bytes.data : "";
        for (Definition found = next_definition(text, text); found.text.length;
             found = next_definition(text, found.text.start + found.text.length)) {
            TextSlice name = name_ending_at(text, found.code + strcspn(found.code, "("));
            if (!name.length || !is_public(file, found) || !definition_is_of(found, name)) continue;
            write_table("toolbox", temp_text("%.*s", name.length, name.start),
                        copy_slice(found.text));
        }
    }
}
