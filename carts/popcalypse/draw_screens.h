// Draws the whole picture for each scene: the title, the fight, and the game over card.
#ifndef POPCALYPSE_DRAW_SCREENS_H
#define POPCALYPSE_DRAW_SCREENS_H

#include "game.h"

void pop_draw_screen(const Game *game);

#endif
