#include "tests/random_edits.h"

#include "runtime/console/console.h"
#include "runtime/console/sheet.h"
#include "runtime/formats/rewrite.h"
#include "runtime/formats/score.h"
#include "runtime/formats/sound_file.h"
#include "runtime/formats/sprite_file.h"
#include "runtime/formats/tic_sections.h"

#include <string.h>

static int below(uint32_t *seed, int limit) {
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 8) % (uint32_t)limit);
}

// Files have most of what they have near the start.
static int mostly_small(uint32_t *seed, int small, int limit) {
    return below(seed, below(seed, 4) ? small : limit);
}

void edit_sprites_at_random(uint8_t *ram, uint32_t *seed) {
    int kind = below(seed, 8);
    if (kind < 3) {
        int x = mostly_small(seed, 32, SHEET_WIDTH);
        int y = mostly_small(seed, 24, SHEET_HEIGHT);
        nibble_set(ram + RAM_SPRITES, sheet_nibble(x, y), below(seed, 16));
    } else if (kind < 6) {
        int x = mostly_small(seed, 12, MAP_WIDTH);
        int y = mostly_small(seed, 8, MAP_HEIGHT);
        ram[RAM_MAP + y * MAP_WIDTH + x] = (uint8_t)mostly_small(seed, 20, 256);
    } else if (kind == 6) {
        int id = mostly_small(seed, 20, SPRITE_COUNT);
        ram[RAM_FLAGS + id] = (uint8_t)mostly_small(seed, 3, 256);
    } else {
        int byte = below(seed, PALETTE_BYTES);
        ram[RAM_PALETTE + byte] = (uint8_t)(1 + below(seed, 255));
    }
}

static void edit_effect(uint8_t *ram, uint32_t *seed) {
    int id = mostly_small(seed, 4, EFFECT_COUNT);
    Effect effect = effect_read(ram, id);
    Envelope envelope = (Envelope)below(seed, ENVELOPES);
    EnvelopeShape *shape = &effect.envelopes[envelope];
    int step = below(seed, EFFECT_STEPS);
    switch (below(seed, 9)) {
    case 0: effect.note = below(seed, NOTE_COUNT); break;
    case 1: effect.speed = SLOWEST_EFFECT + below(seed, 8); break;
    case 2: effect.is_muted[step % 2] ^= true; break;
    case 3: effect.envelopes[CHORD_ENVELOPE].scale *= -1; break;
    case 4: effect.envelopes[PITCH_ENVELOPE].scale ^= 1 ^ 16; break;
    case 5:
        shape->loop_start = below(seed, LONGEST_LOOP + 1);
        shape->loop_size = below(seed, LONGEST_LOOP + 1);
        break;
    case 6: effect_clear(ram, id); return;
    default: shape->levels[step] = lowest_level(envelope) + below(seed, 16);
    }
    effect_write(ram, id, &effect);
}

static void edit_row(uint8_t *ram, uint32_t *seed) {
    PatternRow row = {.note = below(seed, 2) ? below(seed, NOTE_COUNT) : ROW_OFF + below(seed, 2)};
    row.effect = mostly_small(seed, 3, EFFECT_COUNT);
    row.command = (MusicCommand)mostly_small(seed, 1, COMMAND_DELAY + 1);
    row.x = below(seed, 16);
    row.y = below(seed, 16);
    int pattern = 1 + mostly_small(seed, 3, PATTERN_COUNT);
    row_write(ram, pattern, mostly_small(seed, 20, PATTERN_ROWS), row);
}

static void edit_track(uint8_t *ram, uint32_t *seed) {
    int id = mostly_small(seed, 2, TRACK_COUNT);
    MusicTrack track = music_track_read(ram, id);
    int *patterns = track.patterns[mostly_small(seed, 3, TRACK_FRAMES)];
    int channel = below(seed, CHANNEL_COUNT);
    switch (below(seed, 6)) {
    case 0: track.tempo = SLOWEST_TEMPO + below(seed, FASTEST_TEMPO - SLOWEST_TEMPO + 1); break;
    case 1: track.speed = 1 + below(seed, LONGEST_SPEED); break;
    case 2: track.rows = 1 + below(seed, PATTERN_ROWS); break;
    case 3: memset(patterns, 0, sizeof track.patterns[0]); break;
    default: patterns[channel] = below(seed, PATTERN_COUNT + 1);
    }
    music_track_write(ram, id, &track);
}

void edit_sounds_at_random(uint8_t *ram, uint32_t *seed) {
    int kind = below(seed, 8);
    if (kind == 0) {
        int step = mostly_small(seed, 4 * WAVEFORM_STEPS, WAVEFORM_COUNT * WAVEFORM_STEPS);
        nibble_set(ram + RAM_WAVEFORMS, step, below(seed, 16));
    }
    if (kind >= 1 && kind <= 3) edit_effect(ram, seed);
    if (kind >= 4 && kind <= 6) edit_row(ram, seed);
    if (kind == 7) edit_track(ram, seed);
}

