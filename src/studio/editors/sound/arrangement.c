#include "studio/editors/sound/arrangement.h"

#include "studio/editors/sound/piano_roll.h"
#include "studio/editors/toolbar.h"

enum { SLOT_H = 17, CHANNEL_W = 112, MUTE_W = 40 };

void arrangement_choose_frame(AssetPane *pane, int frame) {
    bool is_other = frame != pane->focus.frame;
    pane->focus.frame = frame;
    if (is_other && preview_plays_music(&pane->preview))
        preview_music(&pane->preview, pane_view(pane), pane->focus.track, frame, 0);
}

// The value is the frame times the number of channels, plus the channel.
static void on_slot(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    arrangement_choose_frame(pane, event->value / CHANNEL_COUNT);
    pane->focus.channel = event->value % CHANNEL_COUNT;
}

static void on_mute(void *context, const UiEvent *event) {
    pane_touched(context, event)->preview.is_muted[event->value] ^= true;
}

static void draw_channel(const AssetPane *pane, Ui *ui, Rect box, int channel) {
    bool is_muted = pane->preview.is_muted[channel];
    Rect mute = inset(cut_right(&box, MUTE_W), 2, 1);
    ui_rounded(ui, mute, is_muted ? BAD : RAISED);
    ui_centred_label(ui, mute, "mute", is_muted ? DEEP : DIM, NORMAL);
    ui_region(ui, mute, temp_text("mute %d", channel), UI_PRESS, (UiCallback){on_mute, channel});
    ui_label(ui, box, temp_text("Channel %d", channel), CHANNEL_COLORS[channel], NORMAL);
    ui_region(ui, box, temp_text("channel %d", channel), UI_PRESS,
              (UiCallback){on_slot, pane->focus.frame * CHANNEL_COUNT + channel});
}

// The track ends at its first empty frame, so those behind that are faint.
static void draw_slots(const AssetPane *pane, Ui *ui, Rect box, int frame, bool is_reached) {
    MusicTrack track = chosen_track(pane);
    bool is_chosen = frame == pane->focus.frame;
    bool is_playing = preview_plays_music(&pane->preview) && frame == preview_frame(&pane->preview);
    ui_centred_label(ui, cut_top(&box, SLOT_H),
                     temp_text("%s%d", is_playing ? ICON_RIGHT : "", frame),
                     is_chosen ? ACCENT : FAINT, MONO);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Rect slot = inset(cut_top(&box, SLOT_H), 1, 1);
        int pattern = track.patterns[frame][channel];
        Color color = CHANNEL_COLORS[channel];
        bool is_heard = is_reached && !pane->preview.is_muted[channel];
        ui_box(ui, slot, pattern ? faded(color, is_heard ? 190 : 235) : DEEP);
        if (pattern)
            ui_centred_label(ui, slot, temp_text("%d", pattern), is_heard ? color : FAINT, MONO);
        if (!pattern) ui_centred_label(ui, slot, "-", RAISED, MONO);
        if (is_chosen && channel == pane->focus.channel) ui_frame(ui, inset(slot, -1, -1), 1, INK);
        ui_region(ui, slot, temp_text("frame %d channel %d", frame, channel), UI_PRESS,
                  (UiCallback){on_slot, frame * CHANNEL_COUNT + channel});
    }
}

void arrangement_draw(const AssetPane *pane, Ui *ui, Rect *box) {
    Rect table = cut_top(box, (CHANNEL_COUNT + 1) * SLOT_H + 2);
    Rect channels = cut_left(&table, CHANNEL_W);
    ui_label(ui, cut_top(&channels, SLOT_H), "Frame", FAINT, NORMAL);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        draw_channel(pane, ui, cut_top(&channels, SLOT_H), channel);
    MusicTrack track = chosen_track(pane);
    int width = table.w / TRACK_FRAMES;
    bool is_reached = true;
    for (int frame = 0; frame < TRACK_FRAMES; frame++) {
        draw_slots(pane, ui, cut_left(&table, width), frame, is_reached);
        is_reached &= frame == 0 || !frame_is_empty(&track, frame);
    }
}
