// Draws the arena and everything in it, from the floor up. Like all drawing, it changes nothing in
// the game.
#ifndef POPCALYPSE_DRAW_ARENA_H
#define POPCALYPSE_DRAW_ARENA_H

#include "world.h"

// `view` is the point of the arena that lies at the screen's top left.
void pop_draw_arena(const World *world, Vec2 view);

#endif
