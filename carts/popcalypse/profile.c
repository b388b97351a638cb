#include "profile.h"

#include "world.h"

enum { VERSION = 1 };
static const char *const BEST = "best", *const SETTINGS = "settings";
static const char *const SWITCH_NAMES[SWITCH_COUNT] = {"sound", "shake"};
static const char *const OFF_ON[] = {"off", "on"};

static void read_best(TextReader *reader, Profile *profile) {
    static const char *const WORDS[] = {"score"};
    text_choice(reader, "record", WORDS, 1);
    profile->best = text_integer(reader, "the score", 0, TOP_SCORE);
}

static void read_switch(TextReader *reader, Profile *profile) {
    int which = text_choice(reader, "setting", SWITCH_NAMES, SWITCH_COUNT);
    profile->is_on[which] = text_choice(reader, "choice", OFF_ON, 2);
}

// Takes all of a save or nothing of it.
static void load(const char *name, void (*read_line)(TextReader *, Profile *), Profile *profile) {
    const char *text = save_read(name);
    if (!text) return;
    LoadError error;
    TextReader reader = text_open(name, text, &error);
    if (!text_next_line(&reader) || !text_accept(&reader, "version")) {
        text_fail(&reader, "the version is missing; begin with 'version %d'", VERSION);
    }
    text_version(&reader, VERSION);
    Profile loaded = *profile;
    while (text_next_line(&reader)) read_line(&reader, &loaded);
    if (reader.failed) {
        save_reject(name, error.message);
    } else {
        *profile = loaded;
    }
}

Profile pop_profile_load(void) {
    Profile profile = {.is_on = {true, true}};
    load(BEST, read_best, &profile);
    load(SETTINGS, read_switch, &profile);
    return profile;
}

void pop_profile_set_best(Profile *profile, int score) {
    profile->best = score;
    save_write(BEST, format("version %d\nscore %d\n", VERSION, score), SAVE_RECORD);
}

void pop_profile_flip(Profile *profile, Switch which) {
    profile->is_on[which] = !profile->is_on[which];
    const char *text = format("version %d\n", VERSION);
    for (Switch each = 0; each < SWITCH_COUNT; each++) {
        text = format("%s%s %s\n", text, SWITCH_NAMES[each], OFF_ON[profile->is_on[each]]);
    }
    save_write(SETTINGS, text, SAVE_DOCUMENT);
}
