// What the game remembers about its players: their choices, and how their
// championships stand.
#ifndef RACE_PROFILE_H
#define RACE_PROFILE_H

#include "../drive/heat.h"
#include "library.h"

enum { MAX_VOLUME = 10 };

typedef struct {
    int music, effects; // 0 to LOUDEST
    int auto_throttle;  // 0 or 1
    int players, rivals, level;
    int models[MAX_PLAYERS];
} RaceSettings;

typedef struct {
    int raced; // races run of the cup under way; 0 if there is none
    int cup, level, players;
    int models[MAX_PLAYERS];
    int points[MAX_CARS];
    int trophies[CUP_COUNT]
                [LEVEL_COUNT]; // the best place won by a player; 0 if none
} Career;

// On failure, each fills in the error and leaves the struct untouched.
bool race_settings_parse(RaceSettings *settings, const char *text,
                         LoadError *error);
bool career_parse(Career *career, const char *text, LoadError *error);

// A save that is damaged is reported and kept, and the usual values stand in.
void profile_load(RaceSettings *settings, Career *career);

// Each writes only if something has changed.
void race_settings_save(RaceSettings settings);
void career_save(Career career);

#endif
