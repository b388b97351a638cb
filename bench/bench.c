#include "bench.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

enum { BATCHES = 15 };
static const double BATCH_SECONDS = 0.005;

double bench_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static double time_batch(void (*work)(void), long calls) {
    double start = bench_now();
    for (long call = 0; call < calls; call++) work();
    return bench_now() - start;
}

double bench_time(void (*work)(void)) {
    long calls = 1;
    while (time_batch(work, calls) < BATCH_SECONDS) calls *= 2;

    double best = INFINITY;
    for (int batch = 0; batch < BATCHES; batch++) best = fmin(best, time_batch(work, calls));
    return best / (double)calls;
}

// Three significant digits, without an exponent.
static int decimals(double figure) {
    return figure >= 100 ? 0 : figure >= 10 ? 1 : figure >= 1 ? 2 : 3;
}

void bench_limit(const char *what, double figure, const char *unit, double limit) {
    printf("| %s | %.*f %s | | at most %g %s | %s |\n", what, decimals(figure), figure, unit, limit,
           unit, figure <= limit ? "met" : "MISSED");
    fflush(stdout);
}

static void print_ratio(double ours, const char *unit, const char *peer, double theirs) {
    printf("%.1f× %s (%.*f %s)", theirs / ours, peer, decimals(theirs), theirs, unit);
}

void bench_versus(const char *what, double ours, const char *unit, const char *peer, double theirs,
                  double goal) {
    printf("| %s | %.*f %s | ", what, decimals(ours), ours, unit);
    print_ratio(ours, unit, peer, theirs);
    printf(" | at least %g× | %s |\n", goal, theirs / ours >= goal ? "met" : "MISSED");
    fflush(stdout);
}
