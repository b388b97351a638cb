// The ways in that skip the menus: options, a file on the command line, `warmwheels check`, and a
// file dropped on the window. And the way out for scripts: watches and result lines.
#ifndef RACE_SCRIPT_H
#define RACE_SCRIPT_H

#include "game.h"

// Chooses the first screen: the title, or the race that the options or a file ask for.
void script_begin(Game *game, TrackCache *cache);

// Opens the file that was dropped in this frame. During a race it asks first, with ASKS_OPEN.
void script_open_dropped(Game *game, TrackCache *cache);
void script_answer_drop(Game *game, bool opens);

void script_watch(const Game *game);
void script_report(const Game *game);

#endif
