#include "runtime/console/memory.h"

#include <stdbool.h>
#include <string.h>

static bool holds(int address, int bits) {
    bool known_unit = bits == 1 || bits == 2 || bits == 4 || bits == 8;
    return known_unit && address >= 0 && address < RAM_SIZE * 8 / bits;
}

static bool holds_range(int address, int size) {
    return address >= 0 && size >= 0 && size <= RAM_SIZE - address;
}

int memory_peek(const uint8_t *ram, int address, int bits) {
    if (!holds(address, bits)) return 0;
    int bit = address * bits;
    return ram[bit / 8] >> bit % 8 & ((1 << bits) - 1);
}

void memory_poke(uint8_t *ram, int address, int value, int bits) {
    if (!holds(address, bits)) return;
    int bit = address * bits;
    unsigned mask = ((1U << bits) - 1) << bit % 8;
    ram[bit / 8] = (uint8_t)((ram[bit / 8] & ~mask) | ((unsigned)value << bit % 8 & mask));
}

void memory_copy(uint8_t *ram, int to, int from, int size) {
    if (holds_range(to, size) && holds_range(from, size)) memmove(ram + to, ram + from, size);
}

void memory_fill(uint8_t *ram, int to, int value, int size) {
    if (holds_range(to, size)) memset(ram + to, value, size);
}
