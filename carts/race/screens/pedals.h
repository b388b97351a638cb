// Turns a player's keys, buttons and stick into a car's pedals.
#ifndef RACE_PEDALS_H
#define RACE_PEDALS_H

#include "../game.h"

Pedals pedals_read(const Game *game, int player);

// Pad X puts a car back on the road while the game offers that, and else restarts.
bool pedals_x_means_rescue(const Game *game, int player);

#endif
