// Drives a rival's car. It sees the race, and answers with the same pedals that a player has.
#ifndef RACE_RIVAL_H
#define RACE_RIVAL_H

#include "racers.h"

// What the racer of that index does in this frame. Changes nothing but its autopilot.
Pedals rival_pedals(Heat *heat, int index, Venue venue);

#endif
