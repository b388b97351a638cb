#include "studio/editors/sound/piano_roll.h"

#include "studio/editors/sound/piano.h"
#include "studio/editors/sound/presets.h"
#include "studio/editors/toolbar.h"
#include "studio/storage/notice.h"

#include <string.h>

enum { NOTE_H = 8, KEYS_W = 28, RULER_H = 16, LANE_H = 17 };
enum { SOUNDED_FRAMES = 16, DEFAULT_NOTES_IN_VIEW = 36 };

const Color CHANNEL_COLORS[CHANNEL_COUNT] = {0xFF8AD8, AQUA, LEMON, GOOD};

MusicTrack chosen_track(const AssetPane *pane) {
    return music_track_read(pane_view(pane), pane->focus.track);
}

// ---- Rows

int roll_pattern(const AssetPane *pane, int channel) {
    return chosen_track(pane).patterns[pane->focus.frame][channel];
}

PatternRow roll_read(const AssetPane *pane, int row) {
    return row_read(pane_view(pane), roll_pattern(pane, pane->focus.channel), row);
}

int roll_free_pattern(const AssetPane *pane) {
    const uint8_t *ram = pane_view(pane);
    uint64_t used = 0;
    for (int id = 0; id < TRACK_COUNT; id++) {
        MusicTrack track = music_track_read(ram, id);
        for (int i = 0; i < TRACK_FRAMES * CHANNEL_COUNT; i++)
            used |= (uint64_t)1 << track.patterns[i / CHANNEL_COUNT][i % CHANNEL_COUNT];
    }
    for (int pattern = 1; pattern <= PATTERN_COUNT; pattern++) {
        const uint8_t *rows = ram + RAM_PATTERNS + (pattern - 1) * PATTERN_BYTES;
        if (!(used >> pattern & 1) && bytes_are_zero(rows, PATTERN_BYTES)) return pattern;
    }
    notify("All %d patterns are in use; clear one and remove it from its tracks.", PATTERN_COUNT);
    return 0;
}

void roll_write(AssetPane *pane, int row, PatternRow value) {
    MusicTrack track = chosen_track(pane);
    int *pattern = &track.patterns[pane->focus.frame][pane->focus.channel];
    if (*pattern == 0 && (value.note != ROW_GOES_ON || value.command)) {
        *pattern = roll_free_pattern(pane);
        music_track_write(pane_ram(pane), pane->focus.track, &track);
    }
    row_write(pane_ram(pane), *pattern, row, value);
}

void roll_sound(AssetPane *pane, PatternRow row) {
    if (row.note < 0) return;
    preview_effect(&pane->preview, pane_view(pane), pane->focus.channel, row.effect, row.note,
                   SOUNDED_FRAMES);
}

// An instrument that is not defined would drone, so it becomes a plain note.
void roll_put_note(AssetPane *pane, int row, int note) {
    PatternRow value = roll_read(pane, row);
    value.note = note;
    value.effect = pane->music.instrument;
    if (!effect_is_defined(pane_view(pane), value.effect))
        preset_effect(pane_ram(pane), value.effect, PRESET_NOTE, 0);
    roll_write(pane, row, value);
    roll_sound(pane, value);
}

static UiHandler on_roll;

static int notes_in_view(const AssetPane *pane) {
    int height = ui_box_of(pane->ui, on_roll).h;
    return height ? min_int(height / NOTE_H, NOTE_COUNT) : DEFAULT_NOTES_IN_VIEW;
}

static void scroll_to(AssetPane *pane, int lowest_note) {
    pane->music.lowest_note = clamp_int(lowest_note, 0, NOTE_COUNT - notes_in_view(pane));
}

void roll_follow_size(AssetPane *pane) {
    MusicEditor *editor = &pane->music;
    int before = editor->notes_in_view ? editor->notes_in_view : DEFAULT_NOTES_IN_VIEW;
    editor->notes_in_view = notes_in_view(pane);
    scroll_to(pane, editor->lowest_note + before / 2 - editor->notes_in_view / 2);
}

void roll_show_note(AssetPane *pane, int note) {
    int lowest = pane->music.lowest_note;
    if (note < lowest || note >= lowest + notes_in_view(pane))
        scroll_to(pane, note - notes_in_view(pane) / 2);
}

// The row after the last that a note sounds in.
static int end_of_note(const uint8_t *ram, int pattern, int row, int rows) {
    do {
        row++;
    } while (row < rows && row_read(ram, pattern, row).note == ROW_GOES_ON);
    return row;
}

static void set_note(AssetPane *pane, int row, int note) {
    PatternRow value = roll_read(pane, row);
    value.note = note;
    roll_write(pane, row, value);
}

// ---- The pointer

