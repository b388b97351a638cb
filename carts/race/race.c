// Warm Wheels, the game that the lessons lead to. docs/race.md tells how it is played, and
// how to add a car. The cars' constants are at the top of drive/car.c.
//
//     track/    a track's text, and all that is worked out from it
//     drive/    cars, laps, rivals and ghosts: a race without a picture
//     view/     pictures, sounds and menus
//     saves/    what is kept from one run to the next
//     editor/   the track editor
//     screens/  title, setup, race, results, replay, ceremony, cabinet and garage
//
// Each folder builds only on those above it in this list.
#include "screens/screens.h"
#include "script.h"

static Game state = {.tune = TUNE_NONE};
static TrackCache cache;

typedef struct {
    void (*run)(Game *game, TrackCache *cache); // each frame
    void (*enter)(Game *game,
                  TrackCache *cache); // if not NULL, once; game->screen is still the old one
} ScreenSpec;

static const ScreenSpec SCREENS[NO_SCREEN] = {
    [SCREEN_TITLE] = {title_screen, title_enter},
    [SCREEN_SETUP] = {setup_screen, setup_enter},
    [SCREEN_RACE] = {racing_screen},
    [SCREEN_RESULTS] = {results_screen, results_enter},
    [SCREEN_STANDINGS] = {standings_screen},
    [SCREEN_CEREMONY] = {ceremony_screen},
    [SCREEN_CABINET] = {cabinet_screen, cabinet_enter},
    [SCREEN_GARAGE] = {garage_screen},
    [SCREEN_OPTIONS] = {options_screen},
    [SCREEN_CONTROLS] = {controls_screen},
    [SCREEN_EDITOR] = {editor_screen, editor_enter},
    [SCREEN_WATCHING] = {watching_screen, watching_enter},
};

// Changes to the screen that game_go has named, if any.
static void change_screen(void) {
    GameScreen next = state.next_screen;
    if (next == NO_SCREEN) return;
    if (SCREENS[next].enter) SCREENS[next].enter(&state, &cache);
    state.screen = next;
    state.next_screen = NO_SCREEN;
    state.age = 0;
    game_pause(&state, NOT_PAUSED);
}

static void tic(void) {
    if (!state.has_begun) {
        state.has_begun = true;
        script_begin(&state, &cache);
    } else if (dropped().text) {
        script_open_dropped(&state, &cache);
    }
    change_screen();

    GameScreen screen = state.screen;
    bool cars_are_out =
        screen == SCREEN_RACE || screen == SCREEN_RESULTS || screen == SCREEN_STANDINGS;
    players(cars_are_out ? state.heat.rules.players : 1);
    bool names_track = screen == SCREEN_EDITOR && state.editor.dialog == DIALOG_NAME;
    claim_letters(names_track || state.pause == ASKS_NAME);
    clip_reset();
    state.age++;
    SCREENS[screen].run(&state, &cache);
    change_screen();
    if (cars_are_out) script_watch(&state);
}

static void boot(void) {
    profile_load(&state.settings, &state.career);
    game_apply_volumes(&state);
    state.file = library_built_in(0);
}

CART(state, .title = "Warm Wheels", .tic = tic, .boot = boot, .cache = CACHE(cache),
     .assets = "race/race", .opens = ".track .ghost",
     .buttons = {"Choose", "Choose", "Steer", "Steer", "Go", "Brake", "Restart", "Menu"});
