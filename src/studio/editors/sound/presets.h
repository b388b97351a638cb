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
    PRESET_NOTE,
    PRESET_LEAD, // the instruments begin here
    PRESET_BASS,
    PRESET_PAD,
    PRESET_PLUCK,
    PRESET_BELL,
    PRESET_KICK,
    PRESET_SNARE,
    PRESET_HAT
} Preset;
typedef enum {
    SHAPE_SQUARE,
    SHAPE_PULSE,
    SHAPE_TRIANGLE,
    SHAPE_SAW,
    SHAPE_SINE,
    SHAPE_NOISE
} Shape;

// Sets an effect, and its name, to a preset's. Variation 0 is the plain one, and every other number
// alters it in its own way. Its waveforms go into slots that no effect uses, unless the cart has
// them already.
void preset_effect(uint8_t *ram, int id, Preset preset, int variation);

// The buttons that pass each instrument to an editor's function.
#define INSTRUMENT_COMMANDS(run)                                                               \
    {"Lead", run, PRESET_LEAD, 0}, {"Bass", run, PRESET_BASS, 0}, {"Pad", run, PRESET_PAD, 0}, \
        {"Pluck", run, PRESET_PLUCK, 0}, {"Bell", run, PRESET_BELL, 0},                        \
        {"Kick", run, PRESET_KICK, 0}, {"Snare", run, PRESET_SNARE, 0}, {                      \
        "Hat", run, PRESET_HAT, 0                                                              \
    }

// The last effect, if all are defined.
int first_free_effect(const uint8_t *ram);

const char *preset_name(Preset preset);

void preset_waveform(uint8_t *ram, int id, Shape shape);

#endif
