// From a track's text to a Track.
#include "track.h"

static const char *const SETTING_WORDS[SETTING_COUNT] = {"version", "name", "theme",
                                                         "width",   "laps", "scatter"};

static void read_name(TrackSettings *settings, TextReader *reader) {
    TextSlice name = text_rest(reader);
    if (name.length == 0) text_fail(reader, "the name is missing; add one, or remove the line");
    if (name.length >= TRACK_NAME_SIZE) {
        text_fail(reader, "the name has %d bytes; shorten it to %d", name.length,
                  TRACK_NAME_SIZE - 1);
    }
    track_rename(settings, name.start, name.length);
}

static void read_setting(TrackSettings *settings, TrackSetting which, TextReader *reader) {
    if (settings->lines[which]) {
        text_fail(reader, "'%s' is on line %d already; remove one of the two", SETTING_WORDS[which],
                  settings->lines[which]);
    }
    settings->lines[which] = reader->line;
    switch (which) {
    case SET_VERSION: text_version(reader, TRACK_VERSION); break;
    case SET_NAME: read_name(settings, reader); break;
    case SET_THEME:
        settings->theme = (Theme)text_choice(reader, "theme", TRACK_THEMES, THEME_COUNT);
        break;
    case SET_WIDTH:
        settings->width = (float)text_number(reader, "the width", MIN_ROAD_WIDTH, MAX_ROAD_WIDTH);
        break;
    case SET_LAPS: settings->laps = text_integer(reader, "the number of laps", 1, MAX_LAPS); break;
    default: settings->scatter = text_integer(reader, "the scatter", 0, 100); break;
    }
}

static Item read_item(ItemKind kind, TextReader *reader) {
    const ItemSpec *spec = &ITEM_SPECS[kind];
    Item item = {.kind = kind, .line = reader->line};
    if (spec->subtypes)
        item.subtype = text_choice(reader, spec->subtype_name, spec->subtypes, spec->subtype_count);
    item.at.x = (float)text_number(reader, "x", 0, TRACK_EXTENT);
    item.at.y = (float)text_number(reader, "y", 0, TRACK_EXTENT);

    bool takes_track_width = kind == ITEM_POINT && !text_more(reader);
    if (spec->size_name && !takes_track_width) {
        char what[32];
        snprintf(what, sizeof what, "the %s", spec->size_name);
        item.size = (float)text_number(reader, what, spec->min_size, spec->max_size);
    }
    return item;
}

static void add_item(Track *track, Item item, TextReader *reader) {
    if (item.kind == ITEM_POINT && track->point_count == MAX_POINTS) {
        text_fail(reader, "there are too many points; a track has at most %d", MAX_POINTS);
    } else if (item.kind == ITEM_POINT) {
        track->points[track->point_count++] = item;
    } else if (track->thing_count == MAX_THINGS) {
        text_fail(reader, "there are too many zones, tyres and other things; keep to %d",
                  MAX_THINGS);
    } else {
        track->things[track->thing_count++] = item;
    }
}

static void read_line(Track *track, TextReader *reader) {
    for (ItemKind kind = 0; kind < ITEM_KINDS; kind++) {
        if (!text_accept(reader, ITEM_SPECS[kind].word)) continue;
        add_item(track, read_item(kind, reader), reader);
        return;
    }
    for (TrackSetting which = 0; which < SETTING_COUNT; which++) {
        if (!text_accept(reader, SETTING_WORDS[which])) continue;
        read_setting(&track->settings, which, reader);
        return;
    }
    text_fail(reader,
              "'%s' is an unknown word; a line begins with point, zone, "
              "tyre, bollard, scenery, "
              "wall, ramp, landmark, version, name, theme, width, laps or scatter",
              text_word(reader));
}

bool track_read(Track *track, TextReader *reader) {
    track_clear(track);
    bool ghost_follows = false;
    while (!ghost_follows && text_next_line(reader)) {
        ghost_follows = text_accept(reader, "ghost");
        if (!ghost_follows) read_line(track, reader);
    }
    if (track->point_count < MIN_POINTS) {
        text_fail(reader,
                  "there are too few points (%d); a track needs %d lines of "
                  "'point X Y'",
                  track->point_count, MIN_POINTS);
    }
    return ghost_follows;
}

void track_peek_name(TrackSettings *settings, const char *text) {
    LoadError ignored;
    TextReader reader = text_open("", text, &ignored);
    track_rename(settings, TRACK_UNTITLED, (int)strlen(TRACK_UNTITLED));
    while (text_next_line(&reader)) {
        if (text_accept(&reader, "name")) {
            read_name(settings, &reader);
            return;
        }
        while (text_more(&reader)) text_slice(&reader);
    }
}

bool track_parse(Track *track, const char *file, const char *text, LoadError *error) {
    Track read;
    TextReader reader = text_open(file, text, error);
    if (track_read(&read, &reader))
        text_fail(&reader, "a ghost does not belong in a track; end the "
                           "file's name in .ghost");
    if (!reader.failed) *track = read;
    return !reader.failed;
}
