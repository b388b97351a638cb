// Spawns the enemies, singly and in waves, and raises the difficulty as time passes. The screen
// calls the difficulty "danger".
#ifndef POPCALYPSE_WAVES_H
#define POPCALYPSE_WAVES_H

#include "common.h"

enum { START_DIFFICULTY = 5, MAX_DIFFICULTY = 100 };
enum { WAVE_INTERVAL = 10 * SECOND, FIRST_WAVE_FRAME = SECOND };

// Spawns the enemies that a fight opens with.
void pop_waves_begin(World *world);

void pop_waves_step(World *world);

// It stops at MAX_DIFFICULTY.
void pop_raise_difficulty(World *world, float by);

#endif
