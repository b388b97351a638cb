// The game's whole state, and its screens. A screen is one function, called
// once a frame, that takes the input and draws.
#ifndef RACE_GAME_H
#define RACE_GAME_H

#include "cache.h"
#include "editor/editor.h"
#include "saves/profile.h"
#include "view/effects.h"
#include "view/sounds.h"
#include "view/widgets.h"

// clang-format off
typedef enum {
    SCREEN_TITLE, SCREEN_SETUP, SCREEN_RACE, SCREEN_RESULTS, SCREEN_STANDINGS, SCREEN_OPTIONS, SCREEN_CONTROLS, SCREEN_EDITOR,
    NO_SCREEN
} GameScreen;
// clang-format on

typedef enum {
    QUICK_RACE,
    CHAMPIONSHIP,
    TIME_TRIAL,
    DUEL,
    TEST_DRIVE
} GameMode;

// What lies over a screen, and stops it.
typedef enum {
    NOT_PAUSED,
    PAUSED,
    ASKS_RESTART,
    ASKS_LEAVE,
    ASKS_OPEN,
    ASKS_AFRESH
} Pause;

// A few words for one player, for a moment.
typedef struct {
    char words[32];
    int color, frames_left;
} Message;

typedef struct {
    GameScreen screen, next_screen;
    int age; // frames on this screen
    RaceMenu menu;
    Tune tune;
    bool has_begun;
    bool is_scripted; // begun without the menus
    RaceSettings settings;
    Career career;

    GameMode mode;
    TrackFile file; // where the track is from
    Track track;
    int laps, cup;
    uint32_t seed; // of the next race

    Heat heat;
    Effects effects;
    Vec2 leads[MAX_PLAYERS]; // pixels that each camera looks ahead of its car
    Message messages[MAX_PLAYERS];
    Pause pause;
    bool x_ray;
    int frames_since_finish; // frames since the last player finished
    int wins[MAX_PLAYERS];   // of the duels so far

    Ghost lap, best, friend_ghost; // being driven, the record, and one that
                                   // came with the track
    int lap_frame;

    Editor editor;
    bool edits_present_track; // the editor is to open with it
} Game;

// ---- Getting about: game.c

// Names the screen that takes over when this frame ends.
void game_go(Game *game, GameScreen screen);
void game_pause(Game *game, Pause pause);
void game_play_tune(Game *game, Tune tune);
void game_apply_volumes(const Game *game);

// Makes the track in a file the present one. False, with nothing changed, if
// it is damaged.
bool game_choose_track(Game *game, TrackFile file);

// Puts cars on the grid of the present track; game_start_race then also goes
// there.
void game_line_up(Game *game, TrackCache *cache, HeatRules rules);
void game_start_race(Game *game, TrackCache *cache, HeatRules rules);

// A race by the mode and the choices made in the menus.
HeatRules game_rules(const Game *game);

const char *game_racer_name(const Game *game, int racer);

// Rows that several menus have. Each shows only if it applies.
bool game_can_keep(const Game *game);
void game_keep_row(Game *game);
bool game_can_export(const Game *game);
void game_export_row(Game *game);

// ---- Options, files and watches, for scripts: script.c

void script_begin(Game *game, TrackCache *cache);
void script_open_dropped(Game *game, TrackCache *cache);
void script_answer_drop(Game *game, bool opens); // to ASKS_OPEN
void script_watch(const Game *game);
void script_report(const Game *game);

// ---- Screens

void title_enter(Game *game, TrackCache *cache);
void title_screen(Game *game, TrackCache *cache);
void options_screen(Game *game, TrackCache *cache);
void controls_screen(Game *game, TrackCache *cache);
void setup_enter(Game *game, TrackCache *cache);
void setup_screen(Game *game, TrackCache *cache);
void racing_screen(Game *game, TrackCache *cache);
void results_enter(Game *game, TrackCache *cache);
void results_screen(Game *game, TrackCache *cache);
void standings_screen(Game *game, TrackCache *cache);

// Starts the next race of the cup under way.
void championship_race(Game *game, TrackCache *cache);

// The editor takes up the work where it was left, or turns to the track on a
// shelf.
void editor_enter(Game *game, TrackCache *cache);
void editor_screen(Game *game, TrackCache *cache);

// ---- Drawing a race: view/scene.c, hud.c and x_ray.c

// Moves the cameras and the effects on by a frame.
void scene_step(Game *game);

// A view of the whole screen, or a player's share of it, that follows their
// car.
Viewport scene_view(const Game *game, const Course *course, int player,
                    int view_count);
void scene_draw(const Game *game, TrackCache *cache, const Viewport *view);
void scene_draw_cars(const Heat *heat, const Viewport *view);

// All views, with what each player is told.
void hud_draw_race(const Game *game, TrackCache *cache);

void x_ray_draw_line(Venue venue, const Viewport *view, int color);
void x_ray_draw(const Heat *heat, Venue venue, const Viewport *view);
void x_ray_draw_legend(void);

#endif
