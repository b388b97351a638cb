// The sprite sheet as the blit segment presents it. At the default segment, 2, it is 16 by 32
// sprites of 4 bits a pixel. Segments 4 to 7 read the same memory as two pages side by side at 2
// bits, and 8 to 15 as four pages at 1 bit. Segments 0 and 1 read the fonts instead, as 256
// sprites of 1 bit.
#ifndef CONSOLE_SHEET_H
#define CONSOLE_SHEET_H

#include "runtime/console/spans.h"

#include <string.h>

typedef struct {
    const uint8_t *bytes;
    int pages;      // 1, 2 or 4, each 16 ids wide
    int first_page; // where id 0 lies
    int first_half; // likewise: 0 in the tiles, 1 in the sprites
    bool is_font;
} Sheet;

static inline Sheet sheet_of(const uint8_t *ram) {
    int segment = ram[RAM_SEGMENT] & 15;
    if (segment == 2) return (Sheet){.bytes = ram + RAM_SPRITES, .pages = 1};
    if (segment < 2) return (Sheet){.bytes = ram + RAM_FONT, .pages = 1, .is_font = true};
    int pages = 1;
    while (segment >= 4 * pages) pages *= 2;
    return (Sheet){ram + RAM_SPRITES, pages, segment & (pages - 1), (segment & pages) != 0, false};
}

// Which nibble, from RAM_SPRITES on, holds a pixel of the sheet at its default depth.
static inline int sheet_nibble(int x, int y) {
    return (y / 8 * 16 + x / 8) * 2 * SPRITE_BYTES + y % 8 * 8 + x % 8;
}

// The pixel at (x, y) from the top left of the sheet's memory, which it must lie within.
static inline int sheet_pixel(const Sheet *sheet, int x, int y) {
    if (sheet->is_font) return sheet->bytes[(y / 8 % 16 * 16 + x / 8) * 8 + y % 8] >> x % 8 & 1;
    int bits = 4 / sheet->pages, across = x * bits; // a sprite's row is 32 bits at any depth
    const uint8_t *row = sheet->bytes + (y / 8 * 16 + across / 32) * SPRITE_BYTES + y % 8 * 4;
    return row[across % 32 / 8] >> across % 8 & ((1 << bits) - 1);
}

// The slow way, for any segment.
static __attribute__((noinline, unused)) void sheet_read_pixels(const Sheet *sheet, unsigned id,
                                                                Tile *tile) {
    unsigned width = 16 * sheet->pages;
    int left = (int)((id + 16 * sheet->first_page) % width) * 8;
    int top = (int)((id / width + 16 * sheet->first_half) % 32) * 8;
    for (int y = 0; y < 8; y++) {
        tile->rows[y] = 0;
        for (int x = 0; x < 8; x++) {
            tile->rows[y] |= (uint32_t)sheet_pixel(sheet, left + x, top + y) << x * 4;
        }
    }
}

// Ids wrap. It is kept this small so that it is inlined into the loop over a map's cells.
static inline void sheet_read(const Sheet *sheet, unsigned id, Tile *tile) {
    if (sheet->pages > 1 || sheet->is_font) {
        sheet_read_pixels(sheet, id, tile);
        return;
    }
    id = (id + 256 * sheet->first_half) % SPRITE_COUNT;
    memcpy(tile, sheet->bytes + id * SPRITE_BYTES, SPRITE_BYTES);
}

#endif
