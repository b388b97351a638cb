// The world as a player's camera sees it, for the race and the title's demo. North is always up.
#ifndef RACE_SCENE_H
#define RACE_SCENE_H

#include "../game.h"

// Moves the cameras and the effects on by a frame.
void scene_step(Game *game);

// A view of the whole screen, or a player's share of it, that follows their car.
Viewport scene_view(const Game *game, const Course *course, int player, int view_count);

// The cars are drawn apart from the rest, so that they can go on top of panels. Each clips to the
// view, and leaves it so.
void scene_draw_ground(const Game *game, TrackCache *cache, const Viewport *view);
void scene_draw_cars(const Game *game, unsigned marked, const Viewport *view);

#endif
