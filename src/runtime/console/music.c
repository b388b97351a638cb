// The music player: tracks of frames, frames of patterns, patterns of rows.
#include "runtime/console/memory.h"
#include "runtime/console/sound.h"

#include <math.h>

// The bytes at RAM_MUSIC, and the bits of the last.
enum { AT_TRACK = RAM_MUSIC, AT_FRAME, AT_ROW, AT_FLAGS };
enum { LOOP = 1, STATUS = 6, PLAYING = 4, SUSTAIN = 8 };

enum { NONE = 0xFF, TICKS_A_MINUTE_OVER_4 = 900, HIGHEST_SETTING = 10000 };

static const uint8_t *track_of(const uint8_t *ram) {
    return ram + RAM_TRACKS + ram[AT_TRACK] % TRACK_COUNT * TRACK_BYTES;
}

// The four pattern numbers of the current frame; 0 past the last.
static uint32_t frame_patterns(const uint8_t *ram) {
    return ram[AT_FRAME] < TRACK_FRAMES ? read_three_bytes(track_of(ram) + 3 * ram[AT_FRAME]) : 0;
}

static int64_t tempo_of(const Sound *sound, const uint8_t *ram) {
    int tempo =
        sound->tempo < 0 ? DEFAULT_TEMPO + (int8_t)track_of(ram)[TRACK_SETUP] : sound->tempo;
    return clamp_int(tempo, 1, HIGHEST_SETTING);
}

static int64_t speed_of(const Sound *sound, const uint8_t *ram) {
    int speed =
        sound->speed < 0 ? DEFAULT_SPEED + (int8_t)track_of(ram)[TRACK_SETUP + 2] : sound->speed;
    return clamp_int(speed, 1, HIGHEST_SETTING);
}

static int tick_of_row(const Sound *sound, const uint8_t *ram, int row) {
    return (int)(row * speed_of(sound, ram) * TICKS_A_MINUTE_OVER_4 / tempo_of(sound, ram) /
                 DEFAULT_SPEED);
}

static int current_row(const Sound *sound, const uint8_t *ram) {
    return (int)(sound->tick * tempo_of(sound, ram) * DEFAULT_SPEED / speed_of(sound, ram) /
                 TICKS_A_MINUTE_OVER_4);
}

static void reset_parts(Sound *sound) {
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        sound->parts[channel] = (Part){.voice = {-1, .left = FULL_VOLUME, .right = FULL_VOLUME}};
    }
    sound->jump_frame = -1;
}

void music_start(Sound *sound, uint8_t *ram, MusicStart start) {
    reset_parts(sound);
    if (start.track < 0 || start.track >= TRACK_COUNT) {
        ram[AT_TRACK] = NONE;
        ram[AT_FLAGS] &= (uint8_t)~STATUS;
        return;
    }
    ram[AT_TRACK] = (uint8_t)start.track;
    ram[AT_FRAME] = (uint8_t)clamp_int(start.frame, 0, TRACK_FRAMES - 1);
    ram[AT_ROW] = NONE;
    ram[AT_FLAGS] = PLAYING | (start.loop ? LOOP : 0) | (start.sustain ? SUSTAIN : 0);
    sound->tempo = start.tempo;
    sound->speed = start.speed;
    sound->tick = tick_of_row(sound, ram, clamp_int(start.row, 0, PATTERN_ROWS));
}

static void run_command(Sound *sound, Part *part, MusicCommand command, int x, int y) {
    switch (command) {
    case COMMAND_VOLUME:
        part->voice.left = x;
        part->voice.right = y;
        break;
    case COMMAND_CHORD:
        part->chord_x = x;
        part->chord_y = y;
        part->chord_tick = 0;
        break;
    case COMMAND_JUMP:
        sound->jump_frame = x;
        sound->jump_row = 4 * y;
        break;
    case COMMAND_SLIDE: part->slide_ticks = 16 * x + y; break;
    case COMMAND_PITCH: part->pitch = 16 * x + y - 128; break;
    case COMMAND_VIBRATO:
        part->vibrato_period = x;
        part->vibrato_depth = y;
        part->vibrato_tick = 0;
        break;
    default: break;
    }
}

