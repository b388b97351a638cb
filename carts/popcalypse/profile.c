#include "profile.h"

#include "world.h"

enum { VERSION = 1 };

// Version 1 of the console left the score of an unfinished fight here.
enum { PMEM_UNFINISHED_SCORE = 0 };

static const char *const BEST_SAVE = "best";
static const char *const SETTINGS_SAVE = "settings";
static const char *const TOGGLE_NAMES[TOGGLE_COUNT] = {"sound", "shake"};
static const char *const OFF_ON[] = {"off", "on"};

static void read_best(TextReader *reader, Profile *profile) {
    static const char *const WORDS[] = {"score"};
    text_choice(reader, "record", WORDS, 1);
    profile->best = text_integer(reader, "the score", 0, MAX_SCORE);
}

static void read_toggle(TextReader *reader, Profile *profile) {
    int which = text_choice(reader, "setting", TOGGLE_NAMES, TOGGLE_COUNT);
    profile->is_on[which] = text_choice(reader, "choice", OFF_ON, 2);
}

// Reads a save into the profile. If any line is wrong, the profile is left as it was.
static void load_save(const char *name, void (*read_line)(TextReader *, Profile *),
                      Profile *profile) {
    const char *text = save_read(name);
    if (!text) return;

    LoadError error;
    TextReader reader = text_open(name, text, &error);
    cart_text_begin_version(&reader, VERSION);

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
    load_save(BEST_SAVE, read_best, &profile);
    load_save(SETTINGS_SAVE, read_toggle, &profile);

    uint32_t unfinished = pmem(PMEM_UNFINISHED_SCORE);
    if (unfinished > (uint32_t)profile.best && unfinished <= MAX_SCORE) {
        pop_profile_set_best(&profile, (int)unfinished);
    }
    profile.saved_best = profile.best;
    return profile;
}

void pop_profile_set_best(Profile *profile, int score) {
    profile->best = score;
    pop_profile_note_score(profile, score);
}

void pop_profile_note_score(Profile *profile, int score) {
    if (score < profile->best) score = profile->best; // a fight that is voided gives its score up
    if (score == profile->saved_best) return;
    profile->saved_best = score;
    if (score == 0) {
        save_delete(BEST_SAVE, SAVE_RECORD);
        return;
    }
    save_write(BEST_SAVE, format("version %d\nscore %d\n", VERSION, score), SAVE_RECORD);
}

void pop_profile_toggle(Profile *profile, Toggle which) {
    profile->is_on[which] = !profile->is_on[which];
    const char *text = format("version %d\n", VERSION);
    for (Toggle each = 0; each < TOGGLE_COUNT; each++) {
        text = format("%s%s %s\n", text, TOGGLE_NAMES[each], OFF_ON[profile->is_on[each]]);
    }
    save_write(SETTINGS_SAVE, text, SAVE_DOCUMENT);
}
