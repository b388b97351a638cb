#include "studio/editors/sound/sound_preview.h"

#include <string.h>

static void take_sounds(SoundPreview *preview, const uint8_t *ram) {
    memcpy(preview->ram + RAM_WAVEFORMS, ram + RAM_WAVEFORMS, RAM_MUSIC - RAM_WAVEFORMS);
}

void preview_stop(SoundPreview *preview) {
    sound_init(&preview->sound, preview->ram);
    preview->repeated_frame = -1;
}

void preview_effect(SoundPreview *preview, const uint8_t *ram, int channel, int effect, int note,
                    int frames) {
    take_sounds(preview, ram);
    Voice voice = {effect_is_defined(ram, effect) ? effect : -1,
                   note,
                   ITS_OWN,
                   .duration = frames,
                   .left = FULL_VOLUME,
                   .right = FULL_VOLUME};
    sound_start_effect(&preview->sound, preview->ram, channel, voice);
}

void preview_music(SoundPreview *preview, const uint8_t *ram, int track, int frame, int row) {
    take_sounds(preview, ram);
    music_start(&preview->sound, preview->ram,
                (MusicStart){track, frame, row, .loop = true, .tempo = -1, .speed = -1});
}

void preview_advance(SoundPreview *preview, const uint8_t *ram) {
    take_sounds(preview, ram);
    sound_begin_frame(&preview->sound, preview->ram);
    int repeated = preview->repeated_frame;
    if (preview_plays_music(preview) && repeated >= 0 && preview_frame(preview) != repeated) {
        preview_music(preview, ram, preview->ram[RAM_MUSIC], repeated, 0);
        sound_begin_frame(&preview->sound, preview->ram);
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (preview->is_muted[channel] && preview->sound.effects[channel].effect < 0)
            sound_write(preview->ram, channel, 0, 0, 0, 0, 0);
    }
}

bool preview_plays_music(const SoundPreview *preview) {
    return preview->ram[RAM_MUSIC] < TRACK_COUNT;
}

bool preview_plays_effect(const SoundPreview *preview) {
    return preview->sound.effects[0].effect >= 0;
}

int preview_frame(const SoundPreview *preview) {
    return min_int(preview->ram[RAM_MUSIC + 1], TRACK_FRAMES - 1);
}

int preview_row(const SoundPreview *preview) {
    return (int8_t)preview->ram[RAM_MUSIC + 2];
}

int preview_step(const SoundPreview *preview, Envelope envelope) {
    return (int8_t)preview->ram[RAM_ENVELOPES + envelope];
}
