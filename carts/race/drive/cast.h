// Who the rivals are: each has a name, a car and a temper.
#ifndef RACE_CAST_H
#define RACE_CAST_H

#include "racers.h"

typedef struct {
    const char *name;
    float clearance; // pixels that it leaves between its middle and another car's
    float wander;    // times its skill's
    float nerve;     // times the speed at which a bend is safe
    bool shoves;     // keeps its foot down behind a slower car
} Temper;

typedef struct {
    const char *name;
    const Temper *temper;
    Model model;
} Rival;

extern const Rival RIVAL_CAST[MAX_CARS];

static inline const Temper *cast_temper(const Racer *racer) {
    return RIVAL_CAST[racer->pilot.who].temper;
}

#endif
