// Medal times, from laps that the rivals drive in Classic.
#ifndef RACE_MEDALS_H
#define RACE_MEDALS_H

#include "heat.h"

// Each is set by the Level of the same number.
typedef enum { NO_MEDAL = -1, BRONZE, SILVER, GOLD, MEDAL_COUNT } Medal;

typedef struct {
    float times[MEDAL_COUNT]; // seconds a lap
} Medals;

extern const char *const MEDAL_NAMES[MEDAL_COUNT];

Medals medals_set(Venue venue);

// The best that a lap earns; a time of 0 is no lap.
Medal medals_earned(const Medals *medals, float time);

#endif
