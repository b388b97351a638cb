// Writes edited sprites, maps, sounds and music back into the text that they were read from. Only
// the lines of what differs are changed, so with no difference the result is the same text.
//
// Each takes text that loads without an error, and gives new text in new memory. `default_palette`
// is the one that counts where the text has none.
#ifndef FORMATS_REWRITE_H
#define FORMATS_REWRITE_H

#include "runtime/console/bank.h"

// NAME.sprites, so that it has the sheet, the map, the flags and the palette in memory.
char *rewrite_sprites(const char *source, const uint8_t *ram, const uint8_t *default_palette);

// NAME.sounds and NAME.music. Either may hold anything; new effects and waveforms go into the
// first, and new patterns and tracks into the second.
enum { SOUNDS_FILE, MUSIC_FILE, SOUND_FILES };
void rewrite_sounds(const char *const texts[SOUND_FILES], const uint8_t *ram,
                    char *rewritten[SOUND_FILES]);

// The sections of a TIC-80 text cart. Here a section may have an error, and is then left as it is.
char *rewrite_tic_sections(const char *source, const CartBank banks[CART_BANKS],
                           const uint8_t *default_palette);

#endif
