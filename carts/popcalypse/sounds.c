#include "sounds.h"

// The tune keeps channels 0 and 1, and has its drums on 2 whenever the horde is quiet.
enum { HORDE_CHANNEL = 2, PLAYER_CHANNEL = 3 };

typedef struct {
    int channel;
    int note; // 12 * octave + semitone
    int frames;
    int priority; // a sound interrupts one of the same priority or lower
} SoundSetup;

// clang-format off
static const SoundSetup SOUNDS[SOUND_ID_COUNT] = {
    [SOUND_POP]       = {HORDE_CHANNEL,  57,  6, 1},
    [SOUND_BIG_POP]   = {HORDE_CHANNEL,  45, 18, 2},
    [SOUND_BOOM]      = {HORDE_CHANNEL,  36, 24, 2},
    [SOUND_FIREBALL]  = {HORDE_CHANNEL,  52,  9, 0},
    [SOUND_WAVE]      = {HORDE_CHANNEL,  57, 30, 3},
    [SOUND_CUT]       = {PLAYER_CHANNEL, 66,  8, 1},
    [SOUND_GREAT_CUT] = {PLAYER_CHANNEL, 58, 16, 1},
    [SOUND_SPIN]      = {PLAYER_CHANNEL, 64, 28, 1},
    [SOUND_READY]     = {PLAYER_CHANNEL, 69, 10, 1},
    [SOUND_RAY]       = {PLAYER_CHANNEL, 76, 10, 1},
    [SOUND_BULLET]    = {PLAYER_CHANNEL, 60,  4, 0},
    [SOUND_WIND_UP]   = {PLAYER_CHANNEL, 52, 20, 3},
    [SOUND_CANNON]    = {PLAYER_CHANNEL, 40, 42, 3},
    [SOUND_VORTEX]    = {PLAYER_CHANNEL, 45, 40, 1},
    [SOUND_EMPTY]     = {PLAYER_CHANNEL, 33,  8, 1},
    [SOUND_DASH]      = {PLAYER_CHANNEL, 60, 10, 1},
    [SOUND_HURT]      = {PLAYER_CHANNEL, 45, 11, 2},
};
// clang-format on

void pop_play_sound(SoundChannels *sounds, SoundId sound, int semitones) {
    const SoundSetup *setup = &SOUNDS[sound];
    int channel = setup->channel;
    bool is_busy = sounds->frames_left[channel] > 0;
    if (is_busy && sounds->priority[channel] > setup->priority) return;

    sounds->frames_left[channel] = setup->frames;
    sounds->priority[channel] = setup->priority;
    sfx(sound, .note = setup->note + semitones, .duration = setup->frames, .channel = channel);
}

void pop_sounds_step(SoundChannels *sounds) {
    for (int i = 0; i < SOUND_CHANNELS; i++) count_down(&sounds->frames_left[i]);
}
