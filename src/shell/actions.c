// What the shell's keys, buttons and menu do.
#include "shell/app.h"

#include "desktop/audio.h"
#include "desktop/notice.h"
#include "shell/new_cart.h"

#include <stdlib.h>
#include <time.h>

enum { PICTURE_SCALE = 3, LEAST_BENCH_WIDTH = 640, LEAST_BENCH_HEIGHT = 480 };

// The reader and the inspector cannot be squeezed into a tiny window.
static void make_room(App *app) {
    SDL_Point size = window_size(&app->window);
    if (workbench_shows(app) && (size.x < LEAST_BENCH_WIDTH || size.y < LEAST_BENCH_HEIGHT))
        window_enlarge(&app->window);
}

static void remember_place(App *app) {
    if (!app->bench.reading || app->preferences.place == app->player->lesson) return;
    app->preferences.place = app->player->lesson;
    preferences_save(&app->preferences);
}

void app_greet(App *app) {
    const Program *program = app->player->run->program;
    char *title =
        new_text("%s - Warm Wheels", program->cart->title ? program->cart->title : program->name);
    SDL_SetWindowTitle(app->window.handle, title);
    free(title);
    if (app->player->run->timeline->failed) fprintf(stderr, "%s\n", machine.failure);
    app->started_at = app->now;
    app->devices.keyboard_plays = false;
    remember_place(app);
    workbench_load(app);
    make_room(app);
}

// Frees the machine.
static void stop_cart(App *app) {
    app_finish_gif(app);
    app->has_failed |= !player_close(app->player);
    app->player = NULL;
    launcher_rest(&app->launcher);
    menu_close(app);
}

void app_show_launcher(App *app) {
    stop_cart(app);
    app->options.verb = VERB_LAUNCH;
    SDL_SetWindowTitle(app->window.handle, "Warm Wheels");
}

void app_start(App *app, const char *cart, const Lesson *lesson, bool reading) {
    LoadError error;
    Program *program = program_load_to_mend(cart, &error);
    if (!program) {
        notify("%s", error.message);
        return;
    }
    stop_cart(app);
    const RunOptions *first = &app->options.run;
    RunOptions options = {.palette = first->palette,
                          .data_dir = first->data_dir,
                          .keeps_history = true,
                          .play_sample = first->play_sample};
    app->player = player_open(run_start(program, &options, &error),
                              lesson ? lesson : lesson_of(program->built_in), &error);
    app->bench.reading = reading && is_lesson(app->player->lesson);
    app->bench.inspecting = false;
    app->toast.message[0] = '\0';
    app_greet(app);
}

void app_set_volume(App *app, int volume) {
    app->preferences.volume = clamp_int(volume, 0, LOUDEST);
    if (app->options.mute) audio_open();
    app->options.mute = false;
    audio_set_volume(preferences_loudness(&app->preferences));
    preferences_save(&app->preferences);
}

void app_play_frame(App *app) {
    Player *player = app->player;
    Input input = devices_take(&app->devices, &app->preferences.keymap, &machine.now);
    player_play(player, &input, (DroppedFile){app->dropped_name, app->dropped_text});
    free(app->dropped_name);
    free(app->dropped_text);
    app->dropped_name = app->dropped_text = NULL;
    if (!player->slow && !player->paused) audio_play_frame(machine.now.console.ram);
    capture_frame(&app->gif, player->run->timeline);
    app->needs_drawing = true;
}

// Opens a picture file that is named after the cart and the time.
static bool begin_capture(App *app, Capture *capture, Output output, const char *ending) {
    char moment[32], *path = NULL;
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    const char *name = base_name(app->player->run->program->name),
               *folder = app->data_dir ? app->data_dir : ".";
    for (int copy = 1; !path || file_stamp(path); copy++) {
        free(path);
        path = new_text("%s/pictures/%s-%s%s.%s", folder, name, moment,
                        copy > 1 ? format("-%d", copy) : "", ending);
    }
    make_folders_for(path);
    const char *paths[OUTPUTS] = {0};
    paths[output] = path;
    LoadError error;
    bool good = capture_open(capture, paths, PICTURE_SCALE, &error);
    if (!good) notify("%s", error.message);
    free(path);
    return good;
}

static void end_capture(App *app, Capture *capture, Output output) {
    char *path = new_text("%s", capture->files[output].path);
    if (capture_close(capture, app->player->run->timeline, 0)) notify("Saved %s", path);
    free(path);
}

void app_finish_gif(App *app) {
    if (app->gif.gif) end_capture(app, &app->gif, OUT_GIF);
}

static void edit_lesson(App *app) {
    const Lesson *lesson = app->player->lesson;
    char *name =
        new_text("%s/carts/my_%s", app->data_dir ? app->data_dir : ".", lesson->built_in->name);
    char *path = new_cart_path(name, lesson);
    LoadError error;
    if (file_stamp(path) || new_cart(name, lesson, &error)) {
        notify("Your copy is %s\nOpen it in any editor: each time you save, it runs here at once.",
               path);
        app_start(app, path, lesson, true);
    } else {
        notify("%s", error.message);
    }
    free(path);
    free(name);
}

static void toggle_workbench(App *app, Action action) {
    Workbench *bench = &app->bench;
    if (action == DO_READER) bench->reading = !bench->reading || bench->inspecting;
    bench->inspecting = action == DO_INSPECTOR && !bench->inspecting;
    if (!workbench_shows(app)) app->player->paused = app->player->slow = false;
    remember_place(app);
    make_room(app);
}

bool app_can(const App *app, Action action) {
    if (action == DO_MENU || action == DO_FULLSCREEN) return true;
    if (!app->player) return false;
    if (action >= DO_SCROLL_UP) return workbench_shows(app);
    return action < DO_READER || is_lesson(app->player->lesson);
}

void app_do(App *app, Action action) {
    Capture screenshot;
    const Lesson *beside;
    if (!app_can(app, action)) return;
    switch (action) {
    case DO_MENU: menu_back(app); break;
    case DO_RESTART: player_restart(app->player); break;
    case DO_READER:
    case DO_INSPECTOR: toggle_workbench(app, action); break;
    case DO_FULLSCREEN: window_toggle_fullscreen(&app->window); break;
    case DO_EDIT: edit_lesson(app); break;
    case DO_SCREENSHOT:
        if (begin_capture(app, &screenshot, OUT_SCREENSHOT, "png"))
            end_capture(app, &screenshot, OUT_SCREENSHOT);
        break;
    case DO_GIF:
        if (app->gif.gif) {
            app_finish_gif(app);
        } else if (begin_capture(app, &app->gif, OUT_GIF, "gif")) {
            gif_add(app->gif.gif, &app->player->picture);
        }
        break;
    case DO_PREVIOUS:
    case DO_NEXT:
        beside = lesson_beside(app->player->lesson, action == DO_NEXT ? 1 : -1);
        if (beside) app_start(app, beside->built_in->name, NULL, app->bench.reading);
        if (!beside) notify("This is the %s lesson.", action == DO_NEXT ? "last" : "first");
        break;
    default: inspector_do(app, action);
    }
    app->needs_drawing = true;
}

const char *app_key(const App *app, Action action) {
    return chord_name(app->preferences.keymap.bindings[action].chords[0]);
}

void app_button(App *app, SDL_Rect *row, Action action, const char *label, bool is_on) {
    if (ui_button(&app->ui, row, label, app->hides_keys ? NULL : app_key(app, action), is_on))
        app->clicked = action;
}
