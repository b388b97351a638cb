#include "runtime/formats/score.h"

#include "runtime/base/bytes.h"

#include <string.h>

enum { WIDE_PITCH = 0x08, CHORD_GOES_DOWN = 0x80, MUTE_LEFT = 0x10 };

const char *const ENVELOPE_NAMES[ENVELOPES] = {"wave", "volume", "chord", "pitch"};
const char *const COMMAND_NAMES[COMMAND_DELAY + 1] = {"none",  "volume", "chord",   "jump",
                                                      "slide", "pitch",  "vibrato", "delay"};

const char *note_name(int note) {
    static const char *const NAMES[12] = {"C",  "C#", "D",  "D#", "E",  "F",
                                          "F#", "G",  "G#", "A",  "A#", "B"};
    return temp_text("%s%d", NAMES[note % 12], note / 12);
}

static void write_three_bytes(uint8_t *at, uint32_t bits) {
    for (int i = 0; i < 3; i++) at[i] = (uint8_t)(bits >> 8 * i);
}

// ---- Effects

bool effect_is_defined(const uint8_t *ram, int id) {
    return !bytes_are_zero(ram + RAM_EFFECTS + id * EFFECT_BYTES, EFFECT_BYTES);
}

void effect_clear(uint8_t *ram, int id) {
    memset(ram + RAM_EFFECTS + id * EFFECT_BYTES, 0, EFFECT_BYTES);
}

Effect effect_read(const uint8_t *ram, int id) {
    const uint8_t *bytes = ram + RAM_EFFECTS + id * EFFECT_BYTES;
    Voice voice = voice_start(ram, (Voice){.effect = id, .note = ITS_OWN, .speed = ITS_OWN});
    Effect effect = {.note = min_int(voice.note, NOTE_COUNT - 1), .speed = voice.speed};
    for (int side = 0; side < 2; side++)
        effect.is_muted[side] = bytes[EFFECT_NOTE] & MUTE_LEFT << side;
    for (Envelope envelope = 0; envelope < ENVELOPES; envelope++) {
        EnvelopeShape *shape = &effect.envelopes[envelope];
        int loop = bytes[EFFECT_LOOPS + envelope];
        *shape = (EnvelopeShape){.scale = 1, .loop_start = loop & 15, .loop_size = loop >> 4};
        for (int step = 0; step < EFFECT_STEPS; step++) {
            int level = nibble_get(bytes, envelope_nibble(envelope, step));
            if (envelope == VOLUME_ENVELOPE) level = FULL_VOLUME - level;
            shape->levels[step] = level > lowest_level(envelope) + 15 ? level - 16 : level;
        }
    }
    if (bytes[EFFECT_SETUP] & CHORD_GOES_DOWN) effect.envelopes[CHORD_ENVELOPE].scale = -1;
    if (bytes[EFFECT_SETUP] & WIDE_PITCH) effect.envelopes[PITCH_ENVELOPE].scale = 16;
    return effect;
}

void effect_write(uint8_t *ram, int id, const Effect *effect) {
    uint8_t *bytes = ram + RAM_EFFECTS + id * EFFECT_BYTES;
    for (Envelope envelope = 0; envelope < ENVELOPES; envelope++) {
        const EnvelopeShape *shape = &effect->envelopes[envelope];
        bytes[EFFECT_LOOPS + envelope] = (uint8_t)(shape->loop_start | shape->loop_size << 4);
        for (int step = 0; step < EFFECT_STEPS; step++) {
            int level = shape->levels[step];
            nibble_set(bytes, envelope_nibble(envelope, step),
                       envelope == VOLUME_ENVELOPE ? FULL_VOLUME - level : level);
        }
    }
    int setup = effect->note / 12 | (effect->speed & 7) << 4;
    if (effect->envelopes[CHORD_ENVELOPE].scale < 0) setup |= CHORD_GOES_DOWN;
    if (effect->envelopes[PITCH_ENVELOPE].scale > 1) setup |= WIDE_PITCH;
    bytes[EFFECT_SETUP] = (uint8_t)setup;
    int mutes = MUTE_LEFT * (effect->is_muted[0] | effect->is_muted[1] << 1);
    bytes[EFFECT_NOTE] = (uint8_t)(effect->note % 12 | mutes);
}

