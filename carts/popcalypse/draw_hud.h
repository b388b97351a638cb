// Draws the strip of gauges along the top, and the messages that show over the fight.
#ifndef POPCALYPSE_DRAW_HUD_H
#define POPCALYPSE_DRAW_HUD_H

#include "game.h"

void pop_draw_hud(const Game *game);

// Chooses the hint that suits the device. A touch screen has only the arrows, Z, X, A and S.
const char *pop_hint(const char *for_keys, const char *for_touch);

// One line that says whether sound and shake are on, with their keys, and their buttons if asked.
void pop_draw_settings(const Profile *profile, float y, bool with_pad);

#endif
