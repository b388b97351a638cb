// What plays on the four channels. Each frame music, then effects, write the sound registers in
// memory; synth.h turns those into samples.
#ifndef CONSOLE_SOUND_H
#define CONSOLE_SOUND_H

#include <stdbool.h>
#include <stdint.h>

enum { CHANNEL_COUNT = 4, FULL_VOLUME = 15, HIGHEST_NOTE = 103, SAMPLE_BYTES = 128 };
enum { SLOWEST_EFFECT = -4, FASTEST_EFFECT = 3 };
enum { REGISTER_BYTES = 18, WAVEFORM_COUNT = 16, WAVEFORM_BYTES = 16, WAVEFORM_STEPS = 32 };

// An effect is 30 steps of four nibbles (15 - volume, waveform, chord, pitch), then these bytes.
enum { EFFECT_COUNT = 64, EFFECT_BYTES = 66, EFFECT_STEPS = 30 };
enum {
    EFFECT_SETUP = 60, // octave: 3 bits; pitch times 16: 1; signed speed: 3; chord goes down: 1
    EFFECT_NOTE = 61,  // semitone: 4 bits; mute left: 1; mute right: 1
    EFFECT_LOOPS = 62, // start and size nibbles for each envelope
};
typedef enum { WAVE_ENVELOPE, VOLUME_ENVELOPE, CHORD_ENVELOPE, PITCH_ENVELOPE, ENVELOPES } Envelope;

// The nibble of a step that holds an envelope's value.
static inline int envelope_nibble(Envelope envelope, int step) {
    return 4 * step + (int)(envelope <= VOLUME_ENVELOPE ? 1 - envelope : envelope);
}

// A track is 16 frames of four 6-bit pattern numbers, then tempo - 150, 64 - rows and speed - 6.
// A pattern's row is 24 bits: note 4, X 4, Y 4, command 3, the effect's top bit 1, its low bits 5,
// octave 3.
enum { TRACK_COUNT = 8, TRACK_BYTES = 51, TRACK_FRAMES = 16, TRACK_SETUP = 48 };
enum { PATTERN_COUNT = 60, PATTERN_BYTES = 192, PATTERN_ROWS = 64 };
enum { DEFAULT_TEMPO = 150, DEFAULT_SPEED = 6, NOTE_STOP = 1, NOTE_C = 4 };

// A pattern's row and a track's frame are three bytes each, the lowest first.
static inline uint32_t read_three_bytes(const uint8_t *at) {
    return (uint32_t)(at[0] | at[1] << 8 | at[2] << 16);
}
typedef enum {
    NO_COMMAND,
    COMMAND_VOLUME,
    COMMAND_CHORD,
    COMMAND_JUMP,
    COMMAND_SLIDE,
    COMMAND_PITCH,
    COMMAND_VIBRATO,
    COMMAND_DELAY,
} MusicCommand;

// For a note or a speed: the effect's or track's own.
enum { ITS_OWN = -1000 };

// An effect as it plays.
typedef struct {
    int effect; // -1: silent
    int note, speed, tick;
    int duration;    // frames left; negative: no end
    int left, right; // volumes
} Voice;

// A channel of the music, with the commands that are in force.
typedef struct {
    Voice voice;
    int chord_x, chord_y, chord_tick;
    int vibrato_period, vibrato_depth, vibrato_tick;
    int slide_from, slide_ticks, slide_tick;
    int pitch;
    uint32_t delayed_row; // 0: none
    int delay;            // ticks
} Part;

typedef struct {
    Voice effects[CHANNEL_COUNT];
    Part parts[CHANNEL_COUNT];
    int tick, tempo, speed;
    int jump_frame, jump_row;         // the frame is -1 when no jump waits
    int music_volume, effects_volume; // 0 to 15, applied to the stereo volumes
} Sound;

void sound_init(Sound *sound, uint8_t *ram);
void sound_begin_frame(Sound *sound, uint8_t *ram);

// Starts voice.effect on a channel, or stops the channel if there is no such effect.
void sound_start_effect(Sound *sound, uint8_t *ram, int channel, Voice voice);

// Sets a channel's register and stereo volumes for this frame.
void sound_write(uint8_t *ram, int channel, int hz, int volume, int waveform, int left, int right);

// A voice with its own note and speed filled in, ready for its first tick.
Voice voice_start(const uint8_t *ram, Voice voice);

// Plays one tick of a voice, at a note bent by some Hz and a volume of 0 to 15. Fills in where its
// envelopes are.
void voice_play(Voice *voice, uint8_t *ram, int channel, int note, int bend, int volume,
                uint8_t steps[ENVELOPES]);

int note_hz(int note);

typedef struct {
    int track; // -1 stops the music
    int frame, row;
    bool loop, sustain;
    int tempo, speed; // negative: the track's
} MusicStart;

void music_start(Sound *sound, uint8_t *ram, MusicStart start);
void music_play(Sound *sound, uint8_t *ram);

#endif
