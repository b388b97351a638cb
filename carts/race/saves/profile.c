// Both saves are a version, then lines of a word and its numbers. One table a save says which.
#include "profile.h"

#include "../track/scribe.h"

enum { PROFILE_VERSION = 1, MOST_ENTRIES = 9, MOST_SCORE = 999 };

static const char CHOICES_SAVE[] = "settings.txt", CAREER_SAVE[] = "championship.txt";

typedef struct {
    const char *word;
    int *numbers;
    int count, low, high;
} Entry;

typedef struct {
    const char *file;
    Entry entries[MOST_ENTRIES + 1]; // up to one without a word
} Form;

static Form choices_form(Choices *choices) {
    return (Form){CHOICES_SAVE,
                  {{"music", &choices->music, 1, 0, LOUDEST},
                   {"effects", &choices->effects, 1, 0, LOUDEST},
                   {"auto-throttle", &choices->auto_throttle, 1, 0, 1},
                   {"players", &choices->players, 1, 1, MOST_PLAYERS},
                   {"rivals", &choices->rivals, 1, 0, MOST_CARS - 1},
                   {"level", &choices->level, 1, 0, LEVEL_COUNT - 1},
                   {"cars", choices->models, MOST_PLAYERS, 0, MODEL_COUNT - 1}}};
}

static Form career_form(Career *career) {
    return (Form){CAREER_SAVE,
                  {{"raced", &career->raced, 1, 0, CUP_RACES - 1},
                   {"cup", &career->cup, 1, 0, CUP_COUNT - 1},
                   {"level", &career->level, 1, 0, LEVEL_COUNT - 1},
                   {"players", &career->players, 1, 1, MOST_PLAYERS},
                   {"cars", career->models, MOST_PLAYERS, 0, MODEL_COUNT - 1},
                   {"points", career->points, MOST_CARS, 0, MOST_SCORE},
                   {"clover", career->trophies[MEADOW], LEVEL_COUNT, 0, MOST_CARS},
                   {"cactus", career->trophies[DESERT], LEVEL_COUNT, 0, MOST_CARS},
                   {"crystal", career->trophies[SNOW], LEVEL_COUNT, 0, MOST_CARS}}};
}

static bool read_form(Form form, const char *text, LoadError *error) {
    TextReader reader = text_open(form.file, text, error);
    if (!text_next_line(&reader) || !text_accept(&reader, "version"))
        text_fail(&reader, "it does not begin with a version; add the line 'version 1'");
    text_version(&reader, PROFILE_VERSION);
    while (text_next_line(&reader)) {
        const Entry *entry = form.entries;
        while (entry->word && !text_accept(&reader, entry->word)) entry++;
        if (!entry->word)
            text_fail(&reader, "'%s' is an unknown word; remove the line", text_word(&reader));
        for (int i = 0; i < entry->count; i++)
            entry->numbers[i] = text_integer(&reader, entry->word, entry->low, entry->high);
    }
    return !reader.failed;
}

static void write_form(Form form) {
    const char *text = scribe_begin(), *saved = save_read(form.file);
    scribe_add("version %d\n", PROFILE_VERSION);
    for (const Entry *entry = form.entries; entry->word; entry++) {
        scribe_add("%s", entry->word);
        for (int i = 0; i < entry->count; i++) scribe_add(" %d", entry->numbers[i]);
        scribe_add("\n");
    }
    if (!saved || strcmp(saved, text) != 0) save_write(form.file, text, SAVE_DOCUMENT);
}

bool choices_parse(Choices *choices, const char *text, LoadError *error) {
    Choices read = *choices;
    if (!read_form(choices_form(&read), text, error)) return false;
    *choices = read;
    return true;
}

bool career_parse(Career *career, const char *text, LoadError *error) {
    Career read = *career;
    if (!read_form(career_form(&read), text, error)) return false;
    *career = read;
    return true;
}

void profile_load(Choices *choices, Career *career) {
    *choices = (Choices){.music = 7, .effects = LOUDEST, .players = 1, .rivals = 5};
    *career = (Career){.players = 1};
    LoadError error;
    const char *text = save_read(CHOICES_SAVE);
    if (text && !choices_parse(choices, text, &error)) save_reject(CHOICES_SAVE, error.message);
    text = save_read(CAREER_SAVE);
    if (text && !career_parse(career, text, &error)) save_reject(CAREER_SAVE, error.message);
}

void choices_save(Choices choices) {
    write_form(choices_form(&choices));
}

void career_save(Career career) {
    write_form(career_form(&career));
}
