// Reads and writes what the game remembers about its players: their settings and their career.
#ifndef RACE_PROFILE_H
#define RACE_PROFILE_H

#include "career.h"

enum { MAX_VOLUME = 10 };

// Flags are ints, as all that is saved is.
typedef struct {
    int music, effects; // 0 to MAX_VOLUME
    int auto_throttle;
    int players, rivals, level, car_class;
    int mirrored;
    int models[MAX_PLAYERS];
    int paint;                   // of the first player
    char name[DRIVER_NAME_SIZE]; // likewise; may be empty
    int has_boosted;             // out of a slide, and so needs no telling how
} RaceSettings;

// On failure, each fills in the error and leaves the struct untouched.
bool race_settings_parse(RaceSettings *settings, const char *text, LoadError *error);
bool career_parse(Career *career, const char *text, LoadError *error);

// A save that is damaged is reported and kept, and the default values stand in.
void profile_load(RaceSettings *settings, Career *career);

// Each writes only if something has changed.
void race_settings_save(RaceSettings settings);
void career_save(Career career);

#endif
