// Where enemies come from, and how the difficulty rises.
#ifndef POPCALYPSE_WAVES_H
#define POPCALYPSE_WAVES_H

#include "common.h"

enum { FIRST_DIFFICULTY = 5, TOP_DIFFICULTY = 100 };
enum { WAVE_EVERY = 10 * SECOND, WAVE_BEGINS = SECOND }; // frames

void pop_waves_begin(World *world);
void pop_waves_step(World *world);
void pop_raise_difficulty(World *world, float by);

#endif
