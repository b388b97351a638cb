// Each setting is put into words twice: as the text has it, and as it is wanted. Where the two
// differ its line is changed, or added. A pattern is changed a word at a time.
#include "runtime/formats/rewrite.h"

#include "runtime/formats/patch.h"
#include "runtime/formats/score.h"
#include "runtime/formats/sound_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { ROWS_A_LINE = 16 };

typedef enum { WAVEFORM, EFFECT, PATTERN, TRACK, KINDS } Kind;
static const char *const KIND_NAMES[KINDS] = {"waveform", "effect", "pattern", "track"};

// An effect's settings begin with its envelopes.
enum { NOTE = ENVELOPES, SPEED, MUTE_LEFT, MUTE_RIGHT, EFFECT_SETTINGS };

typedef struct {
    Patch *patch; // of its file
    Kind kind;
    int id;
    bool is_heading;
    TextSlice words, values; // all of them; and those after the first, or after the id
} Line;

typedef struct {
    Patch patches[SOUND_FILES];
    Line *lines;
    int line_count;
    uint8_t before[RAM_SIZE];
    const uint8_t *after;
} SoundText;

// The lines of one effect, pattern or track, which is being changed.
typedef struct {
    SoundText *text;
    Kind kind;
    int id;
    int headings;        // more than one if it is defined again
    const Line *heading; // the last of them, or NULL
    const Line *last;    // line
    Buffer added;        // lines, each after a line end
} Definition;

// ---- Finding where everything is written

static void scan(SoundText *text, Patch *patch, TextReader *reader) {
    Line section = {.patch = patch};
    while (text_next_line(reader)) {
        Line line = section;
        TextReader whole = *reader;
        line.words = take_words(&whole);
        const char *first = text_word(reader);
        bool is_version = strcmp(first, "version") == 0;
        for (Kind kind = 0; kind < KINDS; kind++) {
            if (strcmp(first, KIND_NAMES[kind]) != 0) continue;
            line.kind = kind;
            line.id = text_integer(reader, "", 0, EFFECT_COUNT);
            if (kind != WAVEFORM) section = line;
            line.is_heading = true;
            break;
        }
        line.values = take_words(reader);
        if (is_version) continue;
        text->lines = grow_array(text->lines, text->line_count, sizeof line);
        text->lines[text->line_count++] = line;
    }
}

// The definition's next line after one, or its first after NULL; NULL at the end.
static const Line *next_line(const Definition *definition, const Line *after) {
    const SoundText *text = definition->text;
    for (int i = after ? (int)(after - text->lines) + 1 : 0; i < text->line_count; i++) {
        if (text->lines[i].kind == definition->kind && text->lines[i].id == definition->id)
            return &text->lines[i];
    }
    return NULL;
}

static Definition definition_find(SoundText *text, Kind kind, int id) {
    Definition definition = {.text = text, .kind = kind, .id = id};
    for (const Line *line = NULL; (line = next_line(&definition, line));) {
        definition.headings += line->is_heading;
        if (line->is_heading) definition.heading = line;
        definition.last = line;
    }
    return definition;
}

// Writes the lines that were added, under a new heading if need be.
static void definition_finish(Definition *definition, bool needs_heading) {
    if (definition->last && definition->added.size) {
        patch_add_below(definition->last->patch, definition->last->words.start,
                        definition->added.data + 1);
    } else if (!definition->last && (needs_heading || definition->added.size)) {
        char *lines = new_text("%s %d%s", KIND_NAMES[definition->kind], definition->id,
                               buffer_text(&definition->added));
        patch_add_paragraph(
            &definition->text->patches[definition->kind == EFFECT ? SOUNDS_FILE : MUSIC_FILE],
            lines);
        free(lines);
    }
    free(definition->added.data);
}

static bool begins_with(TextSlice words, const char *start) {
    return strncasecmp(words.start, start, strlen(start)) == 0;
}

