// The Music tab: its commands, and its toolbars around the arrangement and the piano roll.
#include "studio/editors/sound/arrangement.h"
#include "studio/editors/sound/piano.h"
#include "studio/editors/sound/piano_roll.h"
#include "studio/editors/sound/presets.h"
#include "studio/editors/toolbar.h"
#include "studio/storage/notice.h"

#include <stdlib.h>
#include <string.h>

static void store_track(AssetPane *pane, const MusicTrack *track) {
    music_track_write(pane_ram(pane), pane->focus.track, track);
}

// ---- Playing

// From the cursor, or from the track's start.
static void play_or_stop(AssetPane *pane, int from_start) {
    bool stops = preview_plays_music(&pane->preview) && !from_start;
    preview_stop(&pane->preview);
    if (from_start) pane->focus.frame = 0;
    if (stops) return;
    preview_music(&pane->preview, pane_view(pane), pane->focus.track, pane->focus.frame,
                  from_start ? 0 : pane->music.row);
}

static void toggle_repeat(AssetPane *pane, int unused) {
    (void)unused;
    pane->music.repeats_frame ^= true;
}

static void toggle_mute(AssetPane *pane, int unused) {
    (void)unused;
    pane->preview.is_muted[pane->focus.channel] ^= true;
}

// A pattern that comes into view shows its first note, and new notes use that one's instrument.
static void show_pattern(AssetPane *pane) {
    int place = (pane->focus.track * TRACK_FRAMES + pane->focus.frame) * CHANNEL_COUNT +
                pane->focus.channel + 1;
    if (place == pane->music.shown_place) return;
    // A first tune gets an instrument of its own, and not the game's crash or horn.
    if (pane->music.shown_place == 0) pane->music.instrument = first_free_effect(pane_view(pane));
    pane->music.shown_place = place;
    for (int row = 0; row < PATTERN_ROWS; row++) {
        PatternRow value = roll_read(pane, row);
        if (value.note < 0) continue;
        roll_show_note(pane, value.note);
        pane->music.instrument = value.effect;
        return;
    }
}

// The roll turns its page with the music, but never under a drag.
static void update(AssetPane *pane) {
    MusicEditor *editor = &pane->music;
    SoundPreview *preview = &pane->preview;
    bool follows =
        preview_plays_music(preview) && !editor->repeats_frame && !pane->ui->dragged.kinds;
    if (follows) pane->focus.frame = preview_frame(preview);
    preview->repeated_frame = editor->repeats_frame ? pane->focus.frame : -1;
    editor->row = min_int(editor->row, chosen_track(pane).rows - 1);
    editor->anchor = min_int(editor->anchor, chosen_track(pane).rows - 1);
    roll_follow_size(pane);
    if (!pane_problem(pane)) show_pattern(pane);
}

// ---- The track

static void change_frame(AssetPane *pane, int step) {
    arrangement_choose_frame(pane, clamp_int(pane->focus.frame + step, 0, TRACK_FRAMES - 1));
}

static void change_channel(AssetPane *pane, int step) {
    pane->focus.channel = wrap_int(pane->focus.channel + step, CHANNEL_COUNT);
}

static void change_track(AssetPane *pane, int step) {
    preview_stop(&pane->preview);
    pane->focus.track = wrap_int(pane->focus.track + step, TRACK_COUNT);
    pane->focus.frame = 0;
}

static void change_tempo(AssetPane *pane, int step) {
    MusicTrack track = chosen_track(pane);
    track.tempo = clamp_int(track.tempo + step, SLOWEST_TEMPO, FASTEST_TEMPO);
    store_track(pane, &track);
}

static void change_speed(AssetPane *pane, int step) {
    MusicTrack track = chosen_track(pane);
    track.speed = clamp_int(track.speed + step, 1, LONGEST_SPEED);
    store_track(pane, &track);
}

static void change_rows(AssetPane *pane, int step) {
    MusicTrack track = chosen_track(pane);
    track.rows = clamp_int(track.rows + step, 1, PATTERN_ROWS);
    store_track(pane, &track);
}

