// What the shell remembers: volume, text size, keys, the reader's place, what has been done in each
// lesson, and the carts that were opened last.
#ifndef SCREENS_PREFERENCES_H
#define SCREENS_PREFERENCES_H

#include "desktop/platform/keymap.h"
#include "studio/lesson/course.h"
#include "studio/storage/store.h"

enum { LOUDEST = 10, MIN_TEXT_SIZE = -2, MAX_TEXT_SIZE = 5, MAX_RECENT = 12, RECENT_SIZE = 1024 };

typedef struct {
    bool challenge;
    bool tasks[TASK_KINDS];
} Progress;

typedef struct {
    int volume; // 0 to LOUDEST
    Keymap keymap;
    const Lesson *place;
    Progress progress[MAX_LESSONS];       // in the order of lessons()
    int text_size;                        // sevenths larger than suits the window
    char recent[MAX_RECENT][RECENT_SIZE]; // whole paths, the latest first
    Store *store;
} Preferences;

// The default ones, and then what the text says. False if it is damaged or too new.
bool preferences_parse(Preferences *preferences, const char *text, LoadError *error);

// The volume as a share of 0 to 1. Ears hear ratios, so it grows by the square.
static inline float preferences_loudness(const Preferences *preferences) {
    return (float)(preferences->volume * preferences->volume) / (LOUDEST * LOUDEST);
}

void preferences_open(Preferences *preferences, const char *data_dir);
void preferences_save(const Preferences *preferences);

// Puts a cart at the head of the recent ones.
void preferences_note_cart(Preferences *preferences, const char *path);
void preferences_close(Preferences *preferences);

#endif
