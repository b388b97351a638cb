#include "shell/app.h"

#include "desktop/audio.h"
#include "desktop/notice.h"

#include <stdlib.h>

// Of each sixtieth, for replays and the launcher's pictures.
static const double WORK_SECONDS = 0.012;

static char *find_data_dir(const Options *options) {
    if (options->run.data_dir) return new_text("%s", options->run.data_dir);
    char *path = SDL_GetPrefPath("", "warmwheels");
    char *copy = path ? new_text("%.*s", (int)strlen(path) - 1, path) : NULL;
    if (!path)
        notify("There is no folder for saves (%s), so nothing is stored; use --data-dir",
               SDL_GetError());
    SDL_free(path);
    return copy;
}

// What the command line names starts with all of its options; later carts get only a few.
static bool open_first_cart(App *app, LoadError *error) {
    const Options *options = &app->options;
    const char *cart = options->subject;
    if (options->verb == VERB_LAUNCH) return true;
    if (options->verb == VERB_LEARN) {
        const Lesson *lesson = cart ? lesson_named(cart, error) : app->preferences.place;
        if (!lesson) return false;
        cart = lesson->built_in->name;
        app->bench.reading = true;
    }
    Program *program = (options->frames < 0 ? program_load_to_mend : program_load)(cart, error);
    LoadError problem = *error;
    Run *run = program ? run_start(program, &options->run, error) : NULL;
    if (run) app->player = player_open(run, lesson_of(program->built_in), &problem);
    return run;
}

App *app_open(const Options *options) {
    App *app = allocated(calloc(1, sizeof *app));
    app->options = *options;
    app->options.run.data_dir = app->data_dir = find_data_dir(options);
    app->options.run.keeps_history = true;
    app->options.run.play_sample = audio_play_sample;
    app->clicked = NO_ACTION;
    app->needs_drawing = true;
    preferences_open(&app->preferences, app->data_dir);

    LoadError error = {""};
    if (!open_first_cart(app, &error) ||
        !window_open(&app->window, options->run.scale, options->fullscreen, &error)) {
        notify("%s", error.message);
        if (app->player) capture_abandon(&app->player->run->capture);
        if (app->player) machine.settings.count = 0; // none was asked for, and none is to blame
        app_close(app);
        return NULL;
    }
    ui_open(&app->ui, app->window.renderer);
    launcher_open(&app->launcher);
    if (app->player) app_greet(app);
    return app;
}

bool app_close(App *app) {
    app_finish_gif(app);
    bool failed = app->has_failed || (app->player && (app->player->run->timeline->failed ||
                                                      app->player->run->program->is_broken));
    failed |= !player_close(app->player);
    launcher_rest(&app->launcher);
    listing_free(&app->bench.source);
    listing_free(&app->bench.functions);
    preferences_close(&app->preferences);
    audio_close();
    window_close(&app->window);
    free(app->dropped_name);
    free(app->dropped_text);
    free(app->data_dir);
    free(app);
    return !failed;
}

static void draw(App *app) {
    Ui *ui = &app->ui;
    ui_begin(ui, window_size(&app->window));
    ui->blocked = app->menu.is_open;
    if (!app->player) {
        launcher_draw(app);
    } else if (workbench_shows(app)) {
        workbench_draw(app);
    } else {
        stage_draw(app, (SDL_Rect){0, 0, ui->width, ui->height});
    }
    ui->blocked = false;
    if (app->menu.is_open) menu_draw(app);
    toast_draw(app);
    SDL_RenderPresent(ui->renderer);
}

// What was clicked is done after drawing, since it may end what was being drawn.
static void obey_pointer(App *app) {
    Ui *ui = &app->ui;
    Action action = app->clicked;
    app->needs_drawing = ui->clicked || ui->wheel || (ui->held && ui->moved);
    ui->clicked = ui->moved = false;
    ui->wheel = 0;
    app->clicked = NO_ACTION;
    if (action != NO_ACTION) app_do(app, action);
    if (app->menu.clicked) menu_press(app, BTN_A);
    if (app->launcher.clicked) launcher_press(app, BTN_A);
}

// These can be slow to start, so they wait until something shows.
static void open_devices(App *app) {
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    if (!app->options.mute) audio_open();
    audio_set_volume(preferences_loudness(&app->preferences));
    app->pacer = (Pacer){0};
}

static void note_challenge(App *app) {
    const Player *player = app->player;
    bool *done = player->goal_met ? &app->preferences.done[player->lesson - lessons()] : NULL;
    if (!done || *done) return;
    *done = true;
    preferences_save(&app->preferences);
}

static void run_cart(App *app, int due) {
    Player *player = app->player;
    bool hint_may_go = app->now < app->started_at + HINT_SECONDS + 1;
    app->needs_drawing |= player_work(player, WORK_SECONDS) || hint_may_go;
    int last = app->options.frames;
    for (; due > 0 && !app->menu.is_open && machine.now.frame != last && !machine.now.quit &&
           player_is_due(player);
         due--) {
        app_play_frame(app);
    }
    note_challenge(app);
    if (player->pass != PASS_NONE) return;
    if (last >= 0 && (machine.now.frame >= last || player->run->timeline->failed))
        app->is_done = true;
    if (!machine.now.quit || player->paused) return;
    if (app->options.verb == VERB_LAUNCH) {
        app_show_launcher(app);
    } else {
        app->is_done = true;
    }
}

static void update_toast(App *app) {
    if (notice_take(&app->toast)) {
        app->toast_until =
            app->now + 4 + (double)strlen(app->toast.message) / 25; // time to read it
        app->needs_drawing = true;
    } else if (app->toast.message[0] && app->now > app->toast_until) {
        app->toast.message[0] = '\0';
        app->needs_drawing = true;
    }
}

double app_step(App *app, double now) {
    if (!app->has_drawn) app->started_at = now;
    app->now = now;
    // A click waits for the picture that answers it, so that two quick ones are both seen.
    for (SDL_Event event; !app->ui.clicked && SDL_PollEvent(&event);) app_handle(app, &event);

    int due = pacer_frames_due(&app->pacer, now);
    if (due == 0) return pacer_wait(&app->pacer, now);
    bool is_visible = window_is_visible(&app->window);
    if (app->player) {
        run_cart(app, due);
    } else if (app->has_drawn && is_visible && !app->menu.is_open) {
        launcher_work(app, due, WORK_SECONDS);
        if (app->options.frames >= 0)
            app->is_done = (app->options.frames -= SDL_min(due, app->options.frames)) == 0;
    }
    update_toast(app);
    if (app->needs_drawing && is_visible) draw(app);
    if (is_visible || app->ui.clicked) obey_pointer(app);
    if (!app->has_drawn) open_devices(app);
    app->has_drawn = true;
    return 0;
}
