// The sprite sheet or the map as a plain rectangle of values, and pieces of them.
#ifndef FORMATS_RASTER_H
#define FORMATS_RASTER_H

#include "runtime/console/memory.h"

#include <stdbool.h>

typedef enum { LAYER_SHEET, LAYER_MAP } Layer;

enum { RASTER_CELLS = SHEET_WIDTH * SHEET_HEIGHT };                          // the map has fewer
enum { SCREEN_COLUMNS = SCREEN_WIDTH / 8, SCREEN_ROWS = SCREEN_HEIGHT / 8 }; // cells of the map

typedef struct {
    int width, height;
    uint8_t cells[RASTER_CELLS]; // row by row: colours, or sprite ids
} Raster;

void raster_read(Raster *raster, const uint8_t *ram, Layer layer);

// It must be of the layer's size.
void raster_write(const Raster *raster, uint8_t *ram, Layer layer);

static inline bool raster_has(const Raster *raster, int x, int y) {
    return x >= 0 && y >= 0 && x < raster->width && y < raster->height;
}

// Outside it, 0.
static inline int raster_get(const Raster *raster, int x, int y) {
    return raster_has(raster, x, y) ? raster->cells[y * raster->width + x] : 0;
}

// Outside it, nothing happens.
static inline void raster_set(Raster *raster, int x, int y, int value) {
    if (raster_has(raster, x, y)) raster->cells[y * raster->width + x] = (uint8_t)value;
}

#endif
