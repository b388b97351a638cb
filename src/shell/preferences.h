// What the shell remembers: volume, keys, the reader's place and the challenges met.
#ifndef SHELL_PREFERENCES_H
#define SHELL_PREFERENCES_H

#include "desktop/keymap.h"
#include "desktop/store.h"
#include "shell/lesson.h"

enum { LOUDEST = 10 };

typedef struct {
    int volume; // 0 to LOUDEST
    Keymap keymap;
    const Lesson *place;
    bool done[MAX_LESSONS]; // in the order of lessons()
    Store *store;
} Preferences;

// The usual ones, and then what the text says. False if it is damaged or too new.
bool preferences_parse(Preferences *preferences, const char *text, LoadError *error);

// The volume as a share of 0 to 1. Ears hear ratios, so it grows by the square.
static inline float preferences_loudness(const Preferences *preferences) {
    return (float)(preferences->volume * preferences->volume) / (LOUDEST * LOUDEST);
}

void preferences_open(Preferences *preferences, const char *data_dir);
void preferences_save(const Preferences *preferences);
void preferences_close(Preferences *preferences);

#endif
