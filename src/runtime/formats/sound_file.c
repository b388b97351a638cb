#include "runtime/formats/sound_file.h"

#include "runtime/base/bytes.h"
#include "runtime/formats/score.h"
#include "runtime/formats/words.h"

#include <stdlib.h>
#include <string.h>

enum { TOP_OCTAVE = NOTE_COUNT / 12 - 1 };

typedef struct {
    TextReader *reader;
    enum { NOTHING, EFFECT, PATTERN, TRACK } kind;
    uint8_t *ram;
    int id;
    int filled;     // a pattern's rows, a track's frames
    int instrument; // the effect that a pattern's notes play
} Section;

// Reads a note like "c#4" from the start of a word, and moves past it.
static int read_note(TextReader *reader, const char **word) {
    int semitone = read_semitone(word), octave = **word - '0';
    if (semitone < 0 || octave < 0 || octave > TOP_OCTAVE) {
        return text_fail(reader, "'%s' is no note; write one like C4, F#3 or Bb5, from C0 to B7",
                         reader->word);
    }
    ++*word;
    return 12 * octave + semitone;
}

// A list of values, of which the last holds; or, from the word "loop" on, they repeat. Steps after
// the word "end" lie behind the loop: they are kept for the editor, and never heard.
static void read_envelope(TextReader *reader, uint8_t *effect, Envelope envelope) {
    static const int LOWEST[ENVELOPES] = {0, 0, -15, -128}, HIGHEST[ENVELOPES] = {15, 15, 15, 112};
    int values[EFFECT_STEPS], count = 0, loop = -1, end = -1, low = 0, high = 0;
    do {
        if (end < 0 && text_accept(reader, "loop")) loop = count;
        if (end < 0 && loop >= 0 && count > loop && text_accept(reader, "end")) end = count;
        int value = values[count++] =
            text_integer(reader, "a step", LOWEST[envelope], HIGHEST[envelope]);
        if (value < low) low = value;
        if (value > high) high = value;
    } while (count < EFFECT_STEPS && text_more(reader));
    if (text_more(reader)) text_fail(reader, "an envelope has at most %d steps", EFFECT_STEPS);
    if (end < 0) end = count;
    if (loop > LONGEST_LOOP || (loop >= 0 && end - loop > LONGEST_LOOP)) {
        text_fail(reader, "at most %d steps may come before 'loop', and as many after",
                  LONGEST_LOOP);
    }
    effect[EFFECT_LOOPS + envelope] = loop < 0 ? 0 : (uint8_t)(loop | (end - loop) << 4);

    bool coarse = envelope == PITCH_ENVELOPE && (low < -8 || high > 7);
    bool downward = envelope == CHORD_ENVELOPE && low < 0;
    if (downward && high > 0) text_fail(reader, "a chord goes all up or all down; choose one");
    effect[EFFECT_SETUP] |= coarse << 3 | downward << 7;
    for (int step = 0; step < EFFECT_STEPS; step++) {
        int value = values[step < count ? step : count - 1];
        if (coarse && value % 16)
            text_fail(reader, "pitches are all -8 to 7 Hz, or all multiples of 16");
        if (envelope == VOLUME_ENVELOPE) value = FULL_VOLUME - value;
        nibble_set(effect, envelope_nibble(envelope, step),
                   coarse     ? value / 16
                   : downward ? -value
                              : value);
    }
}

static void read_effect_line(TextReader *reader, uint8_t *effect) {
    enum { NOTE = ENVELOPES, SPEED, MUTE };
    static const char *const WORDS[] = {"wave", "volume", "chord", "pitch",
                                        "note", "speed",  "mute"};
    static const char *const SIDES[] = {"left", "right"};
    int word = text_choice(reader, "part of an effect", WORDS, COUNT(WORDS));
    if (word == NOTE) {
        const char *name = text_word(reader);
        int note = read_note(reader, &name);
        if (*name) text_fail(reader, "'%s' is no note; remove '%s'", reader->word, name);
        effect[EFFECT_SETUP] = (uint8_t)((effect[EFFECT_SETUP] & ~7) | note / 12);
        nibble_set(effect + EFFECT_NOTE, 0, note % 12);
    } else if (word == SPEED) {
        int speed = text_integer(reader, "the speed", -4, 3);
        effect[EFFECT_SETUP] = (uint8_t)((effect[EFFECT_SETUP] & ~0x70) | (speed & 7) << 4);
    } else if (word == MUTE) {
        effect[EFFECT_NOTE] |= 0x10 << text_choice(reader, "side", SIDES, COUNT(SIDES));
    } else {
        read_envelope(reader, effect, (Envelope)word);
    }
}