// Makes the last line of a setting say these values, and removes its other lines.
static void write_setting(Definition *definition, const char *name, const char *values) {
    const Line *kept = NULL;
    for (const Line *line = NULL; (line = next_line(definition, line));) {
        if (line->is_heading || !begins_with(line->words, name)) continue;
        if (kept) patch_remove_line(kept->patch, kept->words);
        kept = line;
    }
    if (kept) patch_replace(kept->patch, kept->values, values);
    if (!kept) buffer_printf(&definition->added, "\n%s %s", name, values);
}

// ---- Waveforms

static void write_waveform(SoundText *text, int id) {
    int address = RAM_WAVEFORMS + id * WAVEFORM_BYTES;
    const uint8_t *levels = text->after + address;
    if (memcmp(text->before + address, levels, WAVEFORM_BYTES) == 0) return;
    char digits[WAVEFORM_STEPS + 1] = "noise";
    for (int i = 0; i < WAVEFORM_STEPS && !bytes_are_zero(levels, WAVEFORM_BYTES); i++)
        digits[i] = "0123456789abcdef"[nibble_get(levels, i)];

    const Line *own = definition_find(text, WAVEFORM, id).last;
    const Line *other = NULL;
    for (int i = 0; i < text->line_count; i++) {
        if (text->lines[i].kind == WAVEFORM && (!other || other->patch == text->lines[i].patch))
            other = &text->lines[i];
    }
    const char *line = temp_text("waveform %d %s", id, digits);
    if (own) {
        patch_replace(own->patch, own->values, digits);
    } else if (other) {
        patch_add_below(other->patch, other->words.start, line);
    } else {
        patch_add_paragraph(&text->patches[SOUNDS_FILE], line);
    }
}

// ---- Effects

static const char *setting_name(int setting) {
    static const char *const NAMES[] = {"note", "speed", "mute", "mute"};
    return setting < ENVELOPES ? ENVELOPE_NAMES[setting] : NAMES[setting - ENVELOPES];
}

// In new memory. A side that is not muted has no words.
static char *setting_values(const Effect *effect, int setting) {
    if (setting == NOTE) return copy_text(note_name(effect->note));
    if (setting == SPEED) return new_text("%d", effect->speed);
    if (setting == MUTE_LEFT) return copy_text(effect->is_muted[0] ? "left" : "");
    if (setting == MUTE_RIGHT) return copy_text(effect->is_muted[1] ? "right" : "");
    const EnvelopeShape *shape = &effect->envelopes[setting];
    Buffer words = {0};
    int loop_end = shape->loop_size ? envelope_length(shape) : -1;
    int length = EFFECT_STEPS;
    while (length > max_int(loop_end, 1) && shape->levels[length - 1] == shape->levels[length - 2])
        length--;
    for (int step = 0; step < length; step++) {
        if (step) buffer_add_text(&words, step == loop_end ? " end " : " ");
        if (shape->loop_size && step == shape->loop_start) buffer_add_text(&words, "loop ");
        buffer_printf(&words, "%d", shape->levels[step] * shape->scale);
    }
    return words.data;
}

static bool setting_differs(const Effect *one, const Effect *other, int setting) {
    char *ones = setting_values(one, setting);
    char *others = setting_values(other, setting);
    bool differs = strcmp(ones, others) != 0;
    free(ones);
    free(others);
    return differs;
}

// What a heading with no lines means.
static Effect plain_effect(void) {
    Effect effect = {.note = MIDDLE_C};
    for (int step = 0; step < EFFECT_STEPS; step++)
        effect.envelopes[VOLUME_ENVELOPE].levels[step] = FULL_VOLUME;
    effect.envelopes[VOLUME_ENVELOPE].scale = 1;
    return effect;
}

static void unmute(const Definition *definition, const char *side) {
    for (const Line *line = NULL; (line = next_line(definition, line));) {
        if (begins_with(line->words, "mute") && begins_with(line->values, side))
            patch_remove_line(line->patch, line->words);
    }
}

static void write_effect_setting(Definition *definition, const Effect *effect, int setting,
                                 bool is_afresh) {
    char *values = setting_values(effect, setting);
    if (!*values) {
        unmute(definition, setting == MUTE_LEFT ? "left" : "right");
    } else if (is_afresh || setting >= MUTE_LEFT) {
        buffer_printf(&definition->added, "\n%s %s", setting_name(setting), values);
    } else {
        write_setting(definition, setting_name(setting), values);
    }
    free(values);
}

