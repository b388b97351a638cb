// Painting a lesson's picture and figure in the reader, in a window of 1920 by 1080. It uses the
// display if there is one, and else SDL's dummy.
#include "bench/bench.h"
#include "desktop/platform/figure_view.h"
#include "desktop/screens/app.h"
#include "studio/session/session_figure.h"
#include "tests/harness.h"

static Shell *shell;

// All from the frame's list of shapes to the window's pixels, the words too.
static void paint_figure(void) {
    static Figure figure;
    Rect view = shell->ui.cart_view;
    FigureView look = {(float)view.w / SCREEN_WIDTH / shell->ui.zoom, NO_COLOR, true};
    session_figure(shell->session, look, &figure);
    figure_draw(shell->window.graphics, view, &shell->session->picture, &figure);
    SDL_RenderFlush(shell->window.renderer);
}

int main(void) {
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_setenv("SDL_VIDEODRIVER", "dummy", false);
    double slowest = 0;
    const char *name = "";
    int width = 0;
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1)) {
        App *app = app_open(&(AppOptions){lesson->name, .opens_reader = true, .frames = -1,
                                          .run.data_dir = scratch("data"), .mute = true});
        if (!app) return 1;
        shell = app_shell(app);
        SDL_SetWindowSize(shell->window.handle, 1920, 1080);
        study_show(shell->session->study, lesson->demo);
        playback_seek(shell->session->playback, lesson->still);
        playback_work(shell->session->playback, INFINITY);
        for (int i = 1; i <= 3; i++) app_step(app, bench_now() + i);
        double seconds = bench_time(paint_figure);
        if (seconds > slowest) {
            slowest = seconds;
            name = lesson->name;
            width = shell->ui.cart_view.w;
        }
        app_close(app);
    }
    bench_limit(temp_text("Painting `%s`, the busiest lesson, %d wide in a window of 1920×1080",
                          name, width),
                slowest * 1e3, "ms", 2);
    return 0;
}