static void change_pattern(AssetPane *pane, int step) {
    MusicTrack track = chosen_track(pane);
    int *pattern = &track.patterns[pane->focus.frame][pane->focus.channel];
    *pattern = clamp_int(*pattern + step, 0, PATTERN_COUNT);
    store_track(pane, &track);
}

// The slot gets a pattern of its own with the same rows, to be changed apart from the others.
static void copy_pattern(AssetPane *pane, int unused) {
    (void)unused;
    MusicTrack track = chosen_track(pane);
    int *pattern = &track.patterns[pane->focus.frame][pane->focus.channel];
    int copy = roll_free_pattern(pane);
    if (!copy) return;
    for (int row = 0; row < PATTERN_ROWS; row++)
        row_write(pane_ram(pane), copy, row, row_read(pane_view(pane), *pattern, row));
    *pattern = copy;
    store_track(pane, &track);
}

// The later frames move up. A full track would lose its last, so it is left alone.
static void repeat_frame(AssetPane *pane, int unused) {
    (void)unused;
    MusicTrack track = chosen_track(pane);
    int frame = pane->focus.frame;
    if (!frame_is_empty(&track, TRACK_FRAMES - 1)) return;
    memmove(track.patterns + frame + 1, track.patterns + frame,
            (TRACK_FRAMES - 1 - frame) * sizeof track.patterns[0]);
    store_track(pane, &track);
    change_frame(pane, 1);
}

static void remove_frame(AssetPane *pane, int unused) {
    (void)unused;
    MusicTrack track = chosen_track(pane);
    int frame = pane->focus.frame;
    memmove(track.patterns + frame, track.patterns + frame + 1,
            (TRACK_FRAMES - 1 - frame) * sizeof track.patterns[0]);
    memset(track.patterns[TRACK_FRAMES - 1], 0, sizeof track.patterns[0]);
    store_track(pane, &track);
}

// ---- Rows

typedef struct {
    int first, count;
} RowRange;

static RowRange selection_of(const AssetPane *pane) {
    const MusicEditor *editor = &pane->music;
    return (RowRange){min_int(editor->row, editor->anchor), abs(editor->row - editor->anchor) + 1};
}

static void extend_selection(AssetPane *pane, int step) {
    pane->music.row = clamp_int(pane->music.row + step, 0, chosen_track(pane).rows - 1);
}

static void move_cursor(AssetPane *pane, int step) {
    extend_selection(pane, step);
    pane->music.anchor = pane->music.row;
}

static void select_all(AssetPane *pane, int unused) {
    (void)unused;
    pane->music.row = 0;
    pane->music.anchor = chosen_track(pane).rows - 1;
}

static void play_note(AssetPane *pane, int note) {
    roll_put_note(pane, pane->music.row, note);
    roll_show_note(pane, note);
    move_cursor(pane, 1);
}

static void end_note(AssetPane *pane, int unused) {
    (void)unused;
    PatternRow value = roll_read(pane, pane->music.row);
    value.note = ROW_OFF;
    roll_write(pane, pane->music.row, value);
    move_cursor(pane, 1);
}

// They all move, or none if one would leave the keyboard.
static void transpose(AssetPane *pane, int semitones) {
    RowRange rows = selection_of(pane);
    for (int row = rows.first; row < rows.first + rows.count; row++) {
        int note = roll_read(pane, row).note;
        if (note >= 0 && (note + semitones < 0 || note + semitones >= NOTE_COUNT)) return;
    }
    for (int row = rows.first + rows.count - 1; row >= rows.first; row--) {
        PatternRow value = roll_read(pane, row);
        if (value.note < 0) continue;
        value.note += semitones;
        roll_write(pane, row, value);
        roll_sound(pane, value);
        roll_show_note(pane, value.note);
    }
}

static void change_instrument(AssetPane *pane, int step) {
    pane->music.instrument = wrap_int(pane->music.instrument + step, EFFECT_COUNT);
    roll_sound(pane, (PatternRow){.note = 12 * pane->octave, .effect = pane->music.instrument});
}

