// Both saves are a version, then lines of a word and its numbers. One table a save says which.
#include "profile.h"

#include "../track/text_builder.h"

enum { PROFILE_VERSION = 2, MAX_ENTRIES = 10 + CLASS_COUNT * CUP_COUNT, MAX_SCORE = 999 };

static const char SETTINGS_SAVE[] = "settings.txt", CAREER_SAVE[] = "championship.txt";

typedef struct {
    const char *word;
    int *numbers;
    int count, low, high;
} Entry;

typedef struct {
    const char *file;
    char *name;                     // the text after the word "name", if it has one
    Entry entries[MAX_ENTRIES + 1]; // up to one without a word
} Form;

static Form settings_form(RaceSettings *settings) {
    return (Form){SETTINGS_SAVE,
                  settings->name,
                  {{"music", &settings->music, 1, 0, MAX_VOLUME},
                   {"effects", &settings->effects, 1, 0, MAX_VOLUME},
                   {"auto-throttle", &settings->auto_throttle, 1, 0, 1},
                   {"players", &settings->players, 1, 1, MAX_PLAYERS},
                   {"rivals", &settings->rivals, 1, 0, MAX_CARS - 1},
                   {"level", &settings->level, 1, 0, LEVEL_COUNT - 1},
                   {"class", &settings->car_class, 1, 0, CLASS_COUNT - 1},
                   {"mirrored", &settings->mirrored, 1, 0, 1},
                   {"paint", &settings->paint, 1, 0, PAINT_COUNT - 1},
                   {"has-boosted", &settings->has_boosted, 1, 0, 1},
                   {"cars", settings->models, MAX_PLAYERS, 0, MODEL_COUNT - 1}}};
}

static Form career_form(Career *career) {
    static const char *const TROPHY_WORDS[CLASS_COUNT][CUP_COUNT] = {
        {"clover", "cactus", "crystal", "city", "coral"},
        {"sport-clover", "sport-cactus", "sport-crystal", "sport-city", "sport-coral"},
        {"turbo-clover", "turbo-cactus", "turbo-crystal", "turbo-city", "turbo-coral"}};
    Form form = {CAREER_SAVE,
                 NULL,
                 {{"raced", &career->raced, 1, 0, CUP_RACES - 1},
                  {"cup", &career->cup, 1, 0, CUP_COUNT - 1},
                  {"level", &career->level, 1, 0, LEVEL_COUNT - 1},
                  {"players", &career->players, 1, 1, MAX_PLAYERS},
                  {"cars", career->models, MAX_PLAYERS, 0, MODEL_COUNT - 1},
                  {"points", career->points, MAX_CARS, 0, MAX_SCORE},
                  {"last-places", career->last_places, MAX_CARS, 0, MAX_CARS},
                  {"class", &career->car_class, 1, 0, CLASS_COUNT - 1},
                  {"mirrored", &career->mirrored, 1, 0, 1},
                  {"old-order", &career->old_order, 1, 0, 1}}};
    Entry *next = form.entries;
    while (next->word) next++;
    for (int car_class = 0; car_class < CLASS_COUNT; car_class++) {
        for (int cup = 0; cup < CUP_COUNT; cup++)
            *next++ = (Entry){TROPHY_WORDS[car_class][cup], career->trophies[car_class][cup],
                              LEVEL_COUNT, 0, MAX_CARS};
    }
    return form;
}

// Gives the version, or 0 on failure.
static int read_form(Form form, const char *text, LoadError *error) {
    TextReader reader = text_open(form.file, text, error);
    int version = cart_text_begin_version(&reader, PROFILE_VERSION);
    while (text_next_line(&reader)) {
        if (form.name && text_accept(&reader, "name")) {
            ghost_read_driver(form.name, &reader);
            continue;
        }
        const Entry *entry = form.entries;
        while (entry->word && !text_accept(&reader, entry->word)) entry++;
        if (!entry->word)
            text_fail(&reader, "'%s' is an unknown word; remove the line", text_word(&reader));
        for (int i = 0; i < entry->count; i++)
            entry->numbers[i] = text_integer(&reader, entry->word, entry->low, entry->high);
    }
    return reader.failed ? 0 : version;
}

static void write_form(Form form, SaveKind kind) {
    const char *text = builder_begin(), *saved = save_read(form.file);
    builder_add("version %d\n", PROFILE_VERSION);
    for (const Entry *entry = form.entries; entry->word; entry++) {
        builder_add("%s", entry->word);
        for (int i = 0; i < entry->count; i++) builder_add(" %d", entry->numbers[i]);
        builder_add("\n");
    }
    if (form.name && form.name[0]) builder_add("name %s\n", form.name);
    if (!saved || strcmp(saved, text) != 0) save_write(form.file, text, kind);
}

bool race_settings_parse(RaceSettings *settings, const char *text, LoadError *error) {
    RaceSettings read = *settings;
    int version = read_form(settings_form(&read), text, error);
    if (!version) return false;
    if (version == 1) read.car_class = CRUISE; // the only one that it knew
    *settings = read;
    return true;
}

bool career_parse(Career *career, const char *text, LoadError *error) {
    Career read = *career;
    int version = read_form(career_form(&read), text, error);
    if (!version) return false;
    if (version == 1) read.old_order = read.raced > 0;
    *career = read;
    return true;
}

void profile_load(RaceSettings *settings, Career *career) {
    *settings = (RaceSettings){
        .music = 7, .effects = MAX_VOLUME, .players = 1, .rivals = 5, .car_class = SPORT};
    *career = (Career){.players = 1};
    LoadError error;
    const char *text = save_read(SETTINGS_SAVE);
    if (text && !race_settings_parse(settings, text, &error))
        save_reject(SETTINGS_SAVE, error.message);
    text = save_read(CAREER_SAVE);
    if (text && !career_parse(career, text, &error)) save_reject(CAREER_SAVE, error.message);
}

void race_settings_save(RaceSettings settings) {
    write_form(settings_form(&settings), SAVE_DOCUMENT);
}

// Points lead to trophies, so both are records, as best laps are.
void career_save(Career career) {
    write_form(career_form(&career), SAVE_RECORD);
}