static bool steps_agree(Effect one, Effect other) {
    for (int i = 0; i < ENVELOPES * EFFECT_STEPS; i++) {
        const EnvelopeShape *first = &one.envelopes[i / EFFECT_STEPS];
        const EnvelopeShape *second = &other.envelopes[i / EFFECT_STEPS];
        if (first->levels[i % EFFECT_STEPS] * first->scale !=
            second->levels[i % EFFECT_STEPS] * second->scale)
            return false;
    }
    return true;
}

// Plays each effect for longer than any envelope's way into its loop and round it, and compares
// what the chip is told. Text keeps every step, but not the scale of steps that are all 0.
static bool effects_sound_alike(uint8_t *one, uint8_t *other) {
    enum { TICKS = 2 * EFFECT_STEPS * (1 - SLOWEST_EFFECT) };
    uint8_t *rams[2] = {one, other};
    for (int id = 0; id < EFFECT_COUNT; id++) {
        int address = RAM_EFFECTS + id * EFFECT_BYTES;
        if (memcmp(one + address, other + address, EFFECT_BYTES) == 0) continue;
        if (!steps_agree(effect_read(one, id), effect_read(other, id))) return false;
        Voice voice = {id, ITS_OWN, ITS_OWN, .left = FULL_VOLUME, .right = FULL_VOLUME};
        Voice voices[2] = {voice_start(one, voice), voice_start(other, voice)};
        for (int tick = 0; tick < TICKS; tick++) {
            for (int i = 0; i < 2; i++) {
                sound_write(rams[i], 0, 0, 0, 0, 0, 0);
                voice_play(&voices[i], rams[i], 0, voices[i].note, 0, FULL_VOLUME,
                           (uint8_t[ENVELOPES]){0});
            }
            if (memcmp(one + RAM_REGISTERS, other + RAM_REGISTERS, REGISTER_BYTES) != 0 ||
                one[RAM_STEREO] != other[RAM_STEREO])
                return false;
        }
        memcpy(one + address, other + address, EFFECT_BYTES);
    }
    return true;
}

static bool load(AssetFormat format, const char *const texts[2], CartBank banks[CART_BANKS]) {
    memset(banks, 0, (format == FORMAT_LUA ? CART_BANKS : 1) * sizeof *banks);
    uint8_t *colors = banks->ram + RAM_PALETTE;
    if (format != FORMAT_LUA) console_write_palette(colors, PALETTE_DB16);
    LoadError error;
    TextReader first = text_open("", texts[0], &error);
    TextReader second = text_open("", texts[1], &error);
    if (format == FORMAT_SPRITES) load_sprites(&first, banks->ram);
    if (format == FORMAT_SOUNDS) load_sounds(&first, banks->ram);
    if (format == FORMAT_SOUNDS) load_sounds(&second, banks->ram);
    if (format == FORMAT_LUA && tic_sections_read("", texts[0], banks).first_error.message[0])
        return false;
    if (format == FORMAT_LUA && palette_is_empty(colors))
        console_write_palette(colors, PALETTE_DB16);
    return !first.failed && !second.failed;
}

Rewritten rewrite_at_random(AssetFormat format, const char *text, const char *music, int edits,
                            uint32_t seed) {
    static CartBank edited[CART_BANKS];
    static CartBank loaded[CART_BANKS];
    const char *const texts[2] = {text, music};
    Rewritten result = {.has_loaded = load(format, texts, edited)};
    if (!result.has_loaded) return result;
    int banks = format == FORMAT_LUA ? CART_BANKS : 1;
    for (int i = 0; i < edits; i++) {
        uint8_t *ram = edited[mostly_small(&seed, 1, banks)].ram;
        bool is_sound = format == FORMAT_LUA ? below(&seed, 2) : format == FORMAT_SOUNDS;
        (is_sound ? edit_sounds_at_random : edit_sprites_at_random)(ram, &seed);
    }

    uint8_t default_palette[PALETTE_BYTES];
    console_write_palette(default_palette, PALETTE_DB16);
    if (format == FORMAT_SOUNDS) {
        rewrite_sounds(texts, edited->ram, result.texts);
    } else {
        result.texts[0] = format == FORMAT_LUA
                              ? rewrite_tic_sections(text, edited, default_palette)
                              : rewrite_sprites(text, edited->ram, default_palette);
        result.texts[1] = copy_text(music);
    }
    result.loads_right =
        load(format, (const char *const *)result.texts, loaded) &&
        (format != FORMAT_SOUNDS || effects_sound_alike(loaded->ram, edited->ram)) &&
        memcmp(loaded, edited, banks * sizeof *loaded) == 0;
    return result;
}
