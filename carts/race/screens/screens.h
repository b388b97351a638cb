// The game's screens, for race.c's table. NAME_screen is called once a frame, and takes the input
// and draws. NAME_enter is called once before, while game->screen is still the old one. No screen
// calls another: it names the next with game_go.
#ifndef RACE_SCREENS_H
#define RACE_SCREENS_H

#include "../game.h"

void title_enter(Game *game, TrackCache *cache);
void title_screen(Game *game, TrackCache *cache);
void options_screen(Game *game, TrackCache *cache);
void controls_screen(Game *game, TrackCache *cache);

void setup_enter(Game *game, TrackCache *cache);
void setup_screen(Game *game, TrackCache *cache);

void racing_screen(Game *game, TrackCache *cache);

void results_enter(Game *game, TrackCache *cache);
void results_screen(Game *game, TrackCache *cache);
void watching_enter(Game *game, TrackCache *cache);
void watching_screen(Game *game, TrackCache *cache);
void standings_screen(Game *game, TrackCache *cache);
void ceremony_screen(Game *game, TrackCache *cache);

void cabinet_enter(Game *game, TrackCache *cache);
void cabinet_screen(Game *game, TrackCache *cache);
void garage_screen(Game *game, TrackCache *cache);

void editor_enter(Game *game, TrackCache *cache);
void editor_screen(Game *game, TrackCache *cache);

#endif
