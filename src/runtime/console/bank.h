// A cart's own banks of sprites, maps and sounds, which it copies into memory and back.
#ifndef CONSOLE_BANK_H
#define CONSOLE_BANK_H

#include "runtime/console/memory.h"

enum { CART_BANKS = 8 };

typedef struct {
    uint8_t ram[RAM_SIZE];                  // laid out like memory
    uint8_t overlay_palette[PALETTE_BYTES]; // video bank 1's; all zeros if it has none
} CartBank;

#endif
