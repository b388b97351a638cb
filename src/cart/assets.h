// The text formats of fonts, sprites, sounds and music, which docs/assets.md describes. Each loader
// reports through its reader, and may have written part of its target when it fails.
#ifndef CART_ASSETS_H
#define CART_ASSETS_H

#include "cart/text.h"

#include <stdint.h>

enum { FONT_GLYPHS = 128, GLYPH_ROWS = 16 };

// What follows the dot in the names of a cart's own assets. Sprites come first.
enum { ASSET_KINDS = 3 };
extern const char *const ASSET_ENDINGS[ASSET_KINDS];

typedef struct {
    int cell_width, cell_height;
    uint8_t rows[FONT_GLYPHS][GLYPH_ROWS]; // the lowest bit is leftmost
} Font;

void load_font(TextReader *reader, Font *font);
void load_sprites(TextReader *reader, uint8_t *ram);

// Waveforms, effects, patterns and tracks.
void load_sounds(TextReader *reader, uint8_t *ram);

// Takes a word of exactly count hexadecimal digits into as many values.
void read_digits(TextReader *reader, const char *what, uint8_t *values, int count);

// 0 to 11 for a name like "c", "c#" or "db" at the start of text, which moves past it; else -1.
int read_semitone(const char **text);

// Loads the fonts and the running cart's assets into the machine, or fails the cart.
void assets_load(const char *stem);

#endif
