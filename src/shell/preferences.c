#include "shell/preferences.h"

#include <stdlib.h>

enum { VERSION = 1, USUAL_VOLUME = 8 };
static const char SAVE[] = "preferences";

static void set_usual(Preferences *preferences) {
    *preferences = (Preferences){USUAL_VOLUME, USUAL_KEYMAP, lesson_beside(lessons(), 1)};
}

// "key ACTION FIRST SECOND": each a USB scancode, perhaps after the word "ctrl".
static void read_key(TextReader *reader, Keymap *keymap) {
    const char *name = text_word(reader);
    Action action = 0;
    while (action < ACTION_COUNT && strcmp(keymap->bindings[action].name, name) != 0) action++;
    if (action == NO_ACTION) text_fail(reader, "'%s' is no action; remove the line", name);
    for (int i = 0; i < 2 && action != NO_ACTION; i++) {
        Chord ctrl = text_accept(reader, "ctrl") ? CTRL : 0;
        keymap->bindings[action].chords[i] =
            ctrl | text_integer(reader, "the key", 0, SDL_NUM_SCANCODES - 1);
    }
}

bool preferences_parse(Preferences *preferences, const char *text, LoadError *error) {
    enum { ITS_VERSION, VOLUME, KEY, PLACE };
    static const char *const WORDS[] = {"version", "volume", "key", "lesson", "done"};
    set_usual(preferences);
    TextReader reader = text_open(SAVE, text, error);
    while (text_next_line(&reader)) {
        int word = text_choice(&reader, "preference", WORDS, COUNT(WORDS));
        if (word == ITS_VERSION) text_version(&reader, VERSION);
        if (word == VOLUME) preferences->volume = text_integer(&reader, "the volume", 0, LOUDEST);
        if (word == KEY) read_key(&reader, &preferences->keymap);
        const Lesson *lesson = word >= PLACE ? lesson_of(built_in_named(text_word(&reader))) : NULL;
        if (is_lesson(lesson) && word == PLACE) preferences->place = lesson;
        if (is_lesson(lesson) && word != PLACE) preferences->done[lesson - lessons()] = true;
    }
    if (reader.failed) set_usual(preferences);
    return !reader.failed;
}

void preferences_open(Preferences *preferences, const char *data_dir) {
    Journal journal = {0};
    Store *store = data_dir ? store_open(data_dir, "settings", "shell", &journal) : NULL;
    const Save *save = journal_find(&journal, journal.count, SAVE);
    LoadError error;
    if (!preferences_parse(preferences, save ? save->text : "", &error))
        store_keep(store, SAVE, error.message);
    preferences->store = store;
    journal_free(&journal);
}

void preferences_save(const Preferences *preferences) {
    if (!preferences->store) return;
    char *text = NULL;
    size_t size;
    FILE *out = allocated(open_memstream(&text, &size));
    fprintf(out, "version %d\nvolume %d\nlesson %s\n", VERSION, preferences->volume,
            preferences->place->built_in->name);
    for (int i = 0; i < MAX_LESSONS; i++) {
        if (preferences->done[i]) fprintf(out, "done %s\n", lessons()[i].built_in->name);
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Binding *binding = &preferences->keymap.bindings[action];
        if (memcmp(binding->chords, USUAL_KEYMAP.bindings[action].chords, sizeof binding->chords) ==
            0)
            continue;
        fprintf(out, "key %s", binding->name);
        for (int i = 0; i < 2; i++)
            fprintf(out, " %s%d", binding->chords[i] & CTRL ? "ctrl " : "",
                    binding->chords[i] & ~CTRL);
        fprintf(out, " # %s\n", chord_name(binding->chords[0]));
    }
    fclose(out);
    store_write(preferences->store, SAVE, text);
    free(text);
}

void preferences_close(Preferences *preferences) {
    store_close(preferences->store);
    preferences->store = NULL;
}