static void play_row(Sound *sound, const uint8_t *ram, Part *part, uint32_t row) {
    if ((row >> 12 & 7) == COMMAND_DELAY) {
        part->delayed_row = row;
        part->delay = (int)((row & 0xF0) | (row >> 8 & 15));
        row = 0;
    }
    if (part->delayed_row && part->delay == 0) {
        row = part->delayed_row;
        part->delayed_row = 0;
    }

    int note = (int)(row & 15);
    Voice *voice = &part->voice;
    if (note) {
        part->slide_from = voice->note;
        part->slide_tick = 0;
    }
    if (note == NOTE_STOP) {
        voice->effect = -1;
        voice->note = 0;
    }
    if (note >= NOTE_C) {
        voice->effect = (int)((row >> 16 & 31) | (row >> 15 & 1) << 5);
        voice->note = 12 * (int)(row >> 21) + note - NOTE_C;
        voice->speed = ITS_OWN;
        *voice = voice_start(ram, *voice);
    }
    run_command(sound, part, (MusicCommand)(row >> 12 & 7), (int)(row >> 4 & 15),
                (int)(row >> 8 & 15));
}

static void play_part(Part *part, uint8_t *ram, int channel, int volume) {
    const int chord[3] = {0, part->chord_x, part->chord_y};
    int note = part->voice.note + chord[part->chord_tick % (part->chord_y ? 3 : 2)];
    int bend = part->pitch;
    if (part->vibrato_period) {
        int step = (int)(16LL * part->vibrato_tick / part->vibrato_period % 32);
        bend += (int)floor(part->vibrato_depth * sin(step * acos(-1) / 16));
    }
    if (part->slide_tick < part->slide_ticks) {
        note = part->slide_from;
        bend += (note_hz(part->voice.note) - note_hz(note)) * part->slide_tick / part->slide_ticks;
    }
    uint8_t steps[ENVELOPES];
    voice_play(&part->voice, ram, channel, note, bend, volume, steps);
}

// Moves on to the next frame. False if the music ends there.
static bool next_frame(Sound *sound, uint8_t *ram) {
    sound->tick = 0;
    if (!(ram[AT_FLAGS] & SUSTAIN)) reset_parts(sound);
    ram[AT_FRAME]++;
    if (frame_patterns(ram)) return true;
    if (ram[AT_FLAGS] & LOOP) {
        ram[AT_FRAME] = 0;
        return true;
    }
    music_start(sound, ram, (MusicStart){.track = -1});
    return false;
}

void music_play(Sound *sound, uint8_t *ram) {
    if (!(ram[AT_FLAGS] & STATUS)) return;
    int row = current_row(sound, ram);
    if (row != ram[AT_ROW] && sound->jump_frame >= 0) {
        ram[AT_FRAME] = (uint8_t)sound->jump_frame;
        row = sound->jump_row;
        sound->tick = tick_of_row(sound, ram, row);
        sound->jump_frame = -1;
    }
    if (row >= PATTERN_ROWS - track_of(ram)[TRACK_SETUP + 1]) {
        if (!next_frame(sound, ram)) return;
        row = 0;
    }
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Part *part = &sound->parts[channel];
        int pattern = (int)(frame_patterns(ram) >> 6 * channel & 63);
        if (row != ram[AT_ROW] && pattern >= 1 && pattern <= PATTERN_COUNT) {
            const uint8_t *rows = ram + RAM_PATTERNS + (pattern - 1) * PATTERN_BYTES;
            play_row(sound, ram, part, read_three_bytes(rows + 3 * row));
        }
        if (part->voice.effect >= 0) play_part(part, ram, channel, sound->music_volume);
        part->chord_tick++;
        part->vibrato_tick++;
        part->slide_tick++;
        if (part->delay > 0) part->delay--;
    }
    ram[AT_ROW] = (uint8_t)row;
    sound->tick++;
}
