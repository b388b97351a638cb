#include "runtime/formats/sprite_file.h"

#include "runtime/base/bytes.h"
#include "runtime/console/memory.h"
#include "runtime/formats/words.h"

// Where the next row goes: in pixels of the sheet, or cells of the map.
typedef struct {
    enum { NOWHERE, SHEET, MAP } target;
    int left, y;
} Cursor;

// Spaces within a row are only for the eye.
static void read_pixels(TextReader *reader, uint8_t *ram, int x, int y) {
    while (text_more(reader)) {
        TextSlice word = text_slice(reader);
        for (int i = 0; i < word.length; i++, x++) {
            int color = word.start[i] == '.' ? 0 : hex_digit(word.start[i]);
            if (color < 0) {
                text_fail(reader, "'%.*s' is no row of pixels; use 0-9, a-f, or a dot for 0",
                          word.length < 40 ? word.length : 40, word.start);
                return;
            }
            if (x >= SHEET_WIDTH || y >= SHEET_HEIGHT) {
                text_fail(reader, "this row runs off the sheet, which is 16 sprites wide and 32 "
                                  "high; start at another id");
                return;
            }
            uint8_t *sprite = ram + RAM_SPRITES + (y / 8 * 16 + x / 8) * SPRITE_BYTES;
            nibble_set(sprite, y % 8 * 8 + x % 8, color);
        }
    }
}

static void read_cells(TextReader *reader, uint8_t *ram, int x, int y) {
    for (; text_more(reader); x++) {
        if (x >= MAP_WIDTH || y >= MAP_HEIGHT) {
            text_fail(reader, "this row runs off the map, which is %d by %d", MAP_WIDTH,
                      MAP_HEIGHT);
            return;
        }
        ram[RAM_MAP + y * MAP_WIDTH + x] = (uint8_t)text_integer(reader, "a cell", 0, 255);
    }
}

static void read_palette(TextReader *reader, uint8_t *ram) {
    for (int color = 0; color < 16; color++) {
        uint8_t digits[6];
        read_digits(reader, "each of the 16 colours", digits, 6);
        for (int i = 0; i < 6; i++) nibble_set(ram + RAM_PALETTE + 3 * color, i ^ 1, digits[i]);
    }
}

void load_sprites(TextReader *reader, uint8_t *ram) {
    Cursor cursor = {NOWHERE, 0, 0};
    while (text_next_line(reader)) {
        if (text_accept(reader, "version")) {
            text_version(reader, 1);
        } else if (text_accept(reader, "sprite")) {
            int id = text_integer(reader, "the id", 0, SPRITE_COUNT - 1);
            cursor = (Cursor){SHEET, id % 16 * 8, id / 16 * 8};
        } else if (text_accept(reader, "map")) {
            cursor.target = MAP;
            cursor.left = text_integer(reader, "x", 0, MAP_WIDTH - 1);
            cursor.y = text_integer(reader, "y", 0, MAP_HEIGHT - 1);
        } else if (text_accept(reader, "flags")) {
            int id = text_integer(reader, "the id", 0, SPRITE_COUNT - 1);
            ram[RAM_FLAGS + id] = (uint8_t)text_integer(reader, "the flags", 0, 255);
        } else if (text_accept(reader, "flag")) {
            int id = text_integer(reader, "the id", 0, SPRITE_COUNT - 1);
            do {
                ram[RAM_FLAGS + id] |= (uint8_t)(1 << text_integer(reader, "a flag", 0, 7));
            } while (text_more(reader));
        } else if (text_accept(reader, "palette")) {
            read_palette(reader, ram);
        } else if (cursor.target == NOWHERE) {
            text_fail(reader, "'%s' belongs to no sprite; begin with a line like 'sprite 0'",
                      text_word(reader));
        } else {
            (cursor.target == SHEET ? read_pixels : read_cells)(reader, ram, cursor.left,
                                                                cursor.y++);
        }
    }
}
