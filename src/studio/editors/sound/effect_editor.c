// The Effects tab: the list of effects, the four envelopes of one, and the waveforms.
#include "studio/editors/sound/piano.h"
#include "studio/editors/sound/presets.h"
#include "studio/editors/toolbar.h"
#include "studio/storage/notice.h"

#include <math.h>
#include <stdlib.h>

enum { LEVELS = 16, LOOP_H = 14, LIST_ROW_H = 18 };
enum { SIDE_W = 256, SIDE_H = 500, PIANO_H = 96 };

// While it is being dragged, an effect begins again at most this often.
static const double REPLAY_SECONDS = 0.3;

static const Envelope ORDER[ENVELOPES] = {VOLUME_ENVELOPE, WAVE_ENVELOPE, CHORD_ENVELOPE,
                                          PITCH_ENVELOPE};
static const Color COLORS[ENVELOPES] = {[VOLUME_ENVELOPE] = GOOD,
                                        [WAVE_ENVELOPE] = AQUA,
                                        [CHORD_ENVELOPE] = LEMON,
                                        [PITCH_ENVELOPE] = SKY};

// ---- Hearing it

// It lasts for all its steps, and for a second if it loops.
static void play_note(AssetPane *pane, int note) {
    Effect effect = effect_read(pane_view(pane), pane->focus.effect);
    int frames = max_int(EFFECT_STEPS * max_int(1 - effect.speed, 1), FRAMES_PER_SECOND);
    const EnvelopeShape *volume = &effect.envelopes[VOLUME_ENVELOPE];
    if (!volume->loop_size && volume->levels[EFFECT_STEPS - 1] == 0)
        frames = envelope_length(volume) * max_int(1 - effect.speed, 1) + 1;
    preview_effect(&pane->preview, pane_view(pane), 0, pane->focus.effect, note, frames);
    pane->pressed_note = note == ITS_OWN ? effect.note : note;
    pane->effects.heard_at = pane->now;
}

// Whatever changes the effect or chooses another makes it heard.
static void update(AssetPane *pane) {
    EffectEditor *editor = &pane->effects;
    const uint8_t *ram = pane_view(pane);
    uint64_t hash = hash_bytes((uint64_t)pane->focus.effect,
                               ram + RAM_EFFECTS + pane->focus.effect * EFFECT_BYTES, EFFECT_BYTES);
    hash = hash_bytes(hash, ram + RAM_WAVEFORMS, (size_t)WAVEFORM_COUNT * WAVEFORM_BYTES);
    bool must_wait =
        pane->ui->dragged.kinds & UI_DRAG && pane->now < editor->heard_at + REPLAY_SECONDS;
    if (hash == editor->heard_hash || must_wait) return;
    if (editor->heard_hash) play_note(pane, ITS_OWN);
    editor->heard_hash = hash;
}

// ---- Commands

// One that is not defined yet begins as a plain note.
static Effect begin_change(AssetPane *pane) {
    if (!effect_is_defined(pane_view(pane), pane->focus.effect))
        preset_effect(pane_ram(pane), pane->focus.effect, PRESET_NOTE, 0);
    return effect_read(pane_view(pane), pane->focus.effect);
}

static void end_change(AssetPane *pane, const Effect *effect) {
    effect_write(pane_ram(pane), pane->focus.effect, effect);
}

static void play(AssetPane *pane, int unused) {
    (void)unused;
    play_note(pane, ITS_OWN);
}

static void choose_effect(AssetPane *pane, int id) {
    pane->focus.effect = wrap_int(id, EFFECT_COUNT);
    pane->effects.waveform =
        effect_read(pane_view(pane), pane->focus.effect).envelopes[WAVE_ENVELOPE].levels[0];
}

static void change_effect(AssetPane *pane, int step) {
    choose_effect(pane, pane->focus.effect + step);
}

