// The sound device, through SDL2_mixer: the chip as its music, and samples on its channels.
// Without a device every call does nothing.
#ifndef PLATFORM_AUDIO_H
#define PLATFORM_AUDIO_H

#include "runtime/base/bytes.h"

// Says so if there is no device.
void audio_open(void);
void audio_close(void);

void audio_set_volume(float volume); // 0 to 1

// Plays one frame of the registers in memory.
void audio_play_frame(const uint8_t *ram);

// Plays a WAV or OGG file.
void audio_play_sample(const char *name, Bytes file);

#endif
