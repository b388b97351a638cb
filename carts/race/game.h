// The game's whole state, and its screens. A screen is one function, called once a frame, that
// takes the input and draws.
#ifndef RACE_GAME_H
#define RACE_GAME_H

#include "derived.h"
#include "editor/editor.h"
#include "saves/profile.h"
#include "view/effects.h"
#include "view/sounds.h"
#include "view/widgets.h"

// clang-format off
typedef enum {
    AT_TITLE, AT_SETUP, AT_RACE, AT_RESULTS, AT_STANDINGS, AT_OPTIONS, AT_CONTROLS, AT_EDITOR
} GameScreen;
// clang-format on

typedef enum { QUICK_RACE, CHAMPIONSHIP, TIME_TRIAL, DUEL, TEST_DRIVE } GameMode;

// What lies over a screen, and stops it.
typedef enum { NOT_PAUSED, PAUSED, ASKS_RESTART, ASKS_LEAVE, ASKS_OPEN, ASKS_AFRESH } Pause;

// A few words for one player, for a moment.
typedef struct {
    char words[32];
    int color, frames_left;
} Flash;

typedef struct {
    GameScreen screen;
    int age; // frames on this screen
    RaceMenu menu;
    Tune tune;
    bool has_begun;
    bool is_scripted; // begun without the menus
    Choices choices;
    Career career;

    GameMode mode;
    int shelf; // where the track is from
    Track track;
    int laps, cup;
    uint32_t seed; // of the next race

    Heat heat;
    Effects effects;
    Vec2 leads[MOST_PLAYERS]; // pixels that each camera looks ahead of its car
    Flash flashes[MOST_PLAYERS];
    Pause pause;
    bool x_ray;
    int cooling;            // frames since the last player finished
    int wins[MOST_PLAYERS]; // of the duels so far

    Ghost lap, best, visitor; // being driven, the record, and one that came with the track
    int lap_frame;

    Editor editor;
} Game;

// ---- Getting about: game.c

void game_go(Game *game, GameScreen screen);
void game_pause(Game *game, Pause pause);
void game_play_tune(Game *game, Tune tune);
void game_apply_volumes(const Game *game);

// Makes the track on a shelf the present one. False, with nothing changed, if it is damaged.
bool game_choose_track(Game *game, int shelf);

// Puts cars on the grid of the present track; game_start_race then also goes there.
void game_line_up(Game *game, Derived *derived, HeatRules rules);
void game_start_race(Game *game, Derived *derived, HeatRules rules);

// A race by the mode and the choices made in the menus.
HeatRules game_rules(const Game *game);

const char *game_racer_name(const Game *game, int racer);

// Rows that several menus have. Each shows only if it applies.
bool game_can_keep(const Game *game);
void game_keep_row(Game *game);
bool game_can_export(const Game *game);
void game_export_row(Game *game);

// ---- Options, files and watches, for scripts: script.c

void script_begin(Game *game, Derived *derived);
void script_open_dropped(Game *game, Derived *derived);
void script_answer_drop(Game *game, bool opens); // to ASKS_OPEN
void script_watch(const Game *game);
void script_report(const Game *game);

// ---- Screens

void title_open(Game *game, Derived *derived);
void title_screen(Game *game, Derived *derived);
void options_screen(Game *game, Derived *derived);
void controls_screen(Game *game, Derived *derived);
void setup_open(Game *game, GameMode mode);
void setup_screen(Game *game, Derived *derived);
void racing_screen(Game *game, Derived *derived);
void results_open(Game *game);
void results_screen(Game *game, Derived *derived);
void standings_screen(Game *game, Derived *derived);

// Starts the next race of the cup under way.
void championship_race(Game *game, Derived *derived);

// The editor takes up the work where it was left, or turns to the track on a shelf.
void editor_open(Game *game, Derived *derived);
void editor_open_shelf(Game *game, Derived *derived, int shelf);
void editor_screen(Game *game, Derived *derived);

// ---- Drawing a race: view/scene.c, hud.c and x_ray.c

// Moves the cameras and the effects on by a frame.
void scene_step(Game *game);

// A view of the whole screen, or a player's share of it, that follows their car.
Viewport scene_view(const Game *game, const Course *course, int player, int view_count);
void scene_draw(const Game *game, Derived *derived, const Viewport *view);
void scene_draw_cars(const Heat *heat, const Viewport *view);

// All views, with what each player is told.
void hud_draw_race(const Game *game, Derived *derived);

void x_ray_draw_line(Venue venue, const Viewport *view, int color);
void x_ray_draw(const Heat *heat, Venue venue, const Viewport *view);
void x_ray_draw_legend(void);

#endif
