#include "desktop/screens/app.h"

#include "desktop/platform/audio.h"
#include "desktop/platform/signals.h"
#include "desktop/screens/events.h"
#include "desktop/screens/messages.h"
#include "studio/host.h"
#include "studio/session/pacer.h"
#include "studio/storage/notice.h"

#include <stdlib.h>

// The layout is made for a window of this many units, and grows with a larger one. In a tall and
// narrow window it is one column of this width.
enum { FULL_WIDTH = 1280, FULL_HEIGHT = 720, COLUMN_WIDTH = 740, COLUMN_HEIGHT = 840 };

struct App {
    Shell shell;
    EventState events;
    Pacer pacer;
    bool has_stepped;
};

char *find_data_dir(const RunOptions *options) {
    if (options->data_dir) return copy_text(options->data_dir);
    char *path = SDL_GetPrefPath("", "warmwheels");
    if (!path) {
        notify("There is no folder for saves (%s), so nothing is stored; use --data-dir",
               SDL_GetError());
        return NULL;
    }
    char *without_slash = new_text("%.*s", (int)strlen(path) - 1, path);
    SDL_free(path);
    return without_slash;
}

// A run that someone watches begins at once, even if its code is still compiling or has errors to
// fix. One that is scripted or counted needs its code first.
static Run *open_first_run(Shell *shell, const AppOptions *options, LoadError *error) {
    const char *cart = options->cart;
    if (options->opens_reader) {
        const Lesson *lesson = cart ? lesson_named(cart, error) : shell->preferences.place;
        if (!lesson) return NULL;
        cart = lesson->name;
    }
    bool is_scripted = options->run.input;
    for (int i = 0; i < OUTPUTS; i++) is_scripted |= options->run.outputs[i] != NULL;
    RunOptions first = options->run;
    first.data_dir = shell->data_dir;
    first.keeps_history = true;
    first.devices = &shell->devices;
    first.loading = is_scripted ? CODE_AWAITED : CODE_IN_BACKGROUND;
    if (options->frames >= 0) first.loading = CODE_REQUIRED;
    return run_open(cart, &first, error);
}

static void free_app(App *app) {
    preferences_close(&app->shell.preferences);
    free(app->shell.data_dir);
    free(app);
}

App *app_open(const AppOptions *options) {
    App *app = allocated(calloc(1, sizeof *app));
    Shell *shell = &app->shell;
    bool opens_cart = options->cart || options->opens_reader;
    shell->data_dir = find_data_dir(&options->run);
    shell->run_options = (RunOptions){.palette = options->run.palette,
                                      .data_dir = shell->data_dir,
                                      .keeps_history = true,
                                      .loading = CODE_IN_BACKGROUND,
                                      .devices = &shell->devices};
    shell->overlay = NO_SCREEN;
    shell->is_muted = options->mute;
    shell->last_frame = options->frames;
    preferences_open(&shell->preferences, shell->data_dir);

    LoadError error = {""};
    Run *run = opens_cart ? open_first_run(shell, options, &error) : NULL;
    if ((opens_cart && !run) ||
        !window_open(&shell->window, options->run.scale, options->fullscreen, &error)) {
        notify("%s", error.message);
        if (run) run_abandon(run);
        free_app(app);
        return NULL;
    }
    ui_open(&shell->ui, shell->window.graphics, shell);
    for (ScreenName name = 0; name < SCREEN_COUNT; name++) {
        if (screen_named(name)->open) screen_named(name)->open(shell);
    }
    if (run) shell_set_run(shell, run);
    if (options->opens_reader || options->opens_editor) {
        shell_show_tab(shell, options->opens_reader ? TAB_LESSON : TAB_CODE);
    } else {
        shell_show(shell, run ? SCREEN_PLAY : SCREEN_LAUNCHER);
    }
    return app;
}

Shell *app_shell(App *app) {
    return &app->shell;
}

bool app_close(App *app) {
    Shell *shell = &app->shell;
    const Session *session = shell->screen == SCREEN_LAUNCHER ? NULL : shell->session;
    bool is_broken = session && (session->timeline->failed ||
                                 (!session->program->is_loaded && !session->incoming));
    for (ScreenName name = 0; name < SCREEN_COUNT; name++) {
        if (screen_named(name)->close) screen_named(name)->close(shell);
    }
    shell_close_cart(shell);
    audio_close();
    window_close(&shell->window);
    bool good = !is_broken && !shell->has_failed;
    free_app(app);
    return good;
}

// A cell of text is a whole number of pixels wide, and never smaller than the font was drawn.
static int cell_pixels(const Shell *shell, Point size) {
    int wide = min_int(size.x * CELL_W / FULL_WIDTH, size.y * CELL_W / FULL_HEIGHT);
    int tall = min_int(size.x * CELL_W / COLUMN_WIDTH, size.y * CELL_W / COLUMN_HEIGHT);
    int fitting = max_int(size.y > size.x ? tall : wide, CELL_W * window_density(&shell->window));
    return max_int(CELL_W, fitting + shell->preferences.text_size * fitting / CELL_W);
}

static void draw(Shell *shell) {
    Ui *ui = &shell->ui;
    Point size = window_size(&shell->window);
    ui_begin(ui, size, cell_pixels(shell, size));
    int lit_tag = ui->lit_tag;
    Point pointer = ui->pointer;
    if (shell->overlay != NO_SCREEN) ui->pointer = (Point){-1, -1}; // nothing beneath lights up
    screen_named(shell->screen)->draw(shell, ui);
    ui->pointer = pointer;
    if (shell->overlay != NO_SCREEN) {
        ui->region_count = 0;
        screen_named(shell->overlay)->draw(shell, ui);
    }
    messages_draw(shell, ui);
    SDL_RenderPresent(shell->window.renderer);
    // What was drawn before the quantity under the pointer has yet to light up with it.
    shell->needs_drawing = ui->pointed_tag != lit_tag;
}

// These can be slow to start, so they wait until something shows.
static void open_devices(App *app) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (!app->shell.is_muted) audio_open();
    audio_set_volume(preferences_loudness(&app->shell.preferences));
    app->pacer = (Pacer){0};
}

double app_step(App *app, double now) {
    Shell *shell = &app->shell;
    if (!app->has_stepped) shell->started_at = shell->settled_at = now;
    shell->now = now;
    events_poll(&app->events, shell);
    if (signal_received()) shell->is_done = true;

    int due = pacer_frames_due(&app->pacer, now);
    if (due == 0) return pacer_wait(&app->pacer, now);
    const Screen *screen = screen_named(shell->screen);
    if (app->has_stepped || shell->screen != SCREEN_LAUNCHER) screen->update(shell, due);
    messages_update(shell);
    if (shell->preferences.store) store_update(shell->preferences.store);
    if (shell->session && shell->session->store) store_update(shell->session->store);
    fflush(stdout); // someone may be watching the traces
    if (shell->needs_drawing && window_is_visible(&shell->window)) draw(shell);
    events_answered(&app->events, shell);
    if (!app->has_stepped) open_devices(app);
    app->has_stepped = true;
    return 0;
}

bool app_run(const AppOptions *options) {
    App *app = app_open(options);
    if (!app) return false;
    while (!app->shell.is_done) {
        double rest = app_step(app, host_seconds());
        if (rest > 0) SDL_Delay((Uint32)ceil(rest * 1000));
    }
    return app_close(app);
}
