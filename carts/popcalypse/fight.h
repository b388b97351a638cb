// Starts a fight and plays it a frame at a time. This is the place to begin reading the rules:
// pop_fight_step calls each part of the game in turn.
#ifndef POPCALYPSE_FIGHT_H
#define POPCALYPSE_FIGHT_H

#include "world.h"

// With sandbox_enemies above 0 the fight is a sandbox: that many enemies are kept alive, and
// nothing hurts the player.
void pop_fight_begin(World *world, int sandbox_enemies, float difficulty);

void pop_fight_step(World *world, EnemyGrid *grid, const PlayerControls *controls);

#endif
