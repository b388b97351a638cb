// Plays the sound effects. They share two channels by priority, so that a pop never cuts an
// explosion short.
#ifndef POPCALYPSE_SOUNDS_H
#define POPCALYPSE_SOUNDS_H

#include "common.h"

// The effects of popcalypse.sounds, in order.
// clang-format off
typedef enum {
    SOUND_POP, SOUND_BIG_POP, SOUND_BOOM, SOUND_FIREBALL, SOUND_WAVE, SOUND_CUT, SOUND_GREAT_CUT,
    SOUND_SPIN, SOUND_READY, SOUND_RAY, SOUND_BULLET, SOUND_WIND_UP, SOUND_CANNON, SOUND_VORTEX,
    SOUND_EMPTY, SOUND_DASH, SOUND_HURT, SOUND_ID_COUNT
} SoundId;
// clang-format on

// The tracks of popcalypse.music, in order.
enum { TUNE_TITLE, TUNE_FIGHT, TUNE_GAME_OVER };

enum { SOUND_CHANNELS = 4 };

// What each channel is playing.
typedef struct {
    int frames_left[SOUND_CHANNELS];
    int priority[SOUND_CHANNELS];
} SoundChannels;

// Plays a sound some semitones above its usual note, unless its channel is busy with a sound of
// higher priority.
void pop_play_sound(SoundChannels *sounds, SoundId sound, int semitones);

void pop_sounds_step(SoundChannels *sounds);

#endif
