#include "speaker.h"

// The tune keeps channels 0 and 1, and has its drums on 2 whenever the horde is quiet.
enum { HORDE_CHANNEL = 2, PLAYER_CHANNEL = 3 };

static const struct {
    int channel, note, frames, rank;
} NOISES[NOISE_COUNT] = {
    [NOISE_POP] = {HORDE_CHANNEL, 57, 6, 1},         [NOISE_BIG_POP] = {HORDE_CHANNEL, 45, 18, 2},
    [NOISE_BOOM] = {HORDE_CHANNEL, 36, 24, 2},       [NOISE_FIREBALL] = {HORDE_CHANNEL, 52, 9, 0},
    [NOISE_WAVE] = {HORDE_CHANNEL, 57, 30, 3},       [NOISE_CUT] = {PLAYER_CHANNEL, 66, 8, 1},
    [NOISE_GREAT_CUT] = {PLAYER_CHANNEL, 58, 16, 1}, [NOISE_SPIN] = {PLAYER_CHANNEL, 64, 28, 1},
    [NOISE_READY] = {PLAYER_CHANNEL, 69, 10, 1},     [NOISE_RAY] = {PLAYER_CHANNEL, 76, 10, 1},
    [NOISE_BULLET] = {PLAYER_CHANNEL, 60, 4, 0},     [NOISE_WIND_UP] = {PLAYER_CHANNEL, 52, 20, 3},
    [NOISE_CANNON] = {PLAYER_CHANNEL, 40, 42, 3},    [NOISE_VORTEX] = {PLAYER_CHANNEL, 45, 40, 1},
    [NOISE_EMPTY] = {PLAYER_CHANNEL, 33, 8, 1},      [NOISE_DASH] = {PLAYER_CHANNEL, 60, 10, 1},
    [NOISE_HURT] = {PLAYER_CHANNEL, 45, 11, 2},
};

void pop_play(Speaker *speaker, Noise noise, int semitones) {
    int channel = NOISES[noise].channel;
    if (speaker->frames_left[channel] > 0 && speaker->rank[channel] > NOISES[noise].rank) return;
    speaker->frames_left[channel] = NOISES[noise].frames;
    speaker->rank[channel] = NOISES[noise].rank;
    sfx(noise, NOISES[noise].note + semitones, NOISES[noise].frames, channel);
}

void pop_speaker_step(Speaker *speaker) {
    for (int i = 0; i < SPEAKER_CHANNELS; i++) count_down(&speaker->frames_left[i]);
}
