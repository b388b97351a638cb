#include "studio/project/sound_names.h"

#include "runtime/formats/patch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const KIND_WORDS[NAME_KINDS] = {"effect", "pattern"};

static int address_of(NameKind kind, int id) {
    return RAM_SOUND_NAMES + ((int)kind * NAMES_OF_A_KIND + id) * SOUND_NAME_SIZE;
}

const char *sound_name(const uint8_t *ram, NameKind kind, int id) {
    return (const char *)ram + address_of(kind, id);
}

// The name with which a comment begins, without the spaces around it.
static TextSlice name_in(const char *comment) {
    comment += strspn(comment, " \t");
    int length = (int)strcspn(comment, ":\r\n");
    while (length > 0 && isspace((uint8_t)comment[length - 1])) length--;
    return (TextSlice){comment, length};
}

static TextSlice cut_to_size(TextSlice name) {
    if (name.length < SOUND_NAME_SIZE) return name;
    name.length = SOUND_NAME_SIZE - 1;
    while (name.length > 0 && !starts_a_character(name.start[name.length])) name.length--;
    return name_in(temp_text("%.*s", name.length, name.start));
}

void sound_name_set(uint8_t *ram, NameKind kind, int id, const char *name) {
    TextSlice kept = cut_to_size(name_in(name));
    uint8_t *place = ram + address_of(kind, id);
    memmove(place, kept.start, (size_t)kept.length);
    memset(place + kept.length, 0, (size_t)(SOUND_NAME_SIZE - kept.length));
}

typedef struct {
    NameKind kind;
    int id;
    const char *start; // of the line
    const char *end;   // of the id
    TextSlice name;    // it starts at NULL if there is no comment
} Heading;

static bool read_heading(const char *line, Heading *heading) {
    heading->start = line;
    line += strspn(line, "\xEF\xBB\xBF \t-");
    for (NameKind kind = 0; kind < NAME_KINDS; kind++) {
        size_t length = strlen(KIND_WORDS[kind]);
        if (strncasecmp(line, KIND_WORDS[kind], length) != 0) continue;
        const char *digits = line + length + strspn(line + length, " \t");
        char *end;
        long id = isdigit((uint8_t)*digits) ? strtol(digits, &end, 10) : -1;
        if (id < 0 || id >= NAMES_OF_A_KIND) return false;
        const char *rest = end + strspn(end, " \t");
        *heading = (Heading){kind, (int)id, heading->start, end, {0}};
        if (*rest == '#') heading->name = name_in(rest + 1);
        return strchr("#\r\n", *rest) != NULL;
    }
    return false;
}

// Moves past the next heading, if there is one.
static bool next_heading(const char **text, Heading *heading) {
    while (**text) {
        const char *line = *text;
        *text += strcspn(line, "\n");
        *text += **text == '\n';
        if (read_heading(line, heading)) return true;
    }
    return false;
}

void sound_names_read(const char *text, uint8_t *ram) {
    for (Heading heading; next_heading(&text, &heading);) {
        if (heading.name.start) sound_name_set(ram, heading.kind, heading.id, heading.name.start);
    }
}

static void rename_heading(Patch *patch, const Heading *heading, const char *name) {
    if (!heading->name.start) {
        if (*name) patch_insert(patch, heading->end, temp_text(" # %s", name));
        return;
    }
    TextSlice old = cut_to_size(heading->name);
    if (old.length == (int)strlen(name) && starts_with(old.start, name)) return;
    if (*name || heading->name.start[strcspn(heading->name.start, ":\n")] == ':') {
        patch_replace(patch, heading->name, name);
    } else {
        const char *end = heading->name.start + heading->name.length;
        patch_replace(patch, (TextSlice){heading->end, (int)(end - heading->end)}, "");
    }
}

void sound_names_write(char **text, const uint8_t *ram, bool is_lua) {
    bool has_heading[NAME_KINDS][NAMES_OF_A_KIND] = {{false}};
    Patch patch = patch_begin(*text);
    const char *rest = *text;
    for (Heading heading; next_heading(&rest, &heading);) {
        if (is_lua && !starts_with(heading.start, "--")) continue;
        has_heading[heading.kind][heading.id] = true;
        rename_heading(&patch, &heading, sound_name(ram, heading.kind, heading.id));
    }
    const char *sections = is_lua ? strstr(*text, "\n-- <") : NULL;
    for (int i = 0; sections && i < NAME_KINDS * NAMES_OF_A_KIND; i++) {
        NameKind kind = (NameKind)(i / NAMES_OF_A_KIND);
        int id = i % NAMES_OF_A_KIND;
        const char *name = sound_name(ram, kind, id);
        if (*name && !has_heading[kind][id])
            patch_insert(&patch, sections + 1,
                         temp_text("-- %s %d # %s\n", KIND_WORDS[kind], id, name));
    }
    replace_text(text, patch_finish(&patch));
}
