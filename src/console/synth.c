#include "console/synth.h"

#include "console/memory.h"

#include <math.h>
#include <string.h>

// Four channels swing within ±4, and taking out the offset can at most double that.
static const float LOUDNESS = 32767 / 8.0f;
static const float GLIDE = 1 / 64.0f;          // most gain change a sample, so that nothing clicks
static const float OFFSET_FOLLOW = 1 / 512.0f; // share a sample; passes all above about 14 Hz

static bool is_noise(const uint8_t *wave) {
    return (wave[0] == 0 || wave[0] == 0xFF) && memcmp(wave, wave + 1, WAVEFORM_BYTES - 1) == 0;
}

// -1 to 1.
static float level(const Oscillator *oscillator, bool noise) {
    if (noise) return oscillator->noise & 1 ? 1 : -1;
    return (float)nibble_get(oscillator->heard + 2, oscillator->step) / 7.5f - 1;
}

// The mean level over the next steps, which may be a fraction: gentler on high notes than
// picking one value would be.
static float advance(Oscillator *oscillator, bool noise, float steps) {
    float sum = 0, rest = steps;
    while (oscillator->within + rest >= 1) {
        sum += (1 - oscillator->within) * level(oscillator, noise);
        rest -= 1 - oscillator->within;
        oscillator->within = 0;
        oscillator->step = (oscillator->step + 1) % WAVEFORM_STEPS;
        int feedback = ~(oscillator->noise ^ oscillator->noise >> 1) & 1;
        oscillator->noise = (uint16_t)(oscillator->noise >> 1 | feedback << 14);
    }
    oscillator->within += rest;
    return (sum + rest * level(oscillator, noise)) / steps;
}

static int hz_of(const uint8_t *reg) {
    return reg[0] | (reg[1] & 15) << 8;
}

void synth_render(Synth *synth, const uint8_t *ram, Sample *out, int count) {
    float wanted[CHANNEL_COUNT][2], steps[CHANNEL_COUNT];
    bool noise[CHANNEL_COUNT];
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        const uint8_t *reg = ram + RAM_REGISTERS + channel * REGISTER_BYTES;
        uint8_t *heard = synth->oscillators[channel].heard;
        int volume = hz_of(reg) ? reg[1] >> 4 : 0;
        if (volume) memcpy(heard, reg, REGISTER_BYTES);
        noise[channel] = is_noise(heard + 2);
        steps[channel] =
            (float)(hz_of(heard) * (noise[channel] ? 16 : WAVEFORM_STEPS)) / SAMPLE_RATE;
        for (int side = 0; side < 2; side++) {
            int stereo = nibble_get(ram + RAM_STEREO + channel, side);
            wanted[channel][side] = (float)(volume * stereo) / (FULL_VOLUME * FULL_VOLUME);
        }
    }
    for (int i = 0; i < count; i++) {
        float mix[2] = {0, 0};
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            if (steps[channel] == 0) continue;
            Oscillator *oscillator = &synth->oscillators[channel];
            float value = advance(oscillator, noise[channel], steps[channel]);
            for (int side = 0; side < 2; side++) {
                float gap = wanted[channel][side] - oscillator->gain[side];
                oscillator->gain[side] += gap > GLIDE ? GLIDE : gap < -GLIDE ? -GLIDE : gap;
                mix[side] += value * oscillator->gain[side];
            }
        }
        for (int side = 0; side < 2; side++) {
            mix[side] -= synth->offset[side];
            // Too little to hear is left alone, or it would shrink into slow denormal numbers.
            if (fabsf(mix[side]) > 1e-6f) synth->offset[side] += mix[side] * OFFSET_FOLLOW;
        }
        out[i] = (Sample){(int16_t)(mix[0] * LOUDNESS), (int16_t)(mix[1] * LOUDNESS)};
    }
}
