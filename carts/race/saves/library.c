#include "library.h"

#include <ctype.h>
#include <inttypes.h>

enum { LONGEST_STEM = 60 }; // bytes

const char *const BUILT_IN_NAMES[BUILT_IN_TRACKS] = {
    "millpond",  "orchard",  "harbour",  // the Clover Cup
    "mirage",    "canyon",   "dustbowl", // Cactus
    "glacier",   "pinewood", "rink",     // Crystal
    "boulevard", "docks",    "market",   // City
    "lagoon",    "volcano",  "temple",   // Coral
};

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

TrackFile library_built_in(int index) {
    TrackFile file = {index};
    snprintf(file.name, sizeof file.name, "%s.track", BUILT_IN_NAMES[index]);
    return file;
}

TrackFile library_saved(const char *name) {
    TrackFile file = {NOT_BUILT_IN};
    snprintf(file.name, sizeof file.name, "%s", name);
    return file;
}

bool library_is_opened_file(const TrackFile *file) {
    return strcmp(file->name, OPENED_SAVE) == 0;
}

static TrackFile next_file(const TrackFile *from) {
    bool is_saved = from->built_in == NOT_BUILT_IN;
    if (library_is_opened_file(from)) return library_built_in(0);
    if (!is_saved && from->built_in + 1 < BUILT_IN_TRACKS)
        return library_built_in(from->built_in + 1);
    const char *name = next_track_save(is_saved ? from->name : "");
    return name ? library_saved(name) : library_built_in(0);
}

// Saves can only be listed forward, so this walks up to the file.
static TrackFile previous_file(const TrackFile *from) {
    if (from->built_in > 0) return library_built_in(from->built_in - 1);
    bool wants_last = from->built_in == 0 || library_is_opened_file(from);
    const char *previous = NULL;
    for (const char *name = next_track_save(""); name; name = next_track_save(name)) {
        if (!wants_last && strcmp(name, from->name) >= 0) break;
        previous = name;
    }
    return previous ? library_saved(previous) : library_built_in(BUILT_IN_TRACKS - 1);
}

TrackFile library_step(const TrackFile *from, int direction) {
    return direction > 0 ? next_file(from) : previous_file(from);
}

const char *library_text(const TrackFile *file) {
    if (file->built_in == NOT_BUILT_IN) return save_read(file->name);
    return asset(format("race/tracks/%s", file->name));
}

bool library_load(const TrackFile *file, Track *track, Ghost *ghost) {
    const char *text = library_text(file);
    LoadError error;
    if (ghost_parse(ghost, track, file->name, text ? text : "", &error)) return true;
    if (file->built_in != NOT_BUILT_IN) give_up(error.message);
    save_reject(file->name, error.message);
    return false;
}

// Whether a text is a name, whatever the letter case, or that name and a file's ending.
static bool matches_name(const char *text, const char *name) {
    for (; *name; name++, text++) {
        if (tolower((unsigned char)*name) != tolower((unsigned char)*text)) return false;
    }
    return !*text || (text == strrchr(text, '.') && is_track_file(text));
}

static bool has_file_name(const TrackFile *file, const char *name) {
    return matches_name(file->name, name);
}

// Only a track with the right title is parsed in full.
static bool has_title(const TrackFile *file, const char *name) {
    Track track;
    LoadError ignored;
    const char *text = library_text(file);
    if (!text) return false;
    track_peek_name(&track.settings, text);
    return matches_name(track.settings.name, name) && track_parse(&track, "", text, &ignored);
}

static bool find_first(bool (*matches)(const TrackFile *file, const char *name), const char *name,
                       TrackFile *found) {
    TrackFile file = library_built_in(0);
    while (!matches(&file, name)) {
        file = next_file(&file);
        if (file.built_in == 0) return false;
    }
    *found = file;
    return true;
}

bool library_find(const char *name, TrackFile *found) {
    return find_first(has_file_name, name, found) || find_first(has_title, name, found);
}

const char *library_name_for(const char *track_name, const char *ending) {
    char stem[LONGEST_STEM + 1];
    int length = (int)strlen(track_name), used = 0;
    if (length > LONGEST_STEM) length = track_character_start(track_name, LONGEST_STEM);
    for (int i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)track_name[i];
        if (byte >= 0x80 || isalnum(byte)) {
            stem[used++] = (char)(byte >= 0x80 ? byte : tolower(byte));
        } else if (used > 0 && stem[used - 1] != '-') {
            stem[used++] = '-';
        }
    }
    if (used > 0 && stem[used - 1] == '-') used--;
    return used ? format("%.*s%s", used, stem, ending) : format("track%s", ending);
}

const char *library_keep(const char *track_name, const char *ending, const char *text) {
    const char *name = library_name_for(track_name, ending);
    for (int copy = 2; save_read(name) && strcmp(save_read(name), text) != 0; copy++)
        name = library_name_for(track_name, format("-%d%s", copy, ending));
    save_write(name, text, SAVE_DOCUMENT);
    save_show(name);
    return name;
}

static const char *record_name(const Track *track, CarClass car_class) {
    uint64_t shape = track_shape(track);
    if (car_class == CRUISE) return format("best-%016" PRIx64 ".lap", shape);
    return format("best-%016" PRIx64 "-%s.lap", shape, CLASS_NAMES[car_class]);
}

void library_load_record(const Track *track, CarClass car_class, Ghost *best) {
    memset(best, 0, sizeof *best);
    const char *name = record_name(track, car_class), *text = save_read(name);
    if (!text) return;
    Track driven;
    LoadError error;
    bool reads = ghost_parse(best, &driven, name, text, &error);
    bool fits = best->time > 0 && best->car_class == car_class;
    if (reads && fits && track_shape(&driven) == track_shape(track)) return;
    if (reads) load_fail(&error, "%s:1: it holds no lap of this track and class", name);
    memset(best, 0, sizeof *best);
    save_reject(name, error.message);
}

void library_save_record(const Track *track, const Ghost *best) {
    const char *text = ghost_text(best, track);
    save_write(record_name(track, best->car_class), text, SAVE_RECORD);
}