// Chooses the effect that has an instrument's name, or else puts the instrument into an empty one.
static void choose_instrument(AssetPane *pane, int preset) {
    const uint8_t *ram = pane_view(pane);
    int id = 0;
    while (id < EFFECT_COUNT &&
           strcmp(sound_name(ram, EFFECT_NAME, id), preset_name((Preset)preset)) != 0)
        id++;
    if (id == EFFECT_COUNT) {
        id = first_free_effect(ram);
        if (effect_is_defined(ram, id)) {
            notify("All %d effects are in use. Clear one in the Effects tab.", EFFECT_COUNT);
            return;
        }
        preset_effect(pane_ram(pane), id, (Preset)preset, 0);
    }
    pane->music.instrument = id;
    roll_sound(pane, (PatternRow){.note = effect_read(ram, id).note, .effect = id});
}

static void rename_pattern(AssetPane *pane, int unused) {
    (void)unused;
    int pattern = roll_pattern(pane, pane->focus.channel);
    bool has_rows = false;
    for (int row = 0; row < PATTERN_ROWS; row++)
        has_rows |= roll_read(pane, row).note != ROW_GOES_ON;
    if (has_rows) pane_ask_name(pane, PATTERN_NAME, pattern);
    if (!has_rows) notify("Put a note in the pattern first.");
}

static void apply_instrument(AssetPane *pane, int unused) {
    (void)unused;
    RowRange rows = selection_of(pane);
    for (int row = rows.first + rows.count - 1; row >= rows.first; row--) {
        if (roll_read(pane, row).note >= 0) roll_put_note(pane, row, roll_read(pane, row).note);
    }
}

// Each command begins with digits that show what it does.
static void change_command(AssetPane *pane, int step) {
    static const int DEFAULT_DIGITS[COMMAND_DELAY + 1] = {0, 0x88, 0x47, 0, 0x08, 0x84, 0x44, 0x02};
    PatternRow value = roll_read(pane, pane->music.row);
    value.command = (MusicCommand)wrap_int((int)value.command + step, COMMAND_DELAY + 1);
    value.x = DEFAULT_DIGITS[value.command] / 16;
    value.y = DEFAULT_DIGITS[value.command] % 16;
    roll_write(pane, pane->music.row, value);
}

static void change_x(AssetPane *pane, int step) {
    PatternRow value = roll_read(pane, pane->music.row);
    value.x = wrap_int(value.x + step, 16);
    roll_write(pane, pane->music.row, value);
}

static void change_y(AssetPane *pane, int step) {
    PatternRow value = roll_read(pane, pane->music.row);
    value.y = wrap_int(value.y + step, 16);
    roll_write(pane, pane->music.row, value);
}

// Backspace first steps back, to the note that was just played.
static void clear(AssetPane *pane, int step) {
    if (step && selection_of(pane).count == 1) move_cursor(pane, step);
    RowRange rows = selection_of(pane);
    for (int row = rows.first; row < rows.first + rows.count; row++)
        roll_write(pane, row, (PatternRow){.note = ROW_GOES_ON});
}

static void copy(AssetPane *pane, int also_clears) {
    RowRange rows = selection_of(pane);
    pane->clipboard.row_count = rows.count;
    for (int i = 0; i < rows.count; i++) pane->clipboard.rows[i] = roll_read(pane, rows.first + i);
    if (also_clears) clear(pane, 0);
}

// The cursor ends behind them, so that pasting again repeats them.
static void paste(AssetPane *pane, int unused) {
    (void)unused;
    int first = selection_of(pane).first;
    int count = min_int(pane->clipboard.row_count, chosen_track(pane).rows - first);
    for (int i = 0; i < count; i++) roll_write(pane, first + i, pane->clipboard.rows[i]);
    pane->music.row = first;
    move_cursor(pane, count);
}

