// The rivals. They see the race, and answer with the same pedals that a
// player has.
#ifndef RACE_RIVAL_H
#define RACE_RIVAL_H

#include "racers.h"

typedef enum { STEADY, BOLD, CAREFUL, WILD, TEMPER_COUNT } Temper;

typedef struct {
    const char *name;
    Temper temper;
    Model model;
} Rival;

extern const Rival RIVAL_CAST[MAX_CARS];
extern const char *const RIVAL_TEMPERS[TEMPER_COUNT];

// What the racer of that index does in this frame. Changes nothing but its
// mind.
Pedals rival_pedals(Heat *heat, int index, Venue venue);

#endif
