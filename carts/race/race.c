// Warm Wheels, the game that the lessons lead to. docs/race.md tells how it is played.
//
//     track/    a track's text, and all that is worked out from it
//     drive/    cars, laps, rivals and ghosts: a race without a picture
//     view/     pictures, sounds and menus
//     saves/    what is kept from one run to the next
//     screens/  title, setup, race and results
//     editor/   the track editor
#include "game.h"

static Game state = {.tune = TUNE_NONE};
static Derived cache;

static void (*const SCREENS[])(Game *game, Derived *derived) = {
    [AT_TITLE] = title_screen,         [AT_SETUP] = setup_screen,
    [AT_RACE] = racing_screen,         [AT_RESULTS] = results_screen,
    [AT_STANDINGS] = standings_screen, [AT_OPTIONS] = options_screen,
    [AT_CONTROLS] = controls_screen,   [AT_EDITOR] = editor_screen,
};

static void tic(void) {
    if (!state.has_begun) {
        state.has_begun = true;
        script_begin(&state, &cache);
    } else if (dropped().text) {
        script_open_dropped(&state, &cache);
    }

    GameScreen screen = state.screen;
    bool cars_are_out = screen == AT_RACE || screen == AT_RESULTS || screen == AT_STANDINGS;
    players(cars_are_out ? state.heat.rules.players : 1);
    claim_letters(screen == AT_EDITOR && state.editor.sheet == SHEET_NAME);
    clip_reset();
    state.age++;
    SCREENS[screen](&state, &cache);
    if (state.screen != screen) state.menu = (RaceMenu){0};
    if (cars_are_out) script_watch(&state);
}

static void boot(void) {
    profile_load(&state.choices, &state.career);
    game_apply_volumes(&state);
}

CART(state, .title = "Warm Wheels", .tic = tic, .boot = boot, .cache = CACHE(cache),
     .assets = "race/race", .opens = ".track .ghost");
