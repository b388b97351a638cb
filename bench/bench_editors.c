// How soon a stroke shows in the editor, and in a cart that has been driven for a while. It uses
// the display if there is one, and else SDL's dummy.
#include "bench/bench.h"
#include "desktop/screens/app.h"
#include "desktop/screens/editor_host.h"
#include "studio/project/new_cart.h"
#include "tests/harness.h"

#include <stdlib.h>

enum { MINUTE = 60 * FRAMES_PER_SECOND, STROKES = 5, STROKE_POINTS = 60 };

// Runs the window's loop in real time until it has drawn, and gives how long that turn took.
static double turn(App *app) {
    for (;;) {
        double start = bench_now();
        double rest = app_step(app, start);
        if (rest == 0) return bench_now() - start;
        SDL_Delay((Uint32)ceil(rest * 1000));
    }
}

static void settle(App *app) {
    const Session *session = app_shell(app)->session;
    do {
        turn(app);
    } while (session->incoming || playback_is_replaying(session->playback));
}

// A copy of a lesson, after some frames of random driving.
static App *open_driven(const Lesson *lesson, int frames, Tab tab) {
    static char *path;
    Template template = {.lesson = lesson};
    const char *name = scratch(temp_text("my_%s", lesson->name));
    replace_text(&path, new_cart_path(name, template));
    if (!file_stamp(path) && !new_cart(name, template, &(LoadError){""})) exit(1);
    App *app = app_open(&(AppOptions){path, .opens_editor = true, .run.data_dir = scratch("data"),
                                      .frames = -1, .mute = true});
    if (!app) exit(1);
    settle(app);
    Session *session = app_shell(app)->session;
    input_log_add_random(&session->timeline->inputs, 1, frames);
    playback_seek(session->playback, frames);
    shell_show_tab(app_shell(app), tab);
    settle(app);
    return app;
}

static void point(App *app, Uint32 type, const char *region, int step) {
    const Ui *ui = &app_shell(app)->ui;
    Rect box = ui_pixels(ui, ui_find(ui, region)->box);
    int x = box.x + step * 50 % box.w;
    int y = box.y + (step * 50 / box.w * 50 + 5) % box.h;
    SDL_Event event = {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    if (type == SDL_MOUSEMOTION)
        event.motion = (SDL_MouseMotionEvent){.type = type, .x = x, .y = y};
    SDL_PushEvent(&event);
}

// From the press until the replay has been drawn; the best of a few.
static double seconds_into_cart(const Lesson *lesson) {
    App *app = open_driven(lesson, MINUTE, TAB_MAP);
    double best = INFINITY;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        painter_set_brush(&asset_pane_of(app_shell(app))->map.painter, 240 + stroke);
        double start = bench_now();
        point(app, SDL_MOUSEBUTTONDOWN, "map", 0);
        point(app, SDL_MOUSEBUTTONUP, "map", 0);
        const MachineState *now = &session_machine(app_shell(app)->session)->now;
        do { // a stroke that closely follows another waits a moment before it is written
            if (bench_now() > start + 10) exit(1);
            settle(app);
        } while (now->console.ram[RAM_MAP] != 240 + stroke || now->frame < MINUTE);
        best = fmin(best, bench_now() - start);
    }
    session_save(app_shell(app)->session, &(LoadError){""});
    app_close(app);
    return best;
}

// The slowest turn of a long stroke, in the best of a few, while ten minutes replay behind it.
static double slowest_turn(Tab tab, const char *region) {
    App *app = open_driven(lesson_named("prototype", &(LoadError){""}), 10 * MINUTE, tab);
    double best = INFINITY;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        AssetPane *pane = asset_pane_of(app_shell(app));
        painter_set_brush(tab == TAB_MAP ? &pane->map.painter : &pane->sprites.painter, 1 + stroke);
        point(app, SDL_MOUSEBUTTONDOWN, region, 0);
        double slowest = turn(app);
        for (int step = 1; step < STROKE_POINTS; step++) {
            point(app, SDL_MOUSEMOTION, region, step);
            slowest = fmax(slowest, turn(app));
        }
        point(app, SDL_MOUSEBUTTONUP, region, 0);
        turn(app);
        best = fmin(best, slowest);
    }
    session_save(app_shell(app)->session, &(LoadError){""});
    app_close(app);
    return best;
}

int main(void) {
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_setenv("SDL_VIDEODRIVER", "dummy", false);
    double frame_ms = 1e3 / FRAMES_PER_SECOND;
    bench_limit("A stroke on the canvas, drawn during a long replay: slowest",
                slowest_turn(TAB_SPRITES, "canvas") * 1e3, "ms", frame_ms);
    bench_limit("The same on the map", slowest_turn(TAB_MAP, "map") * 1e3, "ms", frame_ms);

    double first = 0; // the two slowest
    double second = 0;
    const char *name = "";
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        double seconds = seconds_into_cart(lesson);
        if (seconds > first) name = lesson->name;
        second = fmax(second, fmin(first, seconds));
        first = fmax(first, seconds);
    }
    bench_limit(temp_text("A stroke in the cart, after a minute: `%s`, the slowest lesson", name),
                first, "s", 0.2);
    bench_limit("The slowest of the other lessons", second, "s", 0.2);
    return 0;
}
