// Where a rival wants to go: at a point a little way down its line, as in the lesson `rivals`,
// moved aside for traffic and for whatever is solid.
#ifndef RACE_AIM_H
#define RACE_AIM_H

#include "racers.h"

// The nearest car that is just ahead and in its way, or NULL.
const Racer *aim_find_blocker(const Heat *heat, const Racer *self, Venue venue);

// Moves its aim on, and gives the direction in which it wants to move. `blocker` may be NULL.
float aim_choose_direction(Racer *self, const Racer *blocker, Venue venue);

#endif
