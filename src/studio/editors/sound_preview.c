#include "studio/editors/sound_preview.h"

#include <string.h>

static void take_sounds(Audition *audition, const uint8_t *ram) {
    memcpy(audition->ram + RAM_WAVEFORMS, ram + RAM_WAVEFORMS, RAM_MUSIC - RAM_WAVEFORMS);
}

void audition_stop(Audition *audition) {
    sound_init(&audition->sound, audition->ram);
    audition->repeated_frame = -1;
}

void audition_effect(Audition *audition, const uint8_t *ram, int channel, int effect, int note,
                     int frames) {
    take_sounds(audition, ram);
    Voice voice = {effect_is_defined(ram, effect) ? effect : -1,
                   note,
                   ITS_OWN,
                   .duration = frames,
                   .left = FULL_VOLUME,
                   .right = FULL_VOLUME};
    sound_start_effect(&audition->sound, audition->ram, channel, voice);
}

void audition_music(Audition *audition, const uint8_t *ram, int track, int frame, int row) {
    take_sounds(audition, ram);
    music_start(&audition->sound, audition->ram,
                (MusicStart){track, frame, row, .loop = true, .tempo = -1, .speed = -1});
}

void audition_advance(Audition *audition, const uint8_t *ram) {
    take_sounds(audition, ram);
    sound_begin_frame(&audition->sound, audition->ram);
    int repeated = audition->repeated_frame;
    if (audition_plays_music(audition) && repeated >= 0 && audition_frame(audition) != repeated) {
        audition_music(audition, ram, audition->ram[RAM_MUSIC], repeated, 0);
        sound_begin_frame(&audition->sound, audition->ram);
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (audition->is_muted[channel] && audition->sound.effects[channel].effect < 0)
            sound_write(audition->ram, channel, 0, 0, 0, 0, 0);
    }
}

bool audition_plays_music(const Audition *audition) {
    return audition->ram[RAM_MUSIC] < TRACK_COUNT;
}

bool audition_plays_effect(const Audition *audition) {
    return audition->sound.effects[0].effect >= 0;
}

int audition_frame(const Audition *audition) {
    return min_int(audition->ram[RAM_MUSIC + 1], TRACK_FRAMES - 1);
}

int audition_row(const Audition *audition) {
    return (int8_t)audition->ram[RAM_MUSIC + 2];
}

int audition_step(const Audition *audition, Envelope envelope) {
    return (int8_t)audition->ram[RAM_ENVELOPES + envelope];
}