static void change_note(AssetPane *pane, int step) {
    Effect effect = begin_change(pane);
    effect.note = clamp_int(effect.note + step, 0, NOTE_COUNT - 1);
    end_change(pane, &effect);
}

static void change_speed(AssetPane *pane, int step) {
    Effect effect = begin_change(pane);
    effect.speed = clamp_int(effect.speed + step, SLOWEST_EFFECT, FASTEST_EFFECT);
    end_change(pane, &effect);
}

static void toggle_side(AssetPane *pane, int side) {
    Effect effect = begin_change(pane);
    effect.is_muted[side] ^= true;
    end_change(pane, &effect);
}

static void toggle_scale(AssetPane *pane, int envelope) {
    Effect effect = begin_change(pane);
    int *scale = &effect.envelopes[envelope].scale;
    int other = envelope == CHORD_ENVELOPE ? -1 : 16;
    *scale = *scale == 1 ? other : 1;
    end_change(pane, &effect);
}

// The first track with a note that an effect plays; -1 if there is none.
static int track_playing(const uint8_t *ram, int effect) {
    for (int id = 0; id < TRACK_COUNT; id++) {
        MusicTrack track = music_track_read(ram, id);
        for (int slot = 0; slot < TRACK_FRAMES * CHANNEL_COUNT; slot++) {
            int pattern = track.patterns[slot / CHANNEL_COUNT][slot % CHANNEL_COUNT];
            for (int row = 0; pattern && row < track.rows; row++) {
                PatternRow value = row_read(ram, pattern, row);
                if (value.note >= 0 && value.effect == effect) return id;
            }
        }
    }
    return -1;
}

// Replacing an instrument changes a tune that is not being heard, so the first try only says so.
static bool may_overwrite(AssetPane *pane) {
    int id = pane->focus.effect;
    int track = track_playing(pane_view(pane), id);
    if (track < 0 || !effect_is_defined(pane_view(pane), id) ||
        pane->effects.warned_about == id + 1)
        return true;
    pane->effects.warned_about = id + 1;
    notify("Track %d plays effect %s. Press again to replace it, or choose effect %d, which is "
           "empty.",
           track, pane_named(pane, EFFECT_NAME, id), first_free_effect(pane_view(pane)));
    return false;
}

// Asked for the same again, it varies it.
static void use_preset(AssetPane *pane, int preset) {
    if (!may_overwrite(pane)) return;
    EffectEditor *editor = &pane->effects;
    int asked = preset * EFFECT_COUNT + pane->focus.effect + 1;
    editor->variations += asked == editor->last_preset;
    preset_effect(pane_ram(pane), pane->focus.effect, (Preset)preset,
                  asked == editor->last_preset ? editor->variations : 0);
    editor->last_preset = asked;
    choose_effect(pane, pane->focus.effect);
}

static void rename_effect(AssetPane *pane, int unused) {
    (void)unused;
    begin_change(pane);
    pane_ask_name(pane, EFFECT_NAME, pane->focus.effect);
}

static void shape_waveform(AssetPane *pane, int shape) {
    preset_waveform(pane_ram(pane), pane->effects.waveform, (Shape)shape);
}

static void next_envelope(AssetPane *pane, int step) {
    int place = 0;
    while (ORDER[place] != pane->effects.envelope) place++;
    pane->effects.envelope = ORDER[wrap_int(place + step, ENVELOPES)];
}

static void move_cursor(AssetPane *pane, int step) {
    pane->effects.step = clamp_int(pane->effects.step + step, 0, EFFECT_STEPS - 1);
}

// A chord that goes down is drawn hanging from the top.
static int level_at(Envelope envelope, const EnvelopeShape *shape, int height) {
    height = clamp_int(height, 0, LEVELS - 1);
    return shape->scale < 0 ? LEVELS - 1 - height : lowest_level(envelope) + height;
}

