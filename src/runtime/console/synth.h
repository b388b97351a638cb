// Turns the sound registers into samples. No cart can observe a Synth, so it stays out of
// snapshots, and frames that nobody hears cost nothing.
#ifndef CONSOLE_SYNTH_H
#define CONSOLE_SYNTH_H

#include "runtime/console/sound.h"

enum { SAMPLE_RATE = 44100, SAMPLES_A_FRAME = 735 };

typedef struct {
    int16_t left, right;
} Sample;

typedef struct {
    int step;                      // of the waveform
    float within;                  // how far into that step, 0 to 1
    uint16_t hiss, buzz;           // shift registers
    float gain[2];                 // left and right, gliding toward the register's
    uint8_t heard[REGISTER_BYTES]; // the last audible register, for fading out
} Oscillator;

// All zeros is silence.
typedef struct {
    Oscillator oscillators[CHANNEL_COUNT];
    float offset[2]; // the steady part of each side, which is taken out
} Synth;

// Plays the registers in memory for count samples. The pitch does not depend on the count.
void synth_render(Synth *synth, const uint8_t *ram, Sample *out, int count);

#endif
