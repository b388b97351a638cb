// A sound chip of the editors' own, so that effects and music are heard without touching the run.
#ifndef EDITORS_SOUND_PREVIEW_H
#define EDITORS_SOUND_PREVIEW_H

#include "runtime/console/sound.h"
#include "runtime/formats/score.h"

typedef struct {
    Sound sound;
    uint8_t ram[RAM_SIZE];
    bool is_muted[CHANNEL_COUNT]; // in the music
    int repeated_frame;           // the music loops in this frame; else -1
} SoundPreview;

// Stops all sound. Call it first.
void preview_stop(SoundPreview *preview);

// `ram` has the sounds as they are being edited. The note may be ITS_OWN.
void preview_effect(SoundPreview *preview, const uint8_t *ram, int channel, int effect, int note,
                    int frames);
void preview_music(SoundPreview *preview, const uint8_t *ram, int track, int frame, int row);

// Computes the next sixtieth of a second, into the registers of its own memory.
void preview_advance(SoundPreview *preview, const uint8_t *ram);

bool preview_plays_music(const SoundPreview *preview);
bool preview_plays_effect(const SoundPreview *preview);

// Where the music is. The row is -1 until the first has begun.
int preview_frame(const SoundPreview *preview);
int preview_row(const SoundPreview *preview);

// The step that an envelope of the effect on channel 0 is at; -1 if none plays.
int preview_step(const SoundPreview *preview, Envelope envelope);

#endif