static const Command COMMANDS[] = {
    {"Play", play_or_stop, false, KEY_SPACE},
    {"From start", play_or_stop, true, KEY_RETURN},
    {"Loop frame", toggle_repeat, 0, KEY_L},
    {"Mute", toggle_mute, 0, KEY_0},
    {"Track", change_track, -1, WITH_CTRL | KEY_LEFTBRACKET},
    {"Track", change_track, 1, WITH_CTRL | KEY_RIGHTBRACKET},
    {"Tempo", change_tempo, -1, WITH_SHIFT | KEY_MINUS},
    {"Tempo", change_tempo, 1, WITH_SHIFT | KEY_EQUALS},
    {"Speed", change_speed, -1, WITH_SHIFT | KEY_9},
    {"Speed", change_speed, 1, WITH_SHIFT | KEY_0},
    {"Rows", change_rows, -1, WITH_SHIFT | KEY_LEFTBRACKET},
    {"Rows", change_rows, 1, WITH_SHIFT | KEY_RIGHTBRACKET},
    {"Frame", change_frame, -1, KEY_PAGEUP},
    {"Frame", change_frame, 1, KEY_PAGEDOWN},
    {"Channel", change_channel, -1, WITH_SHIFT | KEY_TAB},
    {"Channel", change_channel, 1, KEY_TAB},
    {"Pattern", change_pattern, -1, KEY_LEFTBRACKET},
    {"Pattern", change_pattern, 1, KEY_RIGHTBRACKET},
    {"Rename", rename_pattern, 0, WITH_CTRL | KEY_N},
    {"Clone pattern", copy_pattern, 0, KEY_O},
    {"Repeat frame", repeat_frame, 0, KEY_F},
    {"Remove frame", remove_frame, 0, KEY_K},
    {"Effect", change_instrument, -1, KEY_COMMA},
    {"Effect", change_instrument, 1, KEY_PERIOD},
    INSTRUMENT_COMMANDS(choose_instrument),
    {"Apply", apply_instrument, 0, KEY_A},
    {"Octave", piano_change_octave, -1, KEY_MINUS},
    {"Octave", piano_change_octave, 1, KEY_EQUALS},
    {"Note off", end_note, 0, KEY_1},
    {"Command", change_command, -1, WITH_SHIFT | KEY_SLASH},
    {"Command", change_command, 1, KEY_SLASH},
    {"X", change_x, -1, WITH_SHIFT | KEY_SEMICOLON},
    {"X", change_x, 1, KEY_SEMICOLON},
    {"Y", change_y, -1, WITH_SHIFT | KEY_APOSTROPHE},
    {"Y", change_y, 1, KEY_APOSTROPHE},
    {"Cursor", move_cursor, -1, KEY_LEFT},
    {"Cursor", move_cursor, 1, KEY_RIGHT},
    {"Cursor", move_cursor, -PATTERN_ROWS, KEY_HOME},
    {"Select", extend_selection, -1, WITH_SHIFT | KEY_LEFT},
    {"Select", extend_selection, 1, WITH_SHIFT | KEY_RIGHT},
    {"Select all", select_all, 0, WITH_CTRL | KEY_A},
    {"Transpose", transpose, -1, KEY_DOWN},
    {"Transpose", transpose, 1, KEY_UP},
    {"Transpose", transpose, -12, WITH_SHIFT | KEY_DOWN},
    {"Transpose", transpose, 12, WITH_SHIFT | KEY_UP},
    {"Clear", clear, 0, KEY_DELETE},
    {NULL, clear, -1, KEY_BACKSPACE},
    {0},
};

static void open_editor(AssetPane *pane) {
    pane->music.lowest_note = MIDDLE_C - 18;
}

// ---- Drawing

static const char *command_meaning(PatternRow row) {
    int both = 16 * row.x + row.y;
    switch (row.command) {
    case COMMAND_VOLUME:
        return temp_text("volume %d on the left and %d on the right", row.x, row.y);
    case COMMAND_CHORD: return temp_text("adds 0, %d and %d semitones in turn", row.x, row.y);
    case COMMAND_JUMP: return temp_text("jumps to frame %d, row %d", row.x, 4 * row.y);
    case COMMAND_SLIDE: return temp_text("glides to each new note in %d sixtieths", both);
    case COMMAND_PITCH: return temp_text("adds %d Hz", both - 128);
    case COMMAND_VIBRATO:
        return temp_text("wavers by %d Hz, once in %d sixtieths", row.y, 2 * row.x);
    case COMMAND_DELAY: return temp_text("plays this row %d sixtieths late", both);
    default: return "";
    }
}

