// The card on the right of the setup screen, which shows the track or the car being chosen.
#ifndef RACE_CARD_H
#define RACE_CARD_H

#include "../game.h"

enum { CARD_X = 134, CARD_Y = 17, CARD_W = 102, CARD_H = 108 };

// The present track, with its medals, or in a championship the cup's trophies.
void card_draw_track(const Game *game, TrackCache *cache);

void card_draw_car(const Game *game, int player);

#endif
