// A sound chip of the editors' own, so that effects and music are heard without touching the run.
#ifndef EDITORS_SOUND_PREVIEW_H
#define EDITORS_SOUND_PREVIEW_H

#include "runtime/console/sound.h"
#include "runtime/formats/score.h"

typedef struct {
    Sound sound;
    uint8_t ram[RAM_SIZE];
    bool is_muted[CHANNEL_COUNT]; // in the music
    int repeated_frame;           // that the music stays in; else -1
} Audition;

// Stops all sound. Call it first.
void audition_stop(Audition *audition);

// `ram` has the sounds as they are being edited. The note may be ITS_OWN.
void audition_effect(Audition *audition, const uint8_t *ram, int channel, int effect, int note,
                     int frames);
void audition_music(Audition *audition, const uint8_t *ram, int track, int frame, int row);

// Works out the next sixtieth of a second, into the registers of its own memory.
void audition_advance(Audition *audition, const uint8_t *ram);

bool audition_plays_music(const Audition *audition);
bool audition_plays_effect(const Audition *audition);

// Where the music is. The row is -1 until the first has begun.
int audition_frame(const Audition *audition);
int audition_row(const Audition *audition);

// The step that an envelope of the effect on channel 0 is at; -1 if none plays.
int audition_step(const Audition *audition, Envelope envelope);

#endif