static int height_of(Envelope envelope, const EnvelopeShape *shape, int level) {
    return shape->scale < 0 ? LEVELS - 1 - level : level - lowest_level(envelope);
}

static void change_level(AssetPane *pane, int step) {
    Effect effect = begin_change(pane);
    Envelope envelope = pane->effects.envelope;
    EnvelopeShape *shape = &effect.envelopes[envelope];
    int *level = &shape->levels[pane->effects.step];
    *level = level_at(envelope, shape, height_of(envelope, shape, *level) + step);
    end_change(pane, &effect);
}

static void set_loop(EnvelopeShape *shape, int one_end, int other_end) {
    shape->loop_start = min_int(min_int(one_end, other_end), LONGEST_LOOP);
    shape->loop_size = min_int(max_int(one_end, other_end) - shape->loop_start + 1, LONGEST_LOOP);
}

// Puts the loop's start (-1) or its end (1) at the cursor, or removes the loop (0).
static void change_loop(AssetPane *pane, int end) {
    Effect effect = begin_change(pane);
    EnvelopeShape *shape = &effect.envelopes[pane->effects.envelope];
    int step = pane->effects.step;
    if (end < 0) set_loop(shape, step, max_int(step, shape->loop_start + shape->loop_size - 1));
    if (end > 0) set_loop(shape, min_int(step, shape->loop_start), step);
    if (end == 0) shape->loop_start = shape->loop_size = 0;
    end_change(pane, &effect);
}

static void clear(AssetPane *pane, int unused) {
    (void)unused;
    if (!may_overwrite(pane)) return;
    effect_clear(pane_ram(pane), pane->focus.effect);
    sound_name_set(pane_ram(pane), EFFECT_NAME, pane->focus.effect, "");
}

static void copy(AssetPane *pane, int also_clears) {
    pane->clipboard.effect = effect_read(pane_view(pane), pane->focus.effect);
    pane->clipboard.has_effect = true;
    if (also_clears) clear(pane, 0);
}

static void paste(AssetPane *pane, int unused) {
    (void)unused;
    if (pane->clipboard.has_effect && may_overwrite(pane))
        end_change(pane, &pane->clipboard.effect);
}

static const Command COMMANDS[] = {
    {"Play", play, 0, KEY_SPACE},
    {"Effect", change_effect, -1, KEY_PAGEUP},
    {"Effect", change_effect, 1, KEY_PAGEDOWN},
    {"Note", change_note, -1, WITH_SHIFT | KEY_DOWN},
    {"Note", change_note, 1, WITH_SHIFT | KEY_UP},
    {"Speed", change_speed, -1, WITH_SHIFT | KEY_LEFT},
    {"Speed", change_speed, 1, WITH_SHIFT | KEY_RIGHT},
    {"Octave", piano_change_octave, -1, KEY_MINUS},
    {"Octave", piano_change_octave, 1, KEY_EQUALS},
    {"Left", toggle_side, 0, KEY_9},
    {"Right", toggle_side, 1, KEY_0},
    {"Chord down", toggle_scale, CHORD_ENVELOPE, KEY_K},
    {"Wide pitch", toggle_scale, PITCH_ENVELOPE, KEY_P},
    {"Coin", use_preset, PRESET_COIN, WITH_CTRL | KEY_1},
    {"Jump", use_preset, PRESET_JUMP, WITH_CTRL | KEY_2},
    {"Hit", use_preset, PRESET_HIT, WITH_CTRL | KEY_3},
    {"Explosion", use_preset, PRESET_EXPLOSION, WITH_CTRL | KEY_4},
    {"Engine", use_preset, PRESET_ENGINE, WITH_CTRL | KEY_5},
    INSTRUMENT_COMMANDS(use_preset),
    {"Rename", rename_effect, 0, WITH_CTRL | KEY_N},
    {"Square", shape_waveform, SHAPE_SQUARE, 0},
    {"Pulse", shape_waveform, SHAPE_PULSE, 0},
    {"Triangle", shape_waveform, SHAPE_TRIANGLE, 0},
    {"Saw", shape_waveform, SHAPE_SAW, 0},
    {"Sine", shape_waveform, SHAPE_SINE, 0},
    {"Noise", shape_waveform, SHAPE_NOISE, 0},
    {"Envelope", next_envelope, -1, WITH_SHIFT | KEY_TAB},
    {"Envelope", next_envelope, 1, KEY_TAB},
    {"Step", move_cursor, -1, KEY_LEFT},
    {"Step", move_cursor, 1, KEY_RIGHT},
    {"Level", change_level, -1, KEY_DOWN},
    {"Level", change_level, 1, KEY_UP},
    {"Loop", change_loop, -1, KEY_LEFTBRACKET},
    {"Loop", change_loop, 1, KEY_RIGHTBRACKET},
    {"No loop", change_loop, 0, KEY_L},
    {"Clear", clear, 0, KEY_DELETE},
    {0},
};

