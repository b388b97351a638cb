// NAME.sounds and NAME.music: waveforms, effects, patterns and tracks. docs/assets.md describes the
// format.
#ifndef FORMATS_SOUND_FILE_H
#define FORMATS_SOUND_FILE_H

#include "runtime/base/text.h"

#include <stdint.h>

// Reads into the console's memory. It reports through the reader, and may have written a part when
// it fails.
void load_sounds(TextReader *reader, uint8_t *ram);

#endif
