#include "runtime/console/sound.h"

#include "runtime/console/memory.h"

#include <math.h>
#include <string.h>

enum { IDLE = 0xFF };

static int sign_extend(int value, int bits) {
    return value >= 1 << (bits - 1) ? value - (1 << bits) : value;
}

int note_hz(int note) {
    return (int)lround(440 * exp2((clamp_int(note, 0, HIGHEST_NOTE) - 57) / 12.0));
}

void sound_write(uint8_t *ram, int channel, int hz, int volume, int waveform, int left, int right) {
    uint8_t *reg = ram + RAM_REGISTERS + channel * REGISTER_BYTES;
    reg[0] = (uint8_t)hz;
    reg[1] = (uint8_t)((hz >> 8 & 15) | volume << 4);
    memcpy(reg + 2, ram + RAM_WAVEFORMS + waveform * WAVEFORM_BYTES, WAVEFORM_BYTES);
    ram[RAM_STEREO + channel] = (uint8_t)(left | right << 4);
}

Voice voice_start(const uint8_t *ram, Voice voice) {
    const uint8_t *effect = ram + RAM_EFFECTS + voice.effect * EFFECT_BYTES;
    int setup = effect[EFFECT_SETUP];
    if (voice.note == ITS_OWN) voice.note = 12 * (setup & 7) + (effect[EFFECT_NOTE] & 15);
    bool is_a_speed = voice.speed >= SLOWEST_EFFECT && voice.speed <= FASTEST_EFFECT;
    if (!is_a_speed) voice.speed = sign_extend(setup >> 4 & 7, 3);
    voice.note = clamp_int(voice.note, -HIGHEST_NOTE, 2 * HIGHEST_NOTE);
    voice.tick = 0;
    return voice;
}

static uint8_t envelope_step(int loop, int64_t position) {
    int start = loop & 15, size = loop >> 4;
    if (size == 0) return (uint8_t)(position < EFFECT_STEPS ? position : EFFECT_STEPS - 1);
    return (uint8_t)(position < start ? position : start + (position - start) % size);
}

void voice_play(Voice *voice, uint8_t *ram, int channel, int note, int bend, int volume,
                uint8_t steps[ENVELOPES]) {
    const uint8_t *effect = ram + RAM_EFFECTS + voice->effect * EFFECT_BYTES;
    int64_t tick = voice->tick++;
    int64_t position = voice->speed > 0 ? tick * (1 + voice->speed) : tick / (1 - voice->speed);
    int values[ENVELOPES];
    for (Envelope envelope = 0; envelope < ENVELOPES; envelope++) {
        steps[envelope] = envelope_step(effect[EFFECT_LOOPS + envelope], position);
        values[envelope] = nibble_get(effect, envelope_nibble(envelope, steps[envelope]));
    }
    if (values[VOLUME_ENVELOPE] == FULL_VOLUME) return;

    int setup = effect[EFFECT_SETUP], mutes = effect[EFFECT_NOTE] >> 4;
    int chord = setup & 0x80 ? -values[CHORD_ENVELOPE] : values[CHORD_ENVELOPE];
    int pitch = sign_extend(values[PITCH_ENVELOPE], 4) * (setup & 8 ? 16 : 1);
    sound_write(ram, channel, (note_hz(note + chord) + pitch + bend) & 0xFFF,
                FULL_VOLUME - values[VOLUME_ENVELOPE], values[WAVE_ENVELOPE],
                mutes & 1 ? 0 : voice->left * volume / FULL_VOLUME,
                mutes & 2 ? 0 : voice->right * volume / FULL_VOLUME);
}

void sound_start_effect(Sound *sound, uint8_t *ram, int channel, Voice voice) {
    if (channel < 0 || channel >= CHANNEL_COUNT) return;
    bool exists = voice.effect >= 0 && voice.effect < EFFECT_COUNT;
    sound->effects[channel] = exists ? voice_start(ram, voice) : (Voice){.effect = -1};
    memset(ram + RAM_ENVELOPES + channel * ENVELOPES, IDLE, ENVELOPES);
}

static void stop_effect(Sound *sound, uint8_t *ram, int channel) {
    sound_start_effect(sound, ram, channel, (Voice){.effect = -1});
}

void sound_init(Sound *sound, uint8_t *ram) {
    sound->music_volume = sound->effects_volume = FULL_VOLUME;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) stop_effect(sound, ram, channel);
    music_start(sound, ram, (MusicStart){.track = -1});
    memset(ram + RAM_STEREO, 0xFF, CHANNEL_COUNT);
}

void sound_begin_frame(Sound *sound, uint8_t *ram) {
    memset(ram + RAM_REGISTERS, 0, (size_t)CHANNEL_COUNT * REGISTER_BYTES);
    memset(ram + RAM_STEREO, 0xFF, CHANNEL_COUNT);
    memset(ram + RAM_SAMPLES, 0, SAMPLE_BYTES);
    music_play(sound, ram);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Voice *voice = &sound->effects[channel];
        if (voice->effect < 0) continue;
        if (voice->duration > 0) voice->duration--;
        if (voice->duration == 0) {
            stop_effect(sound, ram, channel);
        } else {
            voice_play(voice, ram, channel, voice->note, 0, sound->effects_volume,
                       ram + RAM_ENVELOPES + channel * ENVELOPES);
        }
    }
}
