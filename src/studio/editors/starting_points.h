// Ready-made effects and waveforms to begin from. They are in assets/starters/effects.sounds.
#ifndef EDITORS_STARTING_POINTS_H
#define EDITORS_STARTING_POINTS_H

#include "runtime/formats/score.h"

// In the order of that file.
typedef enum { START_COIN, START_JUMP, START_HIT, START_EXPLOSION, START_ENGINE, START_NOTE } Start;
typedef enum {
    SHAPE_SQUARE,
    SHAPE_PULSE,
    SHAPE_TRIANGLE,
    SHAPE_SAW,
    SHAPE_SINE,
    SHAPE_NOISE
} Shape;

// Makes an effect one of those. Variation 0 is the plain one, and each other number its own take on
// it. Its waveforms go into slots that no effect uses, unless the cart has them already.
void start_effect(uint8_t *ram, int id, Start start, int variation);

void start_waveform(uint8_t *ram, int id, Shape shape);

#endif