// A second heading undoes some of the lines before it, so such an effect is written afresh.
static void write_effect(SoundText *text, int id) {
    static const int ORDER[EFFECT_SETTINGS] = {NOTE,          SPEED,          VOLUME_ENVELOPE,
                                               WAVE_ENVELOPE, CHORD_ENVELOPE, PITCH_ENVELOPE,
                                               MUTE_LEFT,     MUTE_RIGHT};
    int address = RAM_EFFECTS + id * EFFECT_BYTES;
    if (memcmp(text->before + address, text->after + address, EFFECT_BYTES) == 0) return;
    Definition definition = definition_find(text, EFFECT, id);
    bool is_defined = effect_is_defined(text->after, id);
    bool is_afresh = definition.headings != 1 || !is_defined;
    for (const Line *line = NULL; is_afresh && (line = next_line(&definition, line));) {
        if (!is_defined || !line->is_heading) patch_remove_line(line->patch, line->words);
    }
    Effect before = is_afresh ? plain_effect() : effect_read(text->before, id);
    Effect after = effect_read(text->after, id);
    for (int i = 0; is_defined && i < EFFECT_SETTINGS; i++) {
        if (setting_differs(&before, &after, ORDER[i]))
            write_effect_setting(&definition, &after, ORDER[i], is_afresh);
    }
    definition_finish(&definition, is_defined);
}

// ---- Patterns

static const char *row_word(PatternRow row) {
    const char *note = row.note == ROW_OFF ? "off" : ".";
    if (row.note >= 0) note = note_name(row.note);
    if (!row.command) return note;
    return temp_text("%s/%s=%x%x", note, COMMAND_NAMES[row.command], row.x, row.y);
}

static bool row_differs(const SoundText *text, int pattern, int row) {
    PatternRow before = row_read(text->before, pattern, row);
    PatternRow after = row_read(text->after, pattern, row);
    return memcmp(&before, &after, sizeof before) != 0;
}

// How far the words of a pattern have been gone through.
typedef struct {
    int row;
    int effect;       // that the new text has chosen by here
    TextSlice choice; // a word like "@2" since the row before; else empty
} RowCursor;

static void change_rows(const Definition *definition, const Line *line, RowCursor *cursor) {
    LoadError unused;
    TextReader reader = text_open("", line->words.start, &unused);
    text_next_line(&reader);
    while (text_more(&reader)) {
        TextSlice word = text_slice(&reader);
        if (*word.start == '@') {
            cursor->effect = (int)strtol(word.start + 1, NULL, 10);
            cursor->choice = word;
        }
        if (*word.start == '@' || *word.start == '|') continue;
        PatternRow row = row_read(definition->text->after, definition->id, cursor->row);
        if (row.note >= 0 && row.effect != cursor->effect) {
            cursor->effect = row.effect;
            TextSlice place = cursor->choice.length ? cursor->choice : (TextSlice){word.start, 0};
            patch_replace(line->patch, place,
                          temp_text("@%d%s", row.effect, place.length ? "" : " "));
        }
        if (row_differs(definition->text, definition->id, cursor->row++))
            patch_replace(line->patch, word, row_word(row));
        cursor->choice.length = 0;
    }
}

// They fill up the last line, and then new ones, to the end of a beat.
static void add_rows(Definition *definition, RowCursor cursor) {
    int end = PATTERN_ROWS;
    while (end > cursor.row && !row_differs(definition->text, definition->id, end - 1)) end--;
    if (end == cursor.row) return;
    if (cursor.row == 0) cursor.effect = -1; // so that the first is always named
    Buffer same_line = {0};
    for (int row = cursor.row; row < end || row % ROWS_A_BEAT; row++) {
        if (row % ROWS_A_LINE == 0) buffer_add_text(&definition->added, "\n");
        Buffer *out = definition->added.size ? &definition->added : &same_line;
        if (row % ROWS_A_LINE) buffer_add_text(out, row % ROWS_A_BEAT ? " " : " | ");
        PatternRow value = row_read(definition->text->after, definition->id, row);
        if (value.note >= 0 && value.effect != cursor.effect) {
            cursor.effect = value.effect;
            buffer_printf(out, "@%d ", value.effect);
        }
        buffer_add_text(out, row_word(value));
    }
    if (same_line.size) {
        TextSlice words = definition->last->words;
        patch_insert(definition->last->patch, words.start + words.length, same_line.data);
    }
    free(same_line.data);
}

