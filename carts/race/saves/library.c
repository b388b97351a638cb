#include "library.h"

#include <ctype.h>
#include <inttypes.h>

enum { LONGEST_STEM = 60 }; // bytes

const char *const BUILT_IN_NAMES[BUILT_IN_TRACKS] = {
    "harbour", "orchard", "millpond", "dustbowl", "canyon",
    "mirage",  "rink",    "pinewood", "glacier"};
const char *const LIBRARY_CUPS[CUP_COUNT] = {"Clover Cup", "Cactus Cup",
                                             "Crystal Cup"};

static bool has_ending(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    for (; dot && *ending; dot++, ending++) {
        if (tolower((unsigned char)*dot) != *ending) return false;
    }
    return dot && !*dot;
}

static bool is_track_file(const char *name) {
    return has_ending(name, ".track") || has_ending(name, ".ghost");
}

static const char *next_track_save(const char *after) {
    do after = save_next(after);
    while (after && !is_track_file(after));
    return after;
}

int library_count(void) {
    int count = BUILT_IN_TRACKS;
    for (const char *name = next_track_save(""); name;
         name = next_track_save(name))
        count++;
    return count;
}

const char *library_file(int shelf) {
    if (shelf == GUEST_SHELF) return GUEST_SAVE;
    if (shelf < BUILT_IN_TRACKS)
        return format("%s.track", BUILT_IN_NAMES[shelf]);
    const char *name = "";
    for (int i = BUILT_IN_TRACKS; name && i <= shelf; i++)
        name = next_track_save(name);
    return name ? name : "";
}

const char *library_text(int shelf) {
    const char *file = library_file(shelf);
    return shelf >= 0 && shelf < BUILT_IN_TRACKS
               ? asset(format("race/tracks/%s", file))
               : save_read(file);
}

bool library_load(int shelf, Track *track, Ghost *ghost) {
    char file[SAVE_NAME_SIZE];
    snprintf(file, sizeof file, "%s", library_file(shelf));
    const char *text = library_text(shelf);
    LoadError error;
    if (ghost_parse(ghost, track, file, text ? text : "", &error))
        return true;
    if (shelf >= 0 && shelf < BUILT_IN_TRACKS) give_up(error.message);
    save_reject(file, error.message);
    return false;
}

// Whether a text is a name, whatever the letter case, or that name and a
// file's ending.
static bool answers_to(const char *text, const char *name) {
    for (; *name; name++, text++) {
        if (tolower((unsigned char)*name) != tolower((unsigned char)*text))
            return false;
    }
    return !*text || (text == strrchr(text, '.') && is_track_file(text));
}

int library_find(const char *name) {
    int count = library_count();
    for (int shelf = 0; shelf < count; shelf++) {
        if (answers_to(library_file(shelf), name)) return shelf;
    }
    for (int shelf = 0; shelf < count; shelf++) {
        Track track;
        LoadError ignored;
        const char *text = library_text(shelf);
        if (text && track_parse(&track, "", text, &ignored) &&
            answers_to(track.settings.name, name))
            return shelf;
    }
    return -1;
}

LibraryMark library_mark(int shelf) {
    LibraryMark mark = {shelf};
    if (shelf >= BUILT_IN_TRACKS)
        snprintf(mark.file, sizeof mark.file, "%s", library_file(shelf));
    return mark;
}

int library_shelf_of(const LibraryMark *mark) {
    int shelf = BUILT_IN_TRACKS;
    for (const char *name = next_track_save(""); name;
         name = next_track_save(name), shelf++) {
        if (strcmp(name, mark->file) == 0) return shelf;
    }
    return mark->shelf;
}

const char *library_name_for(const char *track_name, const char *ending) {
    char stem[LONGEST_STEM + 1];
    int length = (int)strlen(track_name), used = 0;
    if (length > LONGEST_STEM)
        length = track_character_start(track_name, LONGEST_STEM);
    for (int i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)track_name[i];
        if (byte >= 0x80 || isalnum(byte)) {
            stem[used++] = (char)(byte >= 0x80 ? byte : tolower(byte));
        } else if (used > 0 && stem[used - 1] != '-') {
            stem[used++] = '-';
        }
    }
    if (used > 0 && stem[used - 1] == '-') used--;
    return used ? format("%.*s%s", used, stem, ending)
                : format("track%s", ending);
}

const char *library_keep(const char *track_name, const char *ending,
                         const char *text) {
    const char *name = library_name_for(track_name, ending);
    for (int copy = 2; save_read(name) && strcmp(save_read(name), text) != 0;
         copy++)
        name = library_name_for(track_name, format("-%d%s", copy, ending));
    save_write(name, text, SAVE_DOCUMENT);
    save_show(name);
    return name;
}

static const char *record_name(const Track *track) {
    return format("best-%016" PRIx64 ".lap", track_shape(track));
}

void library_load_record(const Track *track, Ghost *best) {
    memset(best, 0, sizeof *best);
    const char *name = record_name(track), *text = save_read(name);
    if (!text) return;
    Track driven;
    LoadError error;
    bool reads = ghost_parse(best, &driven, name, text, &error);
    if (reads && best->time > 0 && track_shape(&driven) == track_shape(track))
        return;
    if (reads) load_fail(&error, "%s:1: it holds no lap of this track", name);
    memset(best, 0, sizeof *best);
    save_reject(name, error.message);
}

void library_save_record(const Track *track, const Ghost *best) {
    const char *text = ghost_text(best, track);
    save_write(record_name(track), text, SAVE_RECORD);
}
