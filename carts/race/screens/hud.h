// Draws a race with all that its players are told: place, lap, times, the map, the lights, hints
// and warnings.
#ifndef RACE_HUD_H
#define RACE_HUD_H

#include "../game.h"

// The cars are drawn last, so nothing can hide one.
void hud_draw_race(const Game *game, TrackCache *cache);

#endif
