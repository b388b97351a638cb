#include "cart/assets.h"

#include "cart/machine.h"

#include <string.h>

const char *const ASSET_ENDINGS[ASSET_KINDS] = {"sprites", "sounds", "music"};

void read_digits(TextReader *reader, const char *what, uint8_t *values, int count) {
    TextSlice word = text_slice(reader);
    for (int i = 0; i < count; i++) {
        int digit = word.length == count ? hex_digit(word.start[i]) : -1;
        if (digit < 0) text_fail(reader, "%s must be %d digits, each 0-9 or a-f", what, count);
        values[i] = digit & 15;
    }
}

// "from CODE" begins a band of glyphs; each line after it has one row of each, as a word.
void load_font(TextReader *reader, Font *font) {
    int first = 0, row = 0;
    while (text_next_line(reader)) {
        if (text_accept(reader, "cell")) {
            font->cell_width = text_integer(reader, "the width", 1, 8);
            font->cell_height = text_integer(reader, "the height", 1, GLYPH_ROWS);
        } else if (text_accept(reader, "from")) {
            first = text_integer(reader, "the code", 0, FONT_GLYPHS - 1);
            row = 0;
        } else {
            for (int code = first; text_more(reader); code++) {
                TextSlice word = text_slice(reader);
                if (code >= FONT_GLYPHS || row >= GLYPH_ROWS || word.length > 8) {
                    text_fail(reader, "a font has %d glyphs of at most 8 by %d", FONT_GLYPHS,
                              GLYPH_ROWS);
                    return;
                }
                for (int x = 0; x < word.length; x++)
                    font->rows[code][row] |= (word.start[x] != '.') << x;
            }
            row++;
        }
    }
}

static void load_console_font(TextReader *reader, uint8_t *to) {
    Font font = {0};
    load_font(reader, &font);
    font.rows[FONT_GLYPHS - 1][0] = (uint8_t)font.cell_width;
    font.rows[FONT_GLYPHS - 1][1] = (uint8_t)font.cell_height;
    for (int code = 0; code < FONT_GLYPHS; code++) memcpy(to + 8 * code, font.rows[code], 8);
}

static void load_asset(const char *file, void (*load)(TextReader *, uint8_t *), uint8_t *to) {
    const char *text = cart_asset(file);
    if (!text) return;
    LoadError error;
    TextReader reader = text_open(file, text, &error);
    load(&reader, to);
    if (reader.failed) cart_give_up(error.message);
}

void assets_load(const char *stem) {
    Console *console = &machine.now.console;
    load_asset("fonts/regular.font", load_console_font, console->ram + RAM_FONT);
    load_asset("fonts/small.font", load_console_font, console->ram + RAM_FONT + FONT_BYTES);
    for (int kind = 0; kind < ASSET_KINDS; kind++) {
        load_asset(cart_format("%s.%s", stem, ASSET_ENDINGS[kind]),
                   kind == 0 ? load_sprites : load_sounds, console->ram);
    }

    memcpy(console->other_bank + RAM_PALETTE, console->ram + RAM_PALETTE, PALETTE_BYTES);
    memset(machine.banks, 0, sizeof machine.banks);
    for (int bank = 0; bank < CART_BANKS; bank++) {
        machine.synced = 0;
        cart_sync_banks(&(CartSync){.mask = bank ? SYNC_PALETTE : 0, .bank = bank, .tocart = true});
    }
    machine.synced = 0;
    machine.beyond_snapshots = false;
}