// The note that sounds in a row goes with its "off". An "off" stays if the note before needs one.
static void remove_note(AssetPane *pane, int row) {
    while (row > 0 && roll_read(pane, row).note == ROW_GOES_ON) row--;
    int rows = chosen_track(pane).rows;
    int end = end_of_note(pane_view(pane), roll_pattern(pane, pane->focus.channel), row, rows);
    bool is_note = roll_read(pane, row).note >= 0;
    if (is_note && end < rows && roll_read(pane, end).note == ROW_OFF)
        set_note(pane, end, ROW_GOES_ON);
    int before = row - 1;
    while (before >= 0 && roll_read(pane, before).note == ROW_GOES_ON) before--;
    bool cut_a_note = is_note && before >= 0 && roll_read(pane, before).note >= 0;
    set_note(pane, row, cut_a_note ? ROW_OFF : ROW_GOES_ON);
}

// Ends the held note after a row, or at the next note if that comes first.
static void set_length(AssetPane *pane, int last_row) {
    int rows = chosen_track(pane).rows;
    int row = pane->music.row + 1;
    for (; row < rows && roll_read(pane, row).note < 0; row++)
        set_note(pane, row, row == last_row + 1 ? ROW_OFF : ROW_GOES_ON);
}

// A press puts a note down. Dragging from there sets its length, and up or down its pitch.
static void on_roll(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    MusicEditor *editor = &pane->music;
    int row = column_at(event, chosen_track(pane).rows);
    int note = clamp_int(editor->lowest_note + (event->box.h - 1 - event->at.y) / NOTE_H, 0,
                         NOTE_COUNT - 1);
    if (event->kind == UI_WHEEL) {
        scroll_to(pane, editor->lowest_note + 2 * event->wheel);
    } else if (event->button == POINTER_SECONDARY) {
        if (event->kind == UI_PRESS) remove_note(pane, row);
    } else if (event->kind == UI_PRESS) {
        editor->row = editor->anchor = row;
        editor->sets_length = false;
        PatternRow there = roll_read(pane, row);
        if (there.note == note) editor->instrument = there.effect;
        roll_put_note(pane, row, note);
    } else if (editor->sets_length || row != editor->row) {
        editor->sets_length = true;
        set_length(pane, max_int(row, editor->row));
    } else if (note != roll_read(pane, row).note) {
        roll_put_note(pane, row, note);
    }
}

// It moves the cursor, and the music too if that is playing. A drag selects.
static void on_ruler(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    pane->music.row = column_at(event, chosen_track(pane).rows);
    if (event->kind != UI_PRESS) return;
    pane->music.anchor = pane->music.row;
    if (preview_plays_music(&pane->preview) || event->clicks == 2)
        preview_music(&pane->preview, pane_view(pane), pane->focus.track, pane->focus.frame,
                      pane->music.row);
}

// ---- Drawing

typedef struct {
    const AssetPane *pane;
    Ui *ui;
    Rect box; // of the notes
    int rows;
} Roll;

// The part of a box that some rows take.
static Rect rows_in(const Roll *roll, Rect box, int first, int end) {
    int left = first * box.w / roll->rows;
    return (Rect){box.x + left, box.y, end * box.w / roll->rows - left, box.h};
}

static Rect note_line(const Roll *roll, int note) {
    Rect box = roll->box;
    return (Rect){box.x, box.y + box.h - (note - roll->pane->music.lowest_note + 1) * NOTE_H, box.w,
                  NOTE_H};
}

static void draw_grid(const Roll *roll) {
    Ui *ui = roll->ui;
    ui_box(ui, roll->box, DEEP);
    for (int note = 0; note < NOTE_COUNT; note++) {
        Rect line = note_line(roll, note);
        Rect key = {line.x - KEYS_W, line.y, KEYS_W - 2, NOTE_H};
        if (!is_black_key(note)) ui_box(ui, line, PAGE);
        ui_box(ui, key, WHITE_KEY_COLOR);
        if (is_black_key(note)) ui_box(ui, cut_right(&key, KEYS_W / 2 - 4), DEEP);
        if (note % 12 == 0)
            ui_box(ui, (Rect){key.x, line.y + NOTE_H - 1, line.w + KEYS_W, 1}, RAISED);
    }
    for (int note = 0; note < NOTE_COUNT; note += 12)
        ui_text(ui, (Point){roll->box.x - KEYS_W + 2, note_line(roll, note).y - 6},
                slice_of(note_name(note)), DEEP, MONO);
    for (int row = 0; row < roll->rows; row++) {
        Rect line = rows_in(roll, roll->box, row, row + 1);
        line.w = 1;
        Color within_bar = row % ROWS_A_BEAT ? PANEL : RAISED;
        ui_box(ui, line, row % (4 * ROWS_A_BEAT) ? within_bar : FAINT);
    }
}

