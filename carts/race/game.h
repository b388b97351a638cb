// The game's whole state, and what several screens do with it.
#ifndef RACE_GAME_H
#define RACE_GAME_H

#include "cache.h"
#include "drive/replay.h"
#include "editor/editor.h"
#include "saves/profile.h"
#include "view/effects.h"
#include "view/sounds.h"
#include "view/widgets.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_SETUP,
    SCREEN_RACE,
    SCREEN_RESULTS,
    SCREEN_STANDINGS,
    SCREEN_CEREMONY,
    SCREEN_CABINET,
    SCREEN_GARAGE,
    SCREEN_OPTIONS,
    SCREEN_CONTROLS,
    SCREEN_EDITOR,
    SCREEN_WATCHING,
    NO_SCREEN,
} GameScreen;

enum { KEYBOARD_PLAYERS = 2 };            // any more need pads
enum { OFFER_RESCUE_AFTER = SECOND / 2 }; // frames of being lost

typedef enum { QUICK_RACE, CHAMPIONSHIP, TIME_TRIAL, DUEL, TEST_DRIVE } GameMode;

// The names of the modes that the title lists.
extern const char *const MODE_NAMES[TEST_DRIVE];

// What lies over a screen, and stops it.
typedef enum {
    NOT_PAUSED,
    PAUSED,
    ASKS_RESTART,
    ASKS_LEAVE,
    ASKS_OPEN,
    ASKS_AFRESH,
    ASKS_NAME
} Pause;

// What the game keeps about each player during a race, beside their car.
typedef struct {
    Vec2 lead; // pixels of the screen that their camera looks ahead
    char message[32];
    int message_color, message_frames;
    int lost_frames;   // for which they have been lost
    bool has_pressed;  // anything at all; until then they may have no pad
    bool wants_rescue; // from the race's menu
    bool padding[2];
} PlayerState;

typedef struct {
    GameScreen screen, next_screen;
    int age; // frames on this screen
    Pause pause;
    RaceMenu menu;
    RaceMenu title_menu; // which keeps its cursor while other screens are open
    Tune tune;
    bool has_begun;
    bool is_scripted;         // begun without the menus
    bool edits_present_track; // the editor is to open with it
    bool x_ray;
    RaceSettings settings;
    Career career;

    // The race that is being set up or run.
    GameMode mode;
    TrackFile file;
    Track track;
    int mirrored; // the track is its file's, turned over
    CarClass car_class;
    int laps, cup;
    uint32_t seed; // of the next race

    Heat heat;
    Effects effects;
    PlayerState players[MAX_PLAYERS];
    int frames_since_finish; // of the last player
    int wins[MAX_PLAYERS];   // of the duels so far

    Replay replay;
    Heat result;       // the finished heat, while it is watched again
    int shows_closest; // and not yet the whole race

    Ghost lap, best, friend_ghost; // being driven, the record, and one that came with the track
    int lap_frame;

    unsigned new_prizes;                   // a bit for each that the last cup has earned
    Medal cabinet_medals[BUILT_IN_TRACKS]; // in the class that the cabinet shows
    char typed_name[DRIVER_NAME_SIZE];

    Editor editor;
} Game;

// Names the screen that takes over when this frame ends.
void game_go(Game *game, GameScreen screen);

void game_pause(Game *game, Pause pause);
void game_play_tune(Game *game, Tune tune);
void game_apply_volumes(const Game *game);

// Makes a file's track the present one, mirrored if game->mirrored says so, with its record in
// game->car_class. A track with a ghost is never mirrored. False, with nothing changed, if the file
// is damaged.
bool game_choose_track(Game *game, TrackFile file);

// The same for a dropped or named file's text. A ghost in it makes the mode a time trial.
void game_open_text(Game *game, const char *text);

// Puts cars on the grid of the present track; game_start_race then also goes there.
void game_line_up(Game *game, TrackCache *cache, HeatRules rules);
void game_start_race(Game *game, TrackCache *cache, HeatRules rules);

// Sets up game->cup afresh, by the settings. The second starts the next race of the cup.
void game_begin_cup(Game *game);
void game_start_cup_race(Game *game, TrackCache *cache);

// A race by the mode and the settings.
HeatRules game_rules(const Game *game);

const char *game_racer_name(const Game *game, int racer);
const Paint *game_racer_paint(const Game *game, int racer);

// The ghost that came with the track, if there is one and it is of the present class; else NULL.
const Ghost *game_friend(const Game *game);

// A row that changes a player's car. Gives whether it did.
bool game_car_row(Game *game, const char *label, int player);

// Rows that several menus have. Each shows only if it applies.
bool game_can_keep(const Game *game);
void game_keep_row(Game *game);
bool game_can_export(const Game *game);
void game_export_row(Game *game, TrackCache *cache);

#endif
