// Draws an enemy. Each kind has its own colour, size and outline, and shows what it is about to do.
#ifndef POPCALYPSE_DRAW_ENEMIES_H
#define POPCALYPSE_DRAW_ENEMIES_H

#include "enemy.h"

// `at` is a place on the screen, and `look` is the direction of its eyes, with length 1.
void pop_draw_enemy(const Enemy *enemy, Vec2 at, Vec2 look, int frame);

#endif
