#include "runtime/console/synth.h"

#include "runtime/console/memory.h"
#include "toolbox/ease.h"

#include <math.h>
#include <string.h>

// Four channels swing within ±4, and taking out the offset can at most double that.
static const float LOUDNESS = 32767 / 8.0f;
static const float GLIDE = 1 / 64.0f;          // most gain change a sample, so that nothing clicks
static const float OFFSET_FOLLOW = 1 / 512.0f; // share a sample; passes all above about 14 Hz

// However low the frequency, even 0, a register makes this many steps a second.
enum { MIN_STEP_RATE = 510 };

// A waveform that is all 0 or all F stands for a shift register, stepped 16 times a cycle.
typedef enum { SOURCE_WAVE, SOURCE_HISS, SOURCE_BUZZ } Source;

// What a channel plays during one frame.
typedef struct {
    Source source;
    float steps;   // in a sample
    float gain[2]; // left and right, 0 to 1
} Channel;

static Source source_of(const uint8_t *wave) {
    if (memcmp(wave, wave + 1, WAVEFORM_BYTES - 1) != 0) return SOURCE_WAVE;
    if (wave[0] == 0) return SOURCE_HISS;
    return wave[0] == 0xFF ? SOURCE_BUZZ : SOURCE_WAVE;
}

// -1 to 1.
static float level(const Oscillator *oscillator, Source source) {
    if (source == SOURCE_HISS) return oscillator->hiss & 1 ? 1 : -1;
    if (source == SOURCE_BUZZ) return oscillator->buzz & 1 ? 1 : -1;
    return (float)nibble_get(oscillator->heard + 2, oscillator->step) / 7.5f - 1;
}

// The hiss repeats only after 32,767 steps. The buzz repeats after 31, which gives it a pitch.
static void take_step(Oscillator *oscillator) {
    const unsigned buzz_taps = 0x14;
    oscillator->step = (oscillator->step + 1) % WAVEFORM_STEPS;
    int feedback = ~(oscillator->hiss ^ oscillator->hiss >> 1) & 1;
    oscillator->hiss = (uint16_t)(oscillator->hiss >> 1 | feedback << 14);
    unsigned buzz = oscillator->buzz ? oscillator->buzz : 1;
    oscillator->buzz = (uint16_t)(buzz >> 1 ^ (buzz & 1 ? buzz_taps : 0));
}

// The mean level over the next sample, which may hold a fraction of a step or several. That is
// gentler on high notes than picking one value would be.
static float advance(Oscillator *oscillator, const Channel *channel) {
    float sum = 0;
    float rest = channel->steps;
    while (oscillator->within + rest >= 1) {
        sum += (1 - oscillator->within) * level(oscillator, channel->source);
        rest -= 1 - oscillator->within;
        oscillator->within = 0;
        take_step(oscillator);
    }
    oscillator->within += rest;
    return (sum + rest * level(oscillator, channel->source)) / channel->steps;
}

static Channel read_channel(Oscillator *oscillator, const uint8_t *ram, int index) {
    const uint8_t *reg = ram + RAM_REGISTERS + index * REGISTER_BYTES;
    int volume = reg[1] >> 4;
    if (volume) memcpy(oscillator->heard, reg, REGISTER_BYTES);

    const uint8_t *heard = oscillator->heard;
    Channel channel = {.source = source_of(heard + 2)};
    int hz = heard[0] | (heard[1] & 15) << 8;
    int rate = hz * (channel.source == SOURCE_WAVE ? WAVEFORM_STEPS : 16);
    bool has_sounded = heard[1] >> 4;
    if (has_sounded) channel.steps = (float)max_int(rate, MIN_STEP_RATE) / SAMPLE_RATE;
    for (int side = 0; side < 2; side++) {
        int stereo = nibble_get(ram + RAM_STEREO + index, side);
        channel.gain[side] = (float)(volume * stereo) / (FULL_VOLUME * FULL_VOLUME);
    }
    return channel;
}

// Takes out the steady part of one side, and scales the rest to 16 bits.
static int16_t finish_side(float mix, float *offset) {
    mix -= *offset;
    // Too little to hear is left alone, or it would shrink into slow denormal numbers.
    if (fabsf(mix) > 1e-6f) *offset += mix * OFFSET_FOLLOW;
    return (int16_t)clamp(mix * LOUDNESS, INT16_MIN, INT16_MAX);
}

void synth_render(Synth *synth, const uint8_t *ram, Sample *out, int count) {
    Channel channels[CHANNEL_COUNT];
    for (int i = 0; i < CHANNEL_COUNT; i++)
        channels[i] = read_channel(&synth->oscillators[i], ram, i);

    for (int at = 0; at < count; at++) {
        uint8_t level = ram[RAM_SAMPLES + (int64_t)at * SAMPLE_BYTES / count];
        float sampled = (float)level / 127.5f;
        float mix[2] = {sampled, sampled};
        for (int i = 0; i < CHANNEL_COUNT; i++) {
            if (channels[i].steps == 0) continue;
            Oscillator *oscillator = &synth->oscillators[i];
            float value = advance(oscillator, &channels[i]);
            for (int side = 0; side < 2; side++) {
                float gap = channels[i].gain[side] - oscillator->gain[side];
                oscillator->gain[side] += clamp(gap, -GLIDE, GLIDE);
                mix[side] += value * oscillator->gain[side];
            }
        }
        out[at].left = finish_side(mix[0], &synth->offset[0]);
        out[at].right = finish_side(mix[1], &synth->offset[1]);
    }
}
