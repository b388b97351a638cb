// Medal times, from laps that rivals drive alone in Classic.
#ifndef RACE_MEDALS_H
#define RACE_MEDALS_H

#include "heat.h"

typedef enum { NO_MEDAL = -1, BRONZE, SILVER, GOLD, MEDAL_COUNT } Medal;

typedef struct {
    float times[MEDAL_COUNT]; // seconds a lap
} Medals;

extern const char *const MEDAL_NAMES[MEDAL_COUNT];

Medals medals_set(Venue venue, CarClass car_class);

// The easier times by which a lap in a ghost of version 1 was judged, and still is.
Medals medals_of_version_1(Venue venue);

// The best that a lap earns; a time of 0 is no lap.
Medal medals_earned(const Medals *medals, float time);

// Seconds for a flying lap by a rival of some skill.
float medals_pace_lap(Venue venue, CarClass car_class, Skill skill);

#endif
