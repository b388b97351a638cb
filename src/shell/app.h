// The windowed program: the launcher, or a cart with the menu, reader and inspector around it.
#ifndef SHELL_APP_H
#define SHELL_APP_H

#include "desktop/devices.h"
#include "desktop/pacer.h"
#include "shell/launcher.h"
#include "shell/listing.h"
#include "shell/menu.h"
#include "cli/options.h"
#include "shell/player.h"
#include "shell/preferences.h"

enum { HINT_SECONDS = 5 }; // for which a new cart shows the shell's keys

// The reader and the inspector share a screen.
typedef struct {
    bool reading, inspecting;
    Listing source, functions;
    unsigned reloads_seen;
    char marked_site[SITE_SIZE];
    int text_scroll, watch_scroll, tweak_scroll;
    int tweak;            // the chosen one's place among the settings
    bool tweak_is_wanted; // scroll so that it shows
    double tweaked_at;    // seconds
    int formula_height;
} Workbench;

struct App {
    Options options;
    char *data_dir;
    Preferences preferences;
    Window window;
    Ui ui;
    Devices devices;
    Pacer pacer;
    double now; // seconds

    Launcher launcher;
    Player *player;                // NULL while the launcher shows
    double started_at, settled_at; // when the cart began, and when it last was not replaying
    SDL_Rect view;                 // where the cart's screen is, in pixels
    Workbench bench;
    Menu menu;
    Capture gif;
    char *dropped_name, *dropped_text; // for the next frame
    LoadError toast;
    double toast_until;

    Action clicked;     // a button's, done once the picture is drawn
    bool hides_keys;    // on buttons, where room is short
    bool swallows_text; // what the last key typed is not the cart's
    bool needs_drawing, has_drawn, is_done, has_failed;
};

// Opens the window on what the options ask for. NULL after saying why not.
App *app_open(const Options *options);

// Does all that is due at a time in seconds, and gives how long it is then good to sleep.
double app_step(App *app, double now);

// False if a cart failed or an output could not be written.
bool app_close(App *app);

// ---- events.c

void app_handle(App *app, const SDL_Event *event);

// ---- actions.c

// Runs a cart in place of what is running. lesson is the text to show with it, if not its own.
void app_start(App *app, const char *cart, const Lesson *lesson, bool reading);
void app_greet(App *app); // a cart that has just started
void app_show_launcher(App *app);
void app_set_volume(App *app, int volume);
void app_finish_gif(App *app);
void app_play_frame(App *app);

bool app_can(const App *app, Action action);
void app_do(App *app, Action action);

// A button for an action, with its key, at the left of a row.
void app_button(App *app, SDL_Rect *row, Action action, const char *label, bool is_on);
const char *app_key(const App *app, Action action);

// ---- stage.c

// The cart's picture in an area, with the badges, paths and problems that lie over it.
void stage_draw(App *app, SDL_Rect area);
void toast_draw(App *app);

// ---- workbench.c, reader.c, inspector.c

static inline bool workbench_shows(const App *app) {
    return app->player && (app->bench.reading || app->bench.inspecting);
}
void workbench_load(App *app);
void workbench_draw(App *app);

// Each takes what it needs from the top of a box.
void reader_draw_idea(App *app, SDL_Rect *box);
void reader_draw_formula(App *app, SDL_Rect *box);

void inspector_draw(App *app, SDL_Rect box);
void inspector_do(App *app, Action action);

#endif
