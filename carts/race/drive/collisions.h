// Moves a race's cars and tyres, and bounces them off each other and all that is fixed.
#ifndef RACE_COLLISIONS_H
#define RACE_COLLISIONS_H

#include "racers.h"

// Runs one frame, and lists its impacts in the heat.
void collisions_move(Heat *heat, const Course *course);

#endif
