#include "cart/assets.h"

#include "cart/machine.h"
#include "formats/font_file.h"
#include "formats/sound_file.h"
#include "formats/sprite_file.h"

#include <string.h>

const char *const ASSET_ENDINGS[ASSET_KINDS] = {"sprites", "sounds", "music"};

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