// A command like "chord=47".
static bool read_command(TextReader *reader, const char *text, PatternRow *row) {
    for (MusicCommand command = COMMAND_VOLUME; command <= COMMAND_DELAY; command++) {
        size_t length = strlen(COMMAND_NAMES[command]);
        if (!starts_with(text, COMMAND_NAMES[command]) || text[length] != '=') continue;
        const char *xy = text + length + 1;
        if (hex_digit(xy[0]) < 0 || hex_digit(xy[1]) < 0 || xy[2]) break;
        *row = (PatternRow){row->note, row->effect, command, hex_digit(xy[0]), hex_digit(xy[1])};
        return true;
    }
    return text_fail(reader,
                     "'%s' has no command; after the slash write volume, chord, "
                     "jump, slide, pitch, vibrato or delay, then = and two digits",
                     reader->word);
}

// Each word is a row: a note, "." or "off", perhaps with "/command=XY". "@N" chooses the effect.
static void read_rows(Section *section) {
    TextReader *reader = section->reader;
    while (text_more(reader)) {
        const char *word = text_word(reader);
        if (strcmp(word, "|") == 0) continue;
        if (word[0] == '@') {
            char *end;
            long id = strtol(word + 1, &end, 10);
            if (end == word + 1 || *end || id < 0 || id >= EFFECT_COUNT) {
                text_fail(reader, "'%s' is no effect; choose @0 to @%d", word, EFFECT_COUNT - 1);
            }
            section->instrument = (int)(id & (EFFECT_COUNT - 1));
            continue;
        }
        PatternRow row = {.note = ROW_GOES_ON, .effect = section->instrument};
        if (word[0] == '.') {
            word++;
        } else if (starts_with(word, "off")) {
            row.note = ROW_OFF;
            word += strlen("off");
        } else {
            row.note = read_note(reader, &word);
        }
        if (*word) read_command(reader, *word == '/' ? word + 1 : "", &row);
        if (section->filled == PATTERN_ROWS) {
            text_fail(reader, "a pattern has at most %d rows; begin another", PATTERN_ROWS);
            return;
        }
        row_write(section->ram, section->id, section->filled++, row);
    }
}

static void read_track_line(Section *section) {
    enum { TEMPO, ROWS, SPEED };
    static const char *const WORDS[] = {"tempo", "rows", "speed", "frame"};
    TextReader *reader = section->reader;
    MusicTrack track = music_track_read(section->ram, section->id);
    int word = text_choice(reader, "part of a track", WORDS, COUNT(WORDS));
    if (word == TEMPO) {
        track.tempo = text_integer(reader, "the tempo", SLOWEST_TEMPO, FASTEST_TEMPO);
    } else if (word == ROWS) {
        track.rows = text_integer(reader, "rows", 1, PATTERN_ROWS);
    } else if (word == SPEED) {
        track.speed = text_integer(reader, "the speed", 1, LONGEST_SPEED);
    } else if (section->filled == TRACK_FRAMES) {
        text_fail(reader, "a track has at most %d frames; begin another", TRACK_FRAMES);
    } else {
        int *patterns = track.patterns[section->filled++];
        for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
            patterns[channel] =
                text_more(reader) ? text_integer(reader, "the pattern", 0, PATTERN_COUNT) : 0;
        }
    }
    music_track_write(section->ram, section->id, &track);
}

static void read_waveform(TextReader *reader, uint8_t *ram) {
    int id = text_integer(reader, "the waveform", 0, WAVEFORM_COUNT - 1);
    uint8_t levels[WAVEFORM_STEPS] = {0};
    if (!text_accept(reader, "noise")) read_digits(reader, "a waveform", levels, WAVEFORM_STEPS);
    for (int i = 0; i < WAVEFORM_STEPS; i++)
        nibble_set(ram + RAM_WAVEFORMS, id * WAVEFORM_STEPS + i, levels[i]);
}

void load_sounds(TextReader *reader, uint8_t *ram) {
    Section section = {reader, NOTHING, ram, 0, 0, 0};
    while (text_next_line(reader)) {
        if (text_accept(reader, "version")) {
            text_version(reader, 1);
        } else if (text_accept(reader, "waveform")) {
            read_waveform(reader, ram);
        } else if (text_accept(reader, "effect")) {
            int id = text_integer(reader, "the effect", 0, EFFECT_COUNT - 1);
            section = (Section){reader, EFFECT, ram, id, 0, 0};
            ram[RAM_EFFECTS + id * EFFECT_BYTES + EFFECT_SETUP] = MIDDLE_C / 12;
        } else if (text_accept(reader, "pattern")) {
            int id = text_integer(reader, "the pattern", 1, PATTERN_COUNT);
            section = (Section){reader, PATTERN, ram, id, 0, 0};
        } else if (text_accept(reader, "track")) {
            int id = text_integer(reader, "the track", 0, TRACK_COUNT - 1);
            section = (Section){reader, TRACK, ram, id, 0, 0};
        } else if (section.kind == EFFECT) {
            read_effect_line(reader, ram + RAM_EFFECTS + section.id * EFFECT_BYTES);
        } else if (section.kind == PATTERN) {
            read_rows(&section);
        } else if (section.kind == TRACK) {
            read_track_line(&section);
        } else {
            text_fail(reader,
                      "'%s' belongs to nothing; begin with waveform, effect, pattern or track",
                      text_word(reader));
        }
    }
}
