#include "runtime/timeline/plot.h"

#include <string.h>

void plot_note(Plot *plot, int frame, const Watches *watches) {
    while (frame >> plot->halvings > PLOT_ROWS) {
        plot->rows /= 2;
        for (int row = 0; row < plot->rows; row++)
            memcpy(plot->values[row], plot->values[2 * row + 1], sizeof plot->values[row]);
        plot->halvings++;
    }
    int row = (frame >> plot->halvings) - 1;
    if (frame % (1 << plot->halvings) || row < plot->rows) return; // known already
    for (; plot->rows < row; plot->rows++) { // these frames lie before the run's start
        for (int i = 0; i < MAX_WATCHES; i++) plot->values[plot->rows][i] = NAN;
    }
    for (int i = 0; i < MAX_WATCHES; i++) {
        bool is_set = i < watches->count && watches->items[i].is_set;
        plot->values[row][i] = is_set ? (float)watches->items[i].value : NAN;
    }
    plot->rows++;
}

void plot_cut(Plot *plot, int frame) {
    if (frame == 0) plot->halvings = 0;
    if (plot->rows > frame >> plot->halvings) plot->rows = frame >> plot->halvings;
}

void plot_widen(const Plot *plot, int column, Vec2 *range) {
    for (int row = 0; plot && row < plot->rows; row++) {
        float value = plot->values[row][column];
        if (!isfinite(value)) continue;
        if (value < range->x) range->x = value;
        if (value > range->y) range->y = value;
    }
}

bool plot_is_whole(const Plot *plot, int column, double value) {
    for (int row = 0; row < plot->rows; row++) {
        float past = plot->values[row][column];
        if (isfinite(past) && past != floorf(past)) return false;
    }
    return value == floor(value);
}