static void open_editor(AssetPane *pane) {
    pane->effects.envelope = VOLUME_ENVELOPE;
}

// ---- The pointer

// Sets the heights that the pointer has passed over, and returns the columns that they are in.
static Rect drag_heights(EffectEditor *editor, const UiEvent *event, int columns, int *heights) {
    Point to = {column_at(event, columns),
                clamp_int(LEVELS - 1 - event->at.y * LEVELS / event->box.h, 0, LEVELS - 1)};
    Point from = event->kind == UI_PRESS ? to : editor->dragged_from;
    editor->dragged_from = to;
    Rect passed = {min_int(from.x, to.x), 0, abs(to.x - from.x) + 1, 0};
    for (int x = passed.x; x < passed.x + passed.w; x++) {
        double share = from.x == to.x ? 1 : (double)(x - from.x) / (to.x - from.x);
        heights[x] = from.y + (int)lround(share * (to.y - from.y));
    }
    return passed;
}

// With the right button, all later steps follow.
static void on_envelope(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    EffectEditor *editor = &pane->effects;
    Effect effect = begin_change(pane);
    Envelope envelope = editor->envelope = (Envelope)event->value;
    EnvelopeShape *shape = &effect.envelopes[envelope];
    int heights[EFFECT_STEPS];
    Rect passed = drag_heights(editor, event, EFFECT_STEPS, heights);
    for (int step = passed.x; step < passed.x + passed.w; step++)
        shape->levels[step] = level_at(envelope, shape, heights[step]);
    editor->step = editor->dragged_from.x;
    for (int step = editor->step; event->button == POINTER_SECONDARY && step < EFFECT_STEPS; step++)
        shape->levels[step] = shape->levels[editor->step];
    if (envelope == WAVE_ENVELOPE) editor->waveform = shape->levels[editor->step];
    end_change(pane, &effect);
}

// A drag makes a loop, and a click removes it.
static void on_loop(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    EffectEditor *editor = &pane->effects;
    editor->envelope = (Envelope)event->value;
    editor->step = column_at(event, EFFECT_STEPS);
    if (event->kind == UI_PRESS) editor->dragged_from.x = editor->step;
    if (editor->step == editor->dragged_from.x) {
        change_loop(pane, 0);
        return;
    }
    Effect effect = begin_change(pane);
    set_loop(&effect.envelopes[editor->envelope], editor->dragged_from.x, editor->step);
    end_change(pane, &effect);
}

static void on_waveform(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    int heights[WAVEFORM_STEPS];
    Rect passed = drag_heights(&pane->effects, event, WAVEFORM_STEPS, heights);
    uint8_t *levels = pane_ram(pane) + RAM_WAVEFORMS + pane->effects.waveform * WAVEFORM_BYTES;
    for (int step = passed.x; step < passed.x + passed.w; step++)
        nibble_set(levels, step, heights[step]);
}

