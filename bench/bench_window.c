// How soon the real program shows something, and what it costs while paused. It uses the display if
// there is one, and else SDL's dummy.
#include "bench/bench.h"
#include "shell/app.h"
#include "tests/harness.h"

#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 7 };
static const double SETTLE_SECONDS = 7, WATCH_SECONDS = 3;

// Runs the window's loop for a while, and gives the share of a core that it took.
static double share_of_a_core(App *app, double seconds) {
    double start = bench_now(), used = (double)clock();
    while (bench_now() < start + seconds)
        SDL_Delay((Uint32)ceil(app_step(app, bench_now()) * 1000));
    return ((double)clock() - used) / CLOCKS_PER_SEC / seconds;
}

// Run as a process of its own, which ends as soon as the first frame is in the window. Sound starts
// only after that frame.
static int show_first_frame(const char *data) {
    App *app = app_open(&(AppOptions){"vectors", .run.data_dir = data, .frames = -1, .mute = true});
    if (app) app_step(app, bench_now());
    _Exit(!app || current_machine->now.frame != 1);
}

int main(int count, char **words) {
    if (count == 2) return show_first_frame(words[1]);
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_setenv("SDL_VIDEODRIVER", "dummy", false);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", false);

    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        if (run_program((const char *[]){words[0], scratch("data"), NULL}).status != 0) return 1;
        best = fmin(best, bench_now() - start);
    }
    App *app = app_open(&(AppOptions){"drift", .opens_reader = true,
                                      .run.data_dir = scratch("data"), .frames = -1});
    if (!app) return 1;
    const char *driver = SDL_GetCurrentVideoDriver();
    bench_limit(format("From starting to the first frame (%s display)", driver), best * 1e3, "ms",
                100);
    shell_do(app_shell(app), DO_PAUSE);
    share_of_a_core(app, SETTLE_SECONDS);
    bench_limit("Paused in the reader", share_of_a_core(app, WATCH_SECONDS) * 100, "% of a core",
                5);
    return !app_close(app);
}
