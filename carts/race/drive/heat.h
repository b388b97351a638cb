// One race, from the lights to the flag. It neither draws nor reads input, so the same code runs
// the game, the title's demo, the medal laps and the tests.
#ifndef RACE_HEAT_H
#define RACE_HEAT_H

#include "racers.h"

enum {
    LIGHT_FRAMES = 40, // for each of the three red lights
    COUNTDOWN = 3 * LIGHT_FRAMES + 30,
    RESCUE_FRAMES = 75, // that a car stands still after it is put back on the road
    GRACE_FRAMES = 70,  // after those, for which it still passes through everything
};

void heat_start(Heat *heat, const Course *course, const HeatRules *rules);

// Runs a frame. pedals has an entry for each player.
void heat_step(Heat *heat, Venue venue, const Pedals *pedals);

// All have finished, or those who have not are hopelessly late.
bool heat_is_over(const Heat *heat);

// The index of the racer in a place, from 1.
int heat_in_place(const Heat *heat, int place);

// Seconds that a racer's lap has lasted so far.
float heat_lap_time(const Heat *heat, const Racer *racer);

#endif