// A double click makes the effect play it throughout.
static void on_choose_waveform(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    pane->effects.waveform = event->value;
    if (event->clicks < 2) return;
    Effect effect = begin_change(pane);
    for (int step = 0; step < EFFECT_STEPS; step++)
        effect.envelopes[WAVE_ENVELOPE].levels[step] = event->value;
    end_change(pane, &effect);
}

static void on_choose_effect(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    choose_effect(pane, event->value);
    play_note(pane, ITS_OWN);
}

// ---- Drawing

// One of some equal columns of a box, between two heights of 0 to 15.
static Rect bar_in(Rect box, int column, int columns, int low, int high) {
    int left = column * box.w / columns;
    int top = (LEVELS - 1 - high) * box.h / LEVELS;
    return (Rect){box.x + left, box.y + top, (column + 1) * box.w / columns - left - 1,
                  (LEVELS - low) * box.h / LEVELS - top};
}

static void draw_list(const AssetPane *pane, Ui *ui, Rect *box) {
    int columns = is_narrow(*box) ? 16 : 32;
    Rect list = cut_top(box, EFFECT_COUNT / columns * LIST_ROW_H + 4);
    for (int id = 0; id < EFFECT_COUNT; id++) {
        Rect cell = bar_in(list, id % columns, columns, 0, 0);
        cell.y = list.y + id / columns * LIST_ROW_H;
        cell.h = LIST_ROW_H - 1;
        bool is_chosen = id == pane->focus.effect;
        bool is_defined = effect_is_defined(pane_view(pane), id);
        Color idle = is_defined ? RAISED : DEEP;
        Color ink = is_defined ? INK : FAINT;
        ui_box(ui, cell, is_chosen ? ACCENT : idle);
        ui_centred_label(ui, cell, temp_text("%d", id), is_chosen ? DEEP : ink, MONO);
        ui_region(ui, cell, temp_text("effect %d", id), UI_PRESS,
                  (UiCallback){on_choose_effect, id});
    }
}

static void draw_envelope_heading(const AssetPane *pane, Ui *ui, Rect row, Envelope envelope,
                                  const EnvelopeShape *shape) {
    static const char *const MEANINGS[ENVELOPES] = {"which waveform plays", "how loud",
                                                    "semitones from the note", "Hz from the note"};
    int step = pane->effects.step;
    if (envelope == pane->effects.envelope) {
        const char *value = temp_text("step %d: %d", step, shape->levels[step] * shape->scale);
        ui_label_at_right(ui, &row, value, INK, NORMAL);
    }
    ui_label(ui, cut_left(&row, 8 * CELL_W), ENVELOPE_NAMES[envelope], COLORS[envelope], STRONG);
    ui_label(ui, row, MEANINGS[envelope], DIM, NORMAL);
}