static void draw_row_tools(const AssetPane *pane, Ui *ui, Rect box) {
    PatternRow row = roll_read(pane, pane->music.row);
    const char *note = row.note == ROW_OFF ? "off" : "";
    if (row.note >= 0)
        note =
            temp_text("%s on %s", note_name(row.note), pane_named(pane, EFFECT_NAME, row.effect));
    Toolbar bar = toolbar_begin(pane, ui, &box);
    ui_label(ui, cut_left(&bar.row, 24 * CELL_W), temp_text("Row %d  %s", pane->music.row, note),
             DIM, NORMAL);
    toolbar_buttons(&bar, clear, 0);
    toolbar_gap(&bar);
    toolbar_stepper(&bar, change_command, temp_text("%7s", COMMAND_NAMES[row.command]));
    if (!row.command) return;
    toolbar_stepper(&bar, change_x, temp_text("%2d", row.x));
    toolbar_stepper(&bar, change_y, temp_text("%2d", row.y));
    ui_label(ui, bar.row, command_meaning(row), DIM, NORMAL);
}

static void draw(const AssetPane *pane, Ui *ui, Rect box) {
    MusicTrack track = chosen_track(pane);
    Toolbar bar = toolbar_begin(pane, ui, &box);
    toolbar_stepper(&bar, change_track, temp_text("%d", pane->focus.track));
    toolbar_stepper(&bar, change_tempo, temp_text("%3d", track.tempo));
    toolbar_stepper(&bar, change_speed, temp_text("%2d", track.speed));
    toolbar_stepper(&bar, change_rows, temp_text("%2d", track.rows));
    toolbar_buttons(&bar, play_or_stop, preview_plays_music(&pane->preview));
    toolbar_buttons(&bar, toggle_repeat, pane->music.repeats_frame);
    arrangement_draw(pane, ui, &box);

    bar = toolbar_begin(pane, ui, &box);
    toolbar_stepper(
        &bar, change_pattern,
        temp_text("%12s", pane_named(pane, PATTERN_NAME, roll_pattern(pane, pane->focus.channel))));
    toolbar_buttons(&bar, rename_pattern, 0);
    toolbar_buttons(&bar, copy_pattern, 0);
    toolbar_buttons(&bar, repeat_frame, 0);
    toolbar_buttons(&bar, remove_frame, 0);
    bar = toolbar_begin(pane, ui, &box);
    toolbar_stepper(&bar, change_instrument,
                    temp_text("%12s", pane_named(pane, EFFECT_NAME, pane->music.instrument)));
    toolbar_buttons(&bar, apply_instrument, 0);
    toolbar_gap(&bar);
    toolbar_buttons(&bar, choose_instrument, 0);
    toolbar_gap(&bar);
    toolbar_stepper(&bar, piano_change_octave, temp_text("%d", pane->octave));
    draw_row_tools(pane, ui, cut_bottom(&box, TOOLBAR_H));
    roll_draw(pane, ui, inset(box, 0, 3));
}

static const KeyHint HINTS[] = {
    {"Click", "note"},
    {"Drag", "length"},
    {"Right click", "remove"},
    {"Z to M, Q to I", "piano"},
    {"1", "off"},
    {"Up, Down", "pitch"},
    {"Delete", "clear"},
    {"Tab", "channel"},
    {"Page Up, Down", "frame"},
    {"[ ]", "pattern"},
    {", .", "effect"},
    {"- =", "octave"},
    {"0", "mute"},
    {"/ ; '", "command, X, Y"},
    {0},
};

const AssetEditor MUSIC_EDITOR = {.smallest = {760, 340},
                                  .narrow_height = 720,
                                  .commands = COMMANDS,
                                  .hints = HINTS,
                                  .open = open_editor,
                                  .update = update,
                                  .draw = draw,
                                  .copy = copy,
                                  .paste = paste,
                                  .play_note = play_note};
