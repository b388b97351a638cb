// Going back, and the memory that history takes.
#include "bench/bench.h"
#include "tests/harness.h"

#include <stdlib.h>
#include <sys/resource.h>

enum { MINUTE = 60 * FRAMES_PER_SECOND, PLACES = 40, STEPS = 40, ROUNDS = 3 };

static Run *play(const char *cart, int frames) {
    Run *run = cart_open(cart, NULL, &(RunOptions){.keeps_history = true});
    input_log_add_random(&run->timeline->inputs, 1, frames);
    cart_frames(frames);
    return run;
}

// The slowest single step of many, from places all over the run. Each step's time is its best of
// a few rounds, which all do the same work.
static void time_steps_back(const char *lesson) {
    static double times[PLACES][STEPS];
    double slowest = 0;
    size_t bytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        Timeline *timeline = play(lesson, 10 * MINUTE)->timeline;
        bytes = timeline_bytes(timeline);
        slowest = 0;
        for (int place = 0; place < PLACES; place++) {
            int frame = (place * 17 % PLACES + 1) * (10 * MINUTE / PLACES);
            for (int step = 0; step < STEPS; step++) { // the first is the jump there
                double start = bench_now();
                timeline_seek(timeline, frame - step);
                timeline_picture(timeline);
                times[place][step] =
                    fmin(round ? times[place][step] : INFINITY, bench_now() - start);
                slowest = fmax(slowest, times[place][step]);
            }
        }
    }
    bench_limit(format("Slowest jump or step back, ten minutes of `%s`", lesson), slowest * 1e3,
                "ms", 16);
    bench_limit("Its history", (double)bytes / 1e6, "MB", 16);
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1000; // Linux counts in kilobytes
}

// It must be the first to run, since the peak is the whole process's.
static void measure_an_hour(const char *cart) {
    InputLog hands = {0};
    input_log_add_random(&hands, 1, 60 * MINUTE);
    cart_open(cart, NULL, &(RunOptions){.keeps_history = true});
    double when_full = 0;
    for (int frame = 1; frame <= 60 * MINUTE; frame++) {
        cart_frame_with(input_log_at(&hands, frame));
        if (frame == 5 * MINUTE) when_full = peak_megabytes();
    }
    bench_limit(format("Memory gained from minute 5 to 60 of `%s`", cart),
                peak_megabytes() - when_full, "MB", 2);
    input_log_free(&hands);
}

int main(void) {
    measure_an_hour("prototype");
    time_steps_back("drift");
    time_steps_back("vectors");
    cart_close();
    return 0;
}
