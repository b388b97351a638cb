// How soon the real program shows something, and what it costs while paused. It uses the display if
// there is one, and else SDL's dummy.
#include "bench/bench.h"
#include "shell/app.h"
#include "tests/harness.h"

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

int main(void) {
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY"))
        SDL_setenv("SDL_VIDEODRIVER", "dummy", false);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", false);

    // From starting the process to its end after one frame, which is a little more than is asked.
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_now();
        if (warmwheels("run", "vectors", "--frames", "1", "--data-dir", scratch("data")).status !=
            0)
            return 1;
        best = fmin(best, bench_now() - start);
    }
    App *app =
        app_open(&(Options){VERB_LEARN, "drift", .run.data_dir = scratch("data"), .frames = -1});
    if (!app) return 1;
    const char *driver = SDL_GetCurrentVideoDriver();
    bench_limit(format("Start, first frame and exit (%s display)", driver), best * 1e3, "ms", 100);
    app_do(app, DO_PAUSE);
    share_of_a_core(app, SETTLE_SECONDS);
    bench_limit("Paused in the reader", share_of_a_core(app, WATCH_SECONDS) * 100, "% of a core",
                5);
    return !app_close(app);
}