// A note that is out of view leaves a mark at the edge.
static void draw_notes(const Roll *roll, int channel) {
    const uint8_t *ram = pane_view(roll->pane);
    int pattern = roll_pattern(roll->pane, channel);
    bool is_chosen = channel == roll->pane->focus.channel;
    Color color = CHANNEL_COLORS[channel];
    for (int row = 0; row < roll->rows; row++) {
        int note = row_read(ram, pattern, row).note;
        if (note < 0) continue;
        Rect line = note_line(roll, note);
        line.y = clamp_int(line.y, roll->box.y - NOTE_H + 3, roll->box.y + roll->box.h - 3);
        Rect whole = rows_in(roll, line, row, end_of_note(ram, pattern, row, roll->rows));
        ui_box(roll->ui, inset(whole, 1, 1), faded(color, is_chosen ? 130 : 220));
        ui_box(roll->ui, inset(rows_in(roll, line, row, row + 1), 1, !is_chosen),
               is_chosen ? color : faded(color, 170));
    }
}

static void draw_ruler(const Roll *roll, Rect box) {
    ui_box(roll->ui, box, PANEL);
    int every = box.w / roll->rows * ROWS_A_BEAT >= 3 * CELL_W ? ROWS_A_BEAT : 4 * ROWS_A_BEAT;
    for (int row = 0; row < roll->rows; row += every)
        ui_text(roll->ui, (Point){rows_in(roll, box, row, row).x + 3, box.y},
                slice_of(temp_text("%d", row)), DIM, MONO);
    ui_region(roll->ui, box, "ruler", UI_PRESS | UI_DRAG, (UiCallback){on_ruler, 0});
}

// A command shows as much of its name and its digits as fits before the next.
static void draw_commands(const Roll *roll, Rect box) {
    ui_box(roll->ui, box, PANEL);
    ui_label(roll->ui, (Rect){box.x - KEYS_W, box.y, KEYS_W, box.h}, "cmd", FAINT, MONO);
    for (int row = roll->rows - 1, end = roll->rows; row >= 0; row--) {
        PatternRow value = roll_read(roll->pane, row);
        if (!value.command) continue;
        Rect room = rows_in(roll, box, row, end);
        const char *text = temp_text("%s=%x%x", COMMAND_NAMES[value.command], value.x, value.y);
        TextSlice shown = {text, min_int((int)strlen(text), (room.w - 3) / CELL_W)};
        ui_box(roll->ui, (Rect){room.x, box.y, 1, box.h}, ACCENT);
        ui_text(roll->ui, (Point){room.x + 3, box.y}, shown, ACCENT, MONO);
        end = row;
    }
    ui_region(roll->ui, box, "commands", UI_PRESS | UI_DRAG, (UiCallback){on_ruler, 0});
}

static void draw_note_under_pointer(const Roll *roll) {
    Ui *ui = roll->ui;
    int above_bottom = roll->box.y + roll->box.h - 1 - ui->pointer.y;
    int note = roll->pane->music.lowest_note + above_bottom / NOTE_H;
    if (!ui_hovers(ui, roll->box) || note >= NOTE_COUNT) return;
    Rect line = note_line(roll, note);
    Rect tag = {line.x - KEYS_W, line.y - 3, KEYS_W - 2, NOTE_H + 6};
    ui_box(ui, line, faded(INK, 238));
    ui_box(ui, tag, ACCENT);
    ui_centred_label(ui, tag, note_name(note), DEEP, MONO);
}

void roll_draw(const AssetPane *pane, Ui *ui, Rect box) {
    const MusicEditor *editor = &pane->music;
    cut_left(&box, KEYS_W);
    if (box.w <= 0) return;
    Roll roll = {pane, ui, box, chosen_track(pane).rows};
    draw_ruler(&roll, cut_top(&roll.box, RULER_H));
    draw_commands(&roll, cut_bottom(&roll.box, LANE_H));
    Rect unclipped = ui_clip(ui, (Rect){box.x - KEYS_W, roll.box.y, box.w + KEYS_W, roll.box.h});
    draw_grid(&roll);
    for (int i = 1; i <= CHANNEL_COUNT; i++) // the chosen one last
        draw_notes(&roll, (pane->focus.channel + i) % CHANNEL_COUNT);
    draw_note_under_pointer(&roll);
    ui_region(ui, roll.box, "roll", UI_PRESS | UI_DRAG | UI_WHEEL, (UiCallback){on_roll, 0});
    ui_unclip(ui, unclipped);

    int first = min_int(editor->row, editor->anchor);
    Rect chosen = rows_in(&roll, box, first, max_int(editor->row, editor->anchor) + 1);
    ui_box(ui, chosen, faded(ACCENT, 228));
    ui_frame(ui, chosen, 1, faded(ACCENT, 110));
    int playing = preview_row(&pane->preview);
    if (preview_plays_music(&pane->preview) && preview_frame(&pane->preview) == pane->focus.frame &&
        playing >= 0) {
        Rect playhead = rows_in(&roll, box, playing, playing + 1);
        ui_box(ui, playhead, faded(INK, 225));
        ui_box(ui, (Rect){playhead.x, box.y, 2, box.h}, INK);
        ui_region(ui, playhead, "playhead", 0, (UiCallback){0});
    }
}