static void write_pattern(SoundText *text, int id) {
    Definition definition = definition_find(text, PATTERN, id);
    RowCursor cursor = {0};
    for (const Line *line = definition.heading; line && (line = next_line(&definition, line));)
        change_rows(&definition, line, &cursor);
    add_rows(&definition, cursor);
    definition_finish(&definition, false);
}

// ---- Tracks

static const char *frame_values(const MusicTrack *track, int frame) {
    const int *patterns = track->patterns[frame];
    return temp_text("%d %d %d %d", patterns[0], patterns[1], patterns[2], patterns[3]);
}

static bool frame_differs(const MusicTrack *one, const MusicTrack *other, int frame) {
    return memcmp(one->patterns[frame], other->patterns[frame], sizeof one->patterns[0]) != 0;
}

// Empty frames at the end lose their lines, unless an earlier definition would then show through.
static void write_frames(Definition *definition, const MusicTrack *before,
                         const MusicTrack *after) {
    int used = TRACK_FRAMES;
    while (definition->headings == 1 && used > 0 && frame_is_empty(after, used - 1)) used--;
    int frame = 0;
    for (const Line *line = definition->heading; line && (line = next_line(definition, line));) {
        if (!begins_with(line->words, "frame")) continue;
        bool differs = frame_differs(before, after, frame);
        if (differs && frame >= used) {
            patch_remove_line(line->patch, line->words);
        } else if (differs) {
            const char *gap = line->values.length ? "" : " ";
            patch_replace(line->patch, line->values,
                          temp_text("%s%s", gap, frame_values(after, frame)));
        }
        frame++;
    }
    int end = TRACK_FRAMES;
    while (end > frame && !frame_differs(before, after, end - 1)) end--;
    for (; frame < end; frame++)
        buffer_printf(&definition->added, "\nframe %s", frame_values(after, frame));
}

static void write_track(SoundText *text, int id) {
    Definition definition = definition_find(text, TRACK, id);
    MusicTrack before = music_track_read(text->before, id);
    MusicTrack after = music_track_read(text->after, id);
    if (after.tempo != before.tempo)
        write_setting(&definition, "tempo", temp_text("%d", after.tempo));
    if (after.speed != before.speed)
        write_setting(&definition, "speed", temp_text("%d", after.speed));
    if (after.rows != before.rows) write_setting(&definition, "rows", temp_text("%d", after.rows));
    write_frames(&definition, &before, &after);
    definition_finish(&definition, false);
}

void rewrite_sounds(const char *const texts[SOUND_FILES], const uint8_t *ram,
                    char *rewritten[SOUND_FILES]) {
    SoundText *text = allocated(calloc(1, sizeof *text));
    text->after = ram;
    for (int file = 0; file < SOUND_FILES; file++) {
        LoadError unused;
        text->patches[file] = patch_begin(texts[file]);
        TextReader reader = text_open("", texts[file], &unused);
        load_sounds(&reader, text->before);
        reader = text_open("", texts[file], &unused);
        scan(text, &text->patches[file], &reader);
    }
    for (int id = 0; id < WAVEFORM_COUNT; id++) write_waveform(text, id);
    for (int id = 0; id < EFFECT_COUNT; id++) write_effect(text, id);
    for (int id = 1; id <= PATTERN_COUNT; id++) write_pattern(text, id);
    for (int id = 0; id < TRACK_COUNT; id++) write_track(text, id);
    for (int file = 0; file < SOUND_FILES; file++)
        rewritten[file] = patch_finish(&text->patches[file]);
    free(text->lines);
    free(text);
}
