// Ready-made effects and waveforms to start from. They are in assets/starters/effects.sounds.
#ifndef EDITORS_PRESETS_H
#define EDITORS_PRESETS_H

#include "runtime/formats/score.h"

// In the order of that file.
typedef enum {
    PRESET_COIN,
    PRESET_JUMP,
    PRESET_HIT,
    PRESET_EXPLOSION,
    PRESET_ENGINE,
    PRESET_NOTE
} Preset;
typedef enum {
    SHAPE_SQUARE,
    SHAPE_PULSE,
    SHAPE_TRIANGLE,
    SHAPE_SAW,
    SHAPE_SINE,
    SHAPE_NOISE
} Shape;

// Sets an effect to a preset. Variation 0 is the plain one, and every other number alters it in its
// own way. Its waveforms go into slots that no effect uses, unless the cart has them already.
void preset_effect(uint8_t *ram, int id, Preset preset, int variation);

void preset_waveform(uint8_t *ram, int id, Shape shape);

#endif
