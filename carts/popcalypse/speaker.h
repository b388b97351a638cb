// Shares two channels among the effects, so that a pop never cuts an explosion short.
#ifndef POPCALYPSE_SPEAKER_H
#define POPCALYPSE_SPEAKER_H

#include "common.h"

// The effects of popcalypse.sounds, and the tracks of popcalypse.music, in order.
// clang-format off
typedef enum {
    NOISE_POP, NOISE_BIG_POP, NOISE_BOOM, NOISE_FIREBALL, NOISE_WAVE, NOISE_CUT, NOISE_GREAT_CUT,
    NOISE_SPIN, NOISE_READY, NOISE_RAY, NOISE_BULLET, NOISE_WIND_UP, NOISE_CANNON, NOISE_VORTEX,
    NOISE_EMPTY, NOISE_DASH, NOISE_HURT, NOISE_COUNT
} Noise;
// clang-format on
enum { TUNE_TITLE, TUNE_FIGHT, TUNE_OVER };

enum { SPEAKER_CHANNELS = 4 };

typedef struct {
    int frames_left[SPEAKER_CHANNELS], rank[SPEAKER_CHANNELS]; // of what each channel is playing
} Speaker;

// Plays it some semitones above its usual note, unless something of higher rank has the channel.
void pop_play(Speaker *speaker, Noise noise, int semitones);

void pop_speaker_step(Speaker *speaker);

#endif
