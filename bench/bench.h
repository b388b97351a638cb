// What the benchmarks share: a clock, and the rows of the one table that `make bench` prints.
#ifndef BENCH_H
#define BENCH_H

// Seconds on a steady clock.
double bench_now(void);

// Seconds that one call of work takes: the quickest of several batches, so that other programs
// on the machine count for little.
double bench_time(void (*work)(void));

// A figure and the most that it may be, in the same unit.
void bench_limit(const char *what, double figure, const char *unit, double limit);

// Our time beside a peer's, in the same unit, and how many times as fast we mean to be.
void bench_versus(const char *what, double ours, const char *unit, const char *peer, double theirs,
                  double goal);

#endif
