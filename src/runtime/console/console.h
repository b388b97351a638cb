// The machine: memory, and the little that lives beside it. It holds no pointers, so a copy of
// the struct is a snapshot.
#ifndef CONSOLE_H
#define CONSOLE_H

#include "runtime/console/canvas.h"
#include "runtime/console/input.h"
#include "runtime/console/memory.h"
#include "runtime/console/sound.h"

typedef enum { PALETTE_DB16, PALETTE_SWEETIE16, PALETTE_COUNT } PaletteName;
extern const char *const PALETTE_NAMES[PALETTE_COUNT];

typedef struct {
    uint8_t ram[RAM_SIZE];
    uint8_t other_bank[VIDEO_BYTES]; // the video bank that is not selected
    int bank;                        // the selected one, 0 or 1
    bool overlay_used;               // bank 1 has been selected, so it may show
    Clip clip;
    Controls controls;
    Sound sound;
} Console;

// Switches the console on. Sprites, sounds and fonts are empty.
void console_init(Console *console, PaletteName palette);

// Takes in the frame's input, and lets music and effects write the sound registers.
void console_begin_frame(Console *console, const Input *input);

// Selects a video bank, and gives the one that was selected.
int console_select_bank(Console *console, int bank);

// The first 16 KB of memory as a video bank has them, selected or not.
const uint8_t *console_bank(const Console *console, int bank);

// All zeros stands for no palette.
bool palette_is_empty(const uint8_t *colors);

// The colour of a palette that is nearest to a red, green and blue. Adds the square of how far
// off it is to *miss, unless that is NULL.
int palette_nearest(const uint8_t *colors, const uint8_t *rgb, int64_t *miss);

// A colour of a palette as 0xRRGGBB.
uint32_t palette_rgb(const uint8_t *colors, int color);

// Writes a named palette's 48 bytes.
void console_write_palette(uint8_t *to, PaletteName palette);

#endif