int envelope_length(const EnvelopeShape *shape) {
    if (shape->loop_size) return shape->loop_start + shape->loop_size;
    int length = EFFECT_STEPS;
    while (length > 1 && shape->levels[length - 1] == shape->levels[length - 2]) length--;
    return length;
}

// ---- Patterns

static int row_address(int pattern, int row) {
    return RAM_PATTERNS + (pattern - 1) * PATTERN_BYTES + 3 * row;
}

PatternRow row_read(const uint8_t *ram, int pattern, int row) {
    bool exists = pattern >= 1 && pattern <= PATTERN_COUNT;
    int bits = exists ? (int)read_three_bytes(ram + row_address(pattern, row)) : 0;
    PatternRow value = {.note = (bits & 15) == NOTE_STOP ? ROW_OFF : ROW_GOES_ON,
                        .command = (MusicCommand)(bits >> 12 & 7)};
    if ((bits & 15) >= NOTE_C) {
        value.note = 12 * (bits >> 21) + (bits & 15) - NOTE_C;
        value.effect = (bits >> 16 & 31) | (bits >> 15 & 1) << 5;
    }
    if (value.command) {
        value.x = bits >> 4 & 15;
        value.y = bits >> 8 & 15;
    }
    return value;
}

void row_write(uint8_t *ram, int pattern, int row, PatternRow value) {
    if (pattern < 1 || pattern > PATTERN_COUNT) return;
    int bits = value.note == ROW_OFF ? NOTE_STOP : 0;
    if (value.note >= 0) {
        bits = (NOTE_C + value.note % 12) | value.effect >> 5 << 15 | (value.effect & 31) << 16 |
               value.note / 12 << 21;
    }
    if (value.command) bits |= value.x << 4 | value.y << 8 | (int)value.command << 12;
    write_three_bytes(ram + row_address(pattern, row), (uint32_t)bits);
}

// ---- Tracks

MusicTrack music_track_read(const uint8_t *ram, int id) {
    const uint8_t *bytes = ram + RAM_TRACKS + id * TRACK_BYTES;
    MusicTrack track = {.tempo = DEFAULT_TEMPO + (int8_t)bytes[TRACK_SETUP],
                        .rows = max_int(PATTERN_ROWS - bytes[TRACK_SETUP + 1], 1),
                        .speed = DEFAULT_SPEED + (int8_t)bytes[TRACK_SETUP + 2]};
    for (int frame = 0; frame < TRACK_FRAMES; frame++) {
        uint32_t bits = read_three_bytes(bytes + 3 * frame);
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            track.patterns[frame][channel] = (int)(bits >> 6 * channel & 63);
    }
    return track;
}

void music_track_write(uint8_t *ram, int id, const MusicTrack *track) {
    uint8_t *bytes = ram + RAM_TRACKS + id * TRACK_BYTES;
    bytes[TRACK_SETUP] = (uint8_t)(track->tempo - DEFAULT_TEMPO);
    bytes[TRACK_SETUP + 1] = (uint8_t)(PATTERN_ROWS - track->rows);
    bytes[TRACK_SETUP + 2] = (uint8_t)(track->speed - DEFAULT_SPEED);
    for (int frame = 0; frame < TRACK_FRAMES; frame++) {
        uint32_t bits = 0;
        for (int channel = 0; channel < CHANNEL_COUNT; channel++)
            bits |= (uint32_t)track->patterns[frame][channel] << 6 * channel;
        write_three_bytes(bytes + 3 * frame, bits);
    }
}

bool frame_is_empty(const MusicTrack *track, int frame) {
    const int *patterns = track->patterns[frame];
    return !(patterns[0] | patterns[1] | patterns[2] | patterns[3]);
}
