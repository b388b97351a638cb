#include "desktop/screens/preferences.h"

#include "runtime/timeline/input_file.h"

#include <stdlib.h>

enum { VERSION = 3, DEFAULT_VOLUME = 8 };
static const char SAVE[] = "preferences";

// The last are for the kinds of task, in their order.
enum { ITS_VERSION, VOLUME, TEXT, KEY, RECENT, PLACE, DONE, SOLVED };
static const char *const WORDS[] = {"version",        "volume",     "text", "key",
                                    "recent",         "lesson",     "done", "solved",
                                    "solved-problem", "solved-game"};

static void set_defaults(Preferences *preferences) {
    *preferences =
        (Preferences){.volume = DEFAULT_VOLUME, .keymap = DEFAULT_KEYMAP, .place = lessons()};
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

static void read_recent(TextReader *reader, Preferences *preferences) {
    char *path = read_escaped(text_slice(reader));
    int place = 0;
    while (place < MAX_RECENT && preferences->recent[place][0]) place++;
    if (place < MAX_RECENT) SDL_strlcpy(preferences->recent[place], path, RECENT_SIZE);
    free(path);
}

static void read_line(TextReader *reader, Preferences *preferences) {
    int word = text_choice(reader, "preference", WORDS, COUNT(WORDS));
    if (word == ITS_VERSION) text_version(reader, VERSION);
    if (word == VOLUME) preferences->volume = text_integer(reader, "the volume", 0, LOUDEST);
    if (word == TEXT)
        preferences->text_size =
            text_integer(reader, "the text size", MIN_TEXT_SIZE, MAX_TEXT_SIZE);
    if (word == KEY) read_key(reader, &preferences->keymap);
    if (word == RECENT) read_recent(reader, preferences);
    const Lesson *lesson = word >= PLACE ? lesson_of(built_in_named(text_word(reader))) : NULL;
    if (!is_lesson(lesson)) return;
    if (word == PLACE) preferences->place = lesson;
    if (word == DONE) preferences->progress[lesson - lessons()].challenge = true;
    if (word >= SOLVED) preferences->progress[lesson - lessons()].tasks[word - SOLVED] = true;
}

bool preferences_parse(Preferences *preferences, const char *text, LoadError *error) {
    set_defaults(preferences);
    TextReader reader = text_open(SAVE, text, error);
    while (text_next_line(&reader)) read_line(&reader, preferences);
    if (reader.failed) set_defaults(preferences);
    return !reader.failed;
}

void preferences_open(Preferences *preferences, const char *data_dir) {
    Journal journal = {0};
    char *folder = data_dir ? new_text("%s/settings/shell", data_dir) : NULL;
    Store *store = folder ? store_open(folder, NULL) : NULL;
    free(folder);
    if (store) store_load(store, &journal);
    const Save *save = journal_find(&journal, journal.count, SAVE);
    LoadError error;
    if (!preferences_parse(preferences, save ? save->text : "", &error))
        store_protect(store, SAVE, error.message);
    preferences->store = store;
    journal_free(&journal);
}

static void write_changed_keys(Buffer *out, const Keymap *keymap) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Chord *chords = keymap->bindings[action].chords;
        if (memcmp(chords, DEFAULT_KEYMAP.bindings[action].chords, 2 * sizeof *chords) == 0)
            continue;
        buffer_printf(out, "key %s", keymap->bindings[action].name);
        for (int i = 0; i < 2; i++)
            buffer_printf(out, " %s%d", chords[i] & CTRL ? "ctrl " : "", chords[i] & ~CTRL);
        buffer_printf(out, " # %s\n", chord_name(chords[0]));
    }
}

void preferences_save(const Preferences *preferences) {
    if (!preferences->store) return;
    Buffer out = {0};
    buffer_printf(&out, "version %d\nvolume %d\ntext %d\nlesson %s\n", VERSION, preferences->volume,
                  preferences->text_size, preferences->place->name);
    for (int i = 0; i < MAX_LESSONS; i++) {
        if (preferences->progress[i].challenge) buffer_printf(&out, "done %s\n", lessons()[i].name);
        for (TaskKind kind = 0; kind < TASK_KINDS; kind++) {
            if (preferences->progress[i].tasks[kind])
                buffer_printf(&out, "%s %s\n", WORDS[SOLVED + kind], lessons()[i].name);
        }
    }
    for (int i = 0; i < MAX_RECENT && preferences->recent[i][0]; i++) {
        buffer_add_text(&out, "recent ");
        write_escaped(&out, preferences->recent[i], fits_in_a_word);
        buffer_add_text(&out, "\n");
    }
    write_changed_keys(&out, &preferences->keymap);
    store_write(preferences->store, SAVE, out.data, SAVE_DOCUMENT);
    free(out.data);
}

void preferences_note_cart(Preferences *preferences, const char *path) {
    char *whole = realpath(path, NULL);
    if (whole && strlen(whole) < RECENT_SIZE && strcmp(whole, preferences->recent[0]) != 0) {
        int place = 0;
        while (place < MAX_RECENT - 1 && strcmp(preferences->recent[place], whole) != 0) place++;
        memmove(preferences->recent[1], preferences->recent[0], (size_t)place * RECENT_SIZE);
        SDL_strlcpy(preferences->recent[0], whole, RECENT_SIZE);
        preferences_save(preferences);
    }
    free(whole);
}

void preferences_close(Preferences *preferences) {
    store_close(preferences->store);
    preferences->store = NULL;
}
