#include "studio/editors/sound/presets.h"

#include "runtime/base/embedded.h"
#include "runtime/formats/sound_file.h"
#include "studio/project/sound_names.h"

#include <string.h>

static const uint8_t *ready_made(void) {
    static const char PATH[] = "assets/starters/effects.sounds";
    static uint8_t ram[RAM_SIZE];
    if (effect_is_defined(ram, 0)) return ram;
    LoadError error;
    TextReader reader = text_open(PATH, embedded_file(PATH).data, &error);
    load_sounds(&reader, ram);
    sound_names_read(embedded_file(PATH).data, ram);
    return ram;
}

const char *preset_name(Preset preset) {
    return sound_name(ready_made(), EFFECT_NAME, (int)preset);
}

int first_free_effect(const uint8_t *ram) {
    int id = 0;
    while (id < EFFECT_COUNT - 1 && effect_is_defined(ram, id)) id++;
    return id;
}

static const uint8_t *waveform_in(const uint8_t *ram, int id) {
    return ram + RAM_WAVEFORMS + id * WAVEFORM_BYTES;
}

void preset_waveform(uint8_t *ram, int id, Shape shape) {
    memcpy(ram + RAM_WAVEFORMS + id * WAVEFORM_BYTES, waveform_in(ready_made(), (int)shape),
           WAVEFORM_BYTES);
}

// A bit for each.
static unsigned waveforms_in_use(const uint8_t *ram) {
    unsigned used = 0;
    for (int id = 0; id < EFFECT_COUNT; id++) {
        EnvelopeShape waves = effect_read(ram, id).envelopes[WAVE_ENVELOPE];
        for (int step = 0; effect_is_defined(ram, id) && step < envelope_length(&waves); step++)
            used |= 1U << waves.levels[step];
    }
    return used;
}

// An empty slot plays noise, so it is free only if nothing plays it. With none free, it is 0.
static int slot_for(uint8_t *ram, Shape shape, unsigned *used) {
    int free_slot = -1;
    for (int id = 0; id < WAVEFORM_COUNT; id++) {
        const uint8_t *levels = waveform_in(ram, id);
        if (memcmp(levels, waveform_in(ready_made(), (int)shape), WAVEFORM_BYTES) == 0) {
            *used |= 1U << id;
            return id;
        }
        if (free_slot < 0 && !(*used >> id & 1) && bytes_are_zero(levels, WAVEFORM_BYTES))
            free_slot = id;
    }
    if (free_slot < 0) return 0;
    preset_waveform(ram, free_slot, shape);
    *used |= 1U << free_slot;
    return free_slot;
}

// Another note, a faster or slower run through the steps, and another size of its leaps.
static void vary(Effect *effect, int variation) {
    uint64_t dice = hash_bytes(0, &variation, sizeof variation);
    effect->note = clamp_int(effect->note + (int)(dice % 13) - 6, 0, NOTE_COUNT - 1);
    int pace = 80 + (int)(dice / 13 % 80);   // percent
    int leap = 60 + (int)(dice / 1040 % 90); // likewise
    for (Envelope envelope = 0; envelope < ENVELOPES; envelope++) {
        EnvelopeShape *shape = &effect->envelopes[envelope];
        EnvelopeShape plain = *shape;
        for (int step = 0; step < EFFECT_STEPS; step++) {
            bool stays = shape->loop_size || step == EFFECT_STEPS - 1;
            int level = plain.levels[stays ? step : min_int(step * pace / 100, EFFECT_STEPS - 1)];
            shape->levels[step] =
                envelope == CHORD_ENVELOPE ? min_int(level * leap / 100, 15) : level;
        }
    }
}

void preset_effect(uint8_t *ram, int id, Preset preset, int variation) {
    Effect effect = effect_read(ready_made(), (int)preset);
    if (variation) vary(&effect, variation);
    effect_clear(ram, id);
    unsigned used = waveforms_in_use(ram);
    int *waves = effect.envelopes[WAVE_ENVELOPE].levels;
    for (int step = 0; step < EFFECT_STEPS; step++)
        waves[step] = slot_for(ram, (Shape)waves[step], &used);
    effect_write(ram, id, &effect);
    sound_name_set(ram, EFFECT_NAME, id, preset_name(preset));
}
