#include "runtime/cart/assets.h"

#include "runtime/base/embedded.h"
#include "runtime/cart/current.h"
#include "runtime/cart/escape.h"
#include "runtime/formats/font_file.h"
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"

#include <string.h>

const char *const ASSET_ENDINGS[ASSET_KINDS] = {"sprites", "sounds", "music"};

static Bytes find_asset(const char *file, bool is_text) {
    const HostCallbacks *host = &current_machine->host;
    if (!host->find_asset) return embedded_file(temp_text("assets/%s", file));
    escape_block();
    Bytes found = host->find_asset(host->context, file, is_text);
    escape_unblock();
    return found;
}

const char *cart_asset(const char *file) {
    return find_asset(file ? file : "", true).data;
}

void cart_sample(const char *file) {
    if (!file) return;
    if (!find_asset(file, false).data)
        machine_fail("there is no sample '%s'; put it beside the cart", file);
    machine_send(EVENT_SAMPLE, file, NULL);
}

static void load_console_font(TextReader *reader, uint8_t *to) {
    Font glyphs = {0};
    load_font(reader, &glyphs);
    glyphs.rows[FONT_GLYPHS - 1][0] = (uint8_t)glyphs.cell_width;
    glyphs.rows[FONT_GLYPHS - 1][1] = (uint8_t)glyphs.cell_height;
    for (int code = 0; code < FONT_GLYPHS; code++) memcpy(to + 8 * code, glyphs.rows[code], 8);
}

static void load_asset(const char *file, void (*load)(TextReader *, uint8_t *), uint8_t *to) {
    const char *text = cart_asset(file);
    if (!text) return;
    LoadError error;
    TextReader reader = text_open(file, text, &error);
    load(&reader, to);
    if (reader.failed) cart_give_up(error.message);
}

static bool load_picture_as_sheet(const char *stem) {
    const HostCallbacks *host = &current_machine->host;
    if (!host->load_sheet) return false;
    escape_block();
    bool is_picture = host->load_sheet(host->context, stem, current_ram());
    escape_unblock();
    return is_picture;
}

// Bank 0 gets the assets, and every bank the palette.
static void fill_banks(Machine *machine) {
    const uint8_t *ram = machine->now.console.ram;
    memcpy(machine->loaded_banks[0].ram, ram, RAM_SIZE);
    for (CartBank *bank = machine->loaded_banks; bank < machine->loaded_banks + CART_BANKS;
         bank++) {
        memcpy(bank->ram + RAM_PALETTE, ram + RAM_PALETTE, PALETTE_BYTES);
        memcpy(bank->overlay_palette, ram + RAM_PALETTE, PALETTE_BYTES);
    }
}

void assets_load(const char *stem) {
    Console *console = &current_machine->now.console;
    load_asset("fonts/regular.font", load_console_font, console->ram + RAM_FONT);
    load_asset("fonts/small.font", load_console_font, console->ram + RAM_FONT + FONT_BYTES);
    for (AssetKind kind = 0; *stem && kind < ASSET_KINDS; kind++) {
        if (kind == ASSET_SPRITES && load_picture_as_sheet(stem)) continue;
        load_asset(temp_text("%s.%s", stem, ASSET_ENDINGS[kind]),
                   kind == ASSET_SPRITES ? load_sprites : load_sounds, console->ram);
    }
    memcpy(console->other_bank + RAM_PALETTE, console->ram + RAM_PALETTE, PALETTE_BYTES);
    fill_banks(current_machine);
}
