// Effects, patterns and tracks as plain numbers, read from and written to the bits that
// console/sound.h describes.
#ifndef FORMATS_SCORE_H
#define FORMATS_SCORE_H

#include "runtime/console/memory.h"
#include "runtime/console/sound.h"

enum { NOTE_COUNT = 96, MIDDLE_C = 48 }; // C0 to B7
enum { LONGEST_LOOP = 15 };              // and the most steps before one
enum { SLOWEST_TEMPO = 32, FASTEST_TEMPO = 255, LONGEST_SPEED = 31, ROWS_A_BEAT = 4 };

extern const char *const ENVELOPE_NAMES[ENVELOPES];
extern const char *const COMMAND_NAMES[COMMAND_DELAY + 1]; // NO_COMMAND's is "none"

// Like "F#3"; it lasts as long as a temp_text.
const char *note_name(int note);

typedef struct {
    int levels[EFFECT_STEPS]; // 0 to 15; for pitch, -8 to 7
    int scale; // of each level: -1 in a chord that goes down, 16 in a wide pitch, or 1
    int loop_start, loop_size; // a size of 0 is no loop
} EnvelopeShape;

static inline int lowest_level(Envelope envelope) {
    return envelope == PITCH_ENVELOPE ? -8 : 0;
}

typedef struct {
    EnvelopeShape envelopes[ENVELOPES];
    int note, speed;
    bool is_muted[2]; // left, right
} Effect;

// One that is not defined is all zeros in memory.
bool effect_is_defined(const uint8_t *ram, int id);
Effect effect_read(const uint8_t *ram, int id);
void effect_write(uint8_t *ram, int id, const Effect *effect);
void effect_clear(uint8_t *ram, int id);

// How many steps it takes to say an envelope: up to the end of its loop, or its last change.
int envelope_length(const EnvelopeShape *shape);

// A row's note is one of these, or from 0 on a pitch.
enum { ROW_GOES_ON = -1, ROW_OFF = -2 };

typedef struct {
    int note;
    int effect; // 0 in a row without a pitch
    MusicCommand command;
    int x, y; // 0 to 15; 0 without a command
} PatternRow;

// Patterns count from 1. Any other is empty, and cannot be written.
PatternRow row_read(const uint8_t *ram, int pattern, int row);
void row_write(uint8_t *ram, int pattern, int row, PatternRow value);

typedef struct {
    int tempo, speed, rows;
    int patterns[TRACK_FRAMES][CHANNEL_COUNT]; // 0 is none
} MusicTrack;

MusicTrack music_track_read(const uint8_t *ram, int id);
void music_track_write(uint8_t *ram, int id, const MusicTrack *track);
bool frame_is_empty(const MusicTrack *track, int frame);

#endif
