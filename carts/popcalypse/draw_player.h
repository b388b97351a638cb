// Draws the player and the weapons. They are all blue and white, which no enemy is. `view` is the
// point of the arena that lies at the screen's top left.
#ifndef POPCALYPSE_DRAW_PLAYER_H
#define POPCALYPSE_DRAW_PLAYER_H

#include "world.h"

void pop_draw_player(const World *world, Vec2 view);

// The ray, the cannon and the sword.
void pop_draw_weapons(const World *world, Vec2 view);

void pop_draw_vortex(const World *world, Vec2 view);

#endif
