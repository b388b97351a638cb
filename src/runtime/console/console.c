#include "runtime/console/console.h"

#include "runtime/base/bytes.h"

#include <limits.h>
#include <string.h>

const char *const PALETTE_NAMES[PALETTE_COUNT] = {"db16", "sweetie16"};

static const uint32_t PALETTES[PALETTE_COUNT][16] = {
    {0x140c1c, 0x442434, 0x30346d, 0x4e4a4e, 0x854c30, 0x346524, 0xd04648, 0x757161, 0x597dce,
     0xd27d2c, 0x8595a1, 0x6daa2c, 0xd2aa99, 0x6dc2ca, 0xdad45e, 0xdeeed6},
    {0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179, 0x29366f,
     0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57},
};

void console_write_palette(uint8_t *to, PaletteName palette) {
    for (int byte = 0; byte < PALETTE_BYTES; byte++) {
        to[byte] = (uint8_t)(PALETTES[palette][byte / 3] >> (16 - byte % 3 * 8));
    }
}

bool palette_is_empty(const uint8_t *colors) {
    return bytes_are_zero(colors, PALETTE_BYTES);
}

int palette_nearest(const uint8_t *colors, const uint8_t *rgb, int64_t *miss) {
    int nearest = 0;
    int min_distance = INT_MAX;
    for (int color = 0; color < 16; color++, colors += 3) {
        int distance = 0;
        for (int i = 0; i < 3; i++) distance += (rgb[i] - colors[i]) * (rgb[i] - colors[i]);
        if (distance >= min_distance) continue;
        nearest = color;
        min_distance = distance;
    }
    if (miss) *miss += min_distance;
    return nearest;
}

uint32_t palette_rgb(const uint8_t *colors, int color) {
    const uint8_t *bytes = colors + 3 * color;
    return (uint32_t)(bytes[0] << 16 | bytes[1] << 8 | bytes[2]);
}

void console_init(Console *console, PaletteName palette) {
    memset(console, 0, sizeof *console);
    console_write_palette(console->ram + RAM_PALETTE, palette);
    for (int color = 0; color < 16; color++) {
        nibble_set(console->ram + RAM_PALETTE_MAP, color, color);
    }
    console->ram[RAM_SEGMENT] = 2;
    memcpy(console->other_bank, console->ram, VIDEO_BYTES);
    console->clip = (Clip){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT};
    sound_init(&console->sound, console->ram);
}

void console_begin_frame(Console *console, const Input *input) {
    controls_update(&console->controls, console->ram, input);
    sound_begin_frame(&console->sound, console->ram);
}

int console_select_bank(Console *console, int bank) {
    int old = console->bank;
    if (bank != old && (bank == 0 || bank == 1)) {
        uint8_t held[VIDEO_BYTES];
        memcpy(held, console->ram, VIDEO_BYTES);
        memcpy(console->ram, console->other_bank, VIDEO_BYTES);
        memcpy(console->other_bank, held, VIDEO_BYTES);
        console->bank = bank;
        console->overlay_used = true;
    }
    return old;
}

const uint8_t *console_bank(const Console *console, int bank) {
    return bank == console->bank ? console->ram : console->other_bank;
}
