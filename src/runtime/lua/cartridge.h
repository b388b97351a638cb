// TIC-80's three file formats: text (.lua), binary (.tic), and a binary cart inside a picture
// (.png).
#ifndef LUA_CARTRIDGE_H
#define LUA_CARTRIDGE_H

#include "runtime/base/image.h"
#include "runtime/formats/tic_sections.h"

enum { CODE_LIMIT = 512 * 1024 };

typedef struct {
    char code[CODE_LIMIT + 1];
    char title[64], save_id[64]; // may be ""
    char buttons[8][32];         // what each button does, or ""
    CartBank banks[CART_BANKS];
} Cartridge;

// A host that has libraries for PNG and GIF files sets this. Without it an old cart's cover stays
// blank, and a cart that is hidden in a picture's pixels is refused.
extern Image (*cartridge_decode_image)(const char *path, Bytes file, LoadError *error);

// Fills a cartridge that is all zeros. The path's ending says which format it is.
bool cartridge_read(Cartridge *cartridge, const char *path, Bytes file, LoadError *error);

// Adds it to a buffer as a plain binary cart, which needs no library to be read.
void cartridge_write(const Cartridge *cartridge, Buffer *out);

// The readers of the two binary formats, for cartridge_read.
bool cartridge_read_binary(Cartridge *cartridge, const char *path, Bytes file, LoadError *error);
bool cartridge_read_picture(Cartridge *cartridge, const char *path, Bytes file, LoadError *error);
bool cartridge_code_is_too_long(const char *path, LoadError *error);

#endif