// Steps behind a loop are never reached, and so are faint.
static void draw_envelope(const AssetPane *pane, Ui *ui, Rect box, Envelope envelope,
                          const EnvelopeShape *shape) {
    draw_envelope_heading(pane, ui, cut_top(&box, LABEL_H), envelope, shape);
    Rect loop = cut_bottom(&box, LOOP_H);
    bool is_defined = effect_is_defined(pane_view(pane), pane->focus.effect);
    int rest = height_of(envelope, shape, 0);
    ui_box(ui, box, DEEP);
    ui_box(ui, loop, ui_hovers(ui, loop) ? RAISED : PANEL);
    if (!shape->loop_size) ui_label(ui, inset(loop, 3, 0), "drag here to loop", FAINT, NORMAL);
    for (int step = 0; step < EFFECT_STEPS; step++) {
        int height = height_of(envelope, shape, shape->levels[step]);
        bool is_in_loop = step >= shape->loop_start && step < shape->loop_start + shape->loop_size;
        bool is_reached = !shape->loop_size || step < envelope_length(shape);
        Rect column = bar_in(box, step, EFFECT_STEPS, 0, LEVELS - 1);
        if (step == preview_step(&pane->preview, envelope)) ui_box(ui, column, RAISED);
        if (is_in_loop)
            ui_box(ui, (Rect){column.x, loop.y + 2, column.w + 1, loop.h - 4}, COLORS[envelope]);
        if (envelope == pane->effects.envelope && step == pane->effects.step)
            ui_frame(ui, column, 1, FAINT);
        if (step % 5 == 0 && step > 0) ui_box(ui, (Rect){column.x - 1, box.y, 1, box.h}, PANEL);
        if (!is_defined) continue;
        Rect stem = bar_in(box, step, EFFECT_STEPS, min_int(rest, height), max_int(rest, height));
        if (envelope != WAVE_ENVELOPE && is_reached) ui_box(ui, stem, faded(COLORS[envelope], 180));
        ui_box(ui, bar_in(box, step, EFFECT_STEPS, height, height),
               is_reached ? COLORS[envelope] : RAISED);
    }
    if (!is_defined && envelope == VOLUME_ENVELOPE)
        ui_label(ui, inset(box, 4 * GAP, 0), "Empty. Draw here, or start from one of those above.",
                 DIM, NORMAL);
    ui_region(ui, box, ENVELOPE_NAMES[envelope], UI_PRESS | UI_DRAG,
              (UiCallback){on_envelope, (int)envelope});
    ui_region(ui, loop, temp_text("%s loop", ENVELOPE_NAMES[envelope]), UI_PRESS | UI_DRAG,
              (UiCallback){on_loop, (int)envelope});
}

static void draw_waveform(const AssetPane *pane, Ui *ui, Rect box, int id, Color color) {
    const uint8_t *levels = pane_view(pane) + RAM_WAVEFORMS + id * WAVEFORM_BYTES;
    if (bytes_are_zero(levels, WAVEFORM_BYTES)) {
        ui_centred_label(ui, box, "noise", FAINT, NORMAL);
        return;
    }
    for (int step = 0; step < WAVEFORM_STEPS; step++) {
        int level = nibble_get(levels, step);
        int before = nibble_get(levels, max_int(step - 1, 0));
        Rect flat = bar_in(box, step, WAVEFORM_STEPS, level, level);
        Rect rise =
            bar_in(box, step, WAVEFORM_STEPS, min_int(level, before), max_int(level, before));
        ui_box(ui, (Rect){flat.x, flat.y, flat.w + 1, flat.h}, color);
        ui_box(ui, (Rect){rise.x, rise.y, 1, rise.h}, color);
    }
}

static void draw_waveforms(const AssetPane *pane, Ui *ui, Rect *column) {
    enum { WAVEFORM_H = 144, THUMB_H = 34 };
    int chosen = pane->effects.waveform;
    ui_label(ui, cut_top(column, LABEL_H), temp_text("waveform %d", chosen), AQUA, STRONG);
    Rect box = cut_top(column, WAVEFORM_H);
    ui_box(ui, box, DEEP);
    draw_waveform(pane, ui, box, chosen, AQUA);
    ui_region(ui, box, "waveform", UI_PRESS | UI_DRAG, (UiCallback){on_waveform, 0});
    cut_top(column, 2);
    Toolbar bar = toolbar_begin(pane, ui, column);
    toolbar_buttons(&bar, shape_waveform, 0);

    cut_top(column, 2);
    Rect list = cut_top(column, 4 * THUMB_H);
    for (int id = 0; id < WAVEFORM_COUNT; id++) {
        Rect thumb = {list.x + id % 4 * (list.w / 4), list.y + id / 4 * THUMB_H, list.w / 4 - 2,
                      THUMB_H - 2};
        ui_box(ui, thumb, DEEP);
        if (id == chosen) ui_frame(ui, thumb, 1, ACCENT);
        ui_region(ui, thumb, temp_text("waveform %d", id), UI_PRESS,
                  (UiCallback){on_choose_waveform, id});
        ui_centred_label(ui, cut_left(&thumb, 3 * CELL_W), temp_text("%d", id), DIM, MONO);
        draw_waveform(pane, ui, inset(thumb, 4, 6), id, AQUA);
    }
}

