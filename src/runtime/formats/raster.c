#include "runtime/formats/raster.h"

#include "runtime/console/sheet.h"

#include <string.h>

void raster_read(Raster *raster, const uint8_t *ram, Layer layer) {
    raster->width = layer == LAYER_MAP ? MAP_WIDTH : SHEET_WIDTH;
    raster->height = layer == LAYER_MAP ? MAP_HEIGHT : SHEET_HEIGHT;
    if (layer == LAYER_MAP) {
        memcpy(raster->cells, ram + RAM_MAP, (size_t)MAP_WIDTH * MAP_HEIGHT);
        return;
    }
    for (int i = 0; i < RASTER_CELLS; i++) {
        int nibble = sheet_nibble(i % SHEET_WIDTH, i / SHEET_WIDTH);
        raster->cells[i] = (uint8_t)nibble_get(ram + RAM_SPRITES, nibble);
    }
}

void raster_write(const Raster *raster, uint8_t *ram, Layer layer) {
    if (layer == LAYER_MAP) {
        memcpy(ram + RAM_MAP, raster->cells, (size_t)MAP_WIDTH * MAP_HEIGHT);
        return;
    }
    for (int i = 0; i < RASTER_CELLS; i++) {
        int nibble = sheet_nibble(i % SHEET_WIDTH, i / SHEET_WIDTH);
        nibble_set(ram + RAM_SPRITES, nibble, raster->cells[i]);
    }
}
