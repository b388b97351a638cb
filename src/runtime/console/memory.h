// The console's 96 KB of memory, laid out as TIC-80's. Nibbles and bits count from the low end.
#ifndef CONSOLE_MEMORY_H
#define CONSOLE_MEMORY_H

#include "runtime/base/numbers.h"

#include <stdint.h>

enum { SCREEN_WIDTH = 240, SCREEN_HEIGHT = 136, SCREEN_STRIDE = 120, FRAMES_PER_SECOND = 60 };
enum { MAP_WIDTH = 240, MAP_HEIGHT = 136, SPRITE_COUNT = 512, SPRITE_BYTES = 32 };
enum { SHEET_WIDTH = 128, SHEET_HEIGHT = 256 }; // pixels

enum {
    RAM_SCREEN = 0x0000,
    RAM_PALETTE = 0x3FC0,     // 16 times red, green, blue
    RAM_PALETTE_MAP = 0x3FF0, // 16 nibbles: the colour that each colour is drawn as
    RAM_BORDER = 0x3FF8,      // in video bank 1, the colour that is clear
    RAM_OFFSET = 0x3FF9,      // signed x, then y
    RAM_SEGMENT = 0x3FFC,     // how the sprite sheet is read; see sheet.h
    RAM_SPRITES = 0x4000,     // all before this exists once for each video bank
    RAM_MAP = 0x8000,
    RAM_PADS = 0xFF80,
    RAM_MOUSE = 0xFF84,
    RAM_KEYS = 0xFF88,
    RAM_ENVELOPES = 0xFF8C, // for each channel, where its effect's four envelopes are
    RAM_REGISTERS = 0xFF9C,
    RAM_WAVEFORMS = 0xFFE4,
    RAM_EFFECTS = 0x100E4,
    RAM_PATTERNS = 0x11164,
    RAM_TRACKS = 0x13E64,
    RAM_MUSIC = 0x13FFC, // track, frame, row, flags
    RAM_STEREO = 0x14000,
    RAM_PMEM = 0x14004,
    RAM_FLAGS = 0x14404,
    RAM_FONT = 0x14604,    // 128 regular glyphs of 8 bytes, then 128 small ones
    RAM_FREE = 0x14E04,    // from here on nothing is loaded
    RAM_SAMPLES = 0x14E24, // the fifth channel: one frame of unsigned samples
    RAM_SIZE = 0x18000,
};

enum { PALETTE_BYTES = 48, VIDEO_BYTES = RAM_SPRITES, FONT_BYTES = 1024 };
enum { PMEM_COUNT = 256, PMEM_BYTES = 4 * PMEM_COUNT };

static inline int nibble_get(const uint8_t *bytes, int index) {
    return bytes[index >> 1] >> (index & 1) * 4 & 15;
}

static inline void nibble_set(uint8_t *bytes, int index, int value) {
    static const uint8_t KEPT[2] = {0xF0, 0x0F};
    uint8_t *byte = bytes + ((unsigned)index >> 1), both = (uint8_t)((value & 15) * 0x11);
    *byte = both ^ ((*byte ^ both) & KEPT[index & 1]);
}

// bits is 1, 2, 4 or 8, and the address counts in that unit. Outside memory a read gives 0, and
// a write, or a copy or fill that would cross the end, does nothing.
int memory_peek(const uint8_t *ram, int address, int bits);
void memory_poke(uint8_t *ram, int address, int value, int bits);
void memory_copy(uint8_t *ram, int to, int from, int size);
void memory_fill(uint8_t *ram, int to, int value, int size);

#endif
