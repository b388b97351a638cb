// The watches over a whole run, in fixed memory: when the table is full, every other row goes.
#ifndef TIMELINE_PLOT_H
#define TIMELINE_PLOT_H

#include "runtime/cart/machine.h"

enum { PLOT_ROWS = 2048 };

typedef struct {
    int halvings; // row r is frame (r + 1) << halvings
    int rows;
    float values[PLOT_ROWS][MAX_WATCHES]; // NaN where a watch was not set
} Plot;

void plot_note(Plot *plot, int frame, const Watches *watches);

// Widens a range, from x up to y, to take in all of one watch's values. The plot may be NULL.
void plot_widen(const Plot *plot, int column, Vec2 *range);

// Whether a watch has only ever been a whole number, its present value included.
bool plot_is_whole(const Plot *plot, int column, double value);

// Forgets all after a frame.
void plot_cut(Plot *plot, int frame);

#endif