static void draw_toolbars(const AssetPane *pane, Ui *ui, Rect *box, const Effect *effect) {
    Toolbar bar = toolbar_begin(pane, ui, box);
    int track = track_playing(pane_view(pane), pane->focus.effect);
    const char *title = temp_text("Effect %s", pane_named(pane, EFFECT_NAME, pane->focus.effect));
    ui_label(ui, cut_left(&bar.row, text_width(ui, title, STRONG) + MARGIN), title, ACCENT, STRONG);
    toolbar_buttons(&bar, rename_effect, 0);
    if (track >= 0) toolbar_label(&bar, temp_text("Track %d plays it.", track));
    bar = toolbar_begin(pane, ui, box);
    bar.hides_keys = box->w < 1000;
    toolbar_label(&bar, "Start from");
    toolbar_buttons(&bar, use_preset, 0);
    bar = toolbar_begin(pane, ui, box);
    toolbar_buttons(&bar, play, preview_plays_effect(&pane->preview));
    toolbar_gap(&bar);
    toolbar_stepper(&bar, change_note, temp_text("%3s", note_name(effect->note)));
    toolbar_stepper(&bar, change_speed, temp_text("%2d", effect->speed));
    toolbar_buttons(&bar, toggle_side,
                    (effect->is_muted[0] ? 0 : 1) | (effect->is_muted[1] ? 0 : 2));
    toolbar_gap(&bar);
    toolbar_buttons(&bar, toggle_scale,
                    (effect->envelopes[CHORD_ENVELOPE].scale < 0 ? 1 : 0) |
                        (effect->envelopes[PITCH_ENVELOPE].scale > 1 ? 2 : 0));
    toolbar_buttons(&bar, clear, 0);
}

static void draw(const AssetPane *pane, Ui *ui, Rect box) {
    Effect effect = effect_read(pane_view(pane), pane->focus.effect);
    cut_top(&box, 4);
    draw_list(pane, ui, &box);
    draw_toolbars(pane, ui, &box, &effect);
    Rect column = cut_side_column(&box, SIDE_W, SIDE_H);
    cut_right(&box, MARGIN);
    int height = box.h / ENVELOPES;
    for (int i = 0; i < ENVELOPES && box.w > 0; i++)
        draw_envelope(pane, ui, cut_top(&box, height), ORDER[i], &effect.envelopes[ORDER[i]]);

    draw_waveforms(pane, ui, &column);
    cut_top(&column, MARGIN);
    Toolbar bar = toolbar_begin(pane, ui, &column);
    toolbar_stepper(&bar, piano_change_octave, temp_text("%d", pane->octave));
    cut_top(&column, GAP);
    piano_draw(pane, ui, cut_top(&column, PIANO_H));
}

static const KeyHint HINTS[] = {
    {"A preset twice", "vary it"},
    {"Right drag", "draw to the end"},
    {"Double click", "use a waveform"},
    {"Page Up, Down", "effect"},
    {"- =", "octave"},
    {"Delete", "clear"},
    {"Tab", "envelope"},
    {"Arrows", "step, level"},
    {"[ ]", "loop from, to"},
    {"L", "no loop"},
    {"Shift+arrows", "note, speed"},
    {0},
};

const AssetEditor EFFECT_EDITOR = {.narrow_height = 1200,
                                   .commands = COMMANDS,
                                   .hints = HINTS,
                                   .open = open_editor,
                                   .update = update,
                                   .draw = draw,
                                   .copy = copy,
                                   .paste = paste,
                                   .play_note = play_note};
