// TIC-80's two file formats, text (.lua) and binary (.tic).
#ifndef LUA_CARTRIDGE_H
#define LUA_CARTRIDGE_H

#include "cart/machine.h"

enum { CODE_LIMIT = 512 * 1024 };

typedef struct {
    char code[CODE_LIMIT + 1];
    char title[64], save_id[64];         // may be ""
    uint8_t banks[CART_BANKS][RAM_SIZE]; // as the machine's
} Cartridge;

// Fills a cartridge that is all zeros. The path's ending says which format it is.
bool cartridge_read(Cartridge *cartridge, const char *path, Bytes file, LoadError *error);

#endif
