#include "desktop/screens/inspector/inspector.h"

#include "studio/playback/slider.h"

enum { ROW_H = 20, CONTROL_ROW_H = BUTTON_H + 4, MARGIN = 8, WIDE = 700, MAX_NAME = 14 };

// ---- What the keys and the pointer do

static Settings *settings_of(const Shell *shell) {
    return &session_machine(shell->session)->settings;
}

// The place of the first tweak from a place on, round the list; -1 if there is none.
static int tweak_from(const Settings *settings, int place) {
    for (int i = 0; i < settings->count; i++) {
        if (settings->items[(place + i) % settings->count].is_tweak)
            return (place + i) % settings->count;
    }
    return -1;
}

static void run_tweak_action(Shell *shell, Action action) {
    Session *session = shell->session;
    Settings *settings = settings_of(shell);
    int place = tweak_from(settings, session->chosen_tweak);
    if (place < 0) return;
    Setting *setting = &settings->items[place];
    if (action == DO_NEXT_TWEAK) {
        session->chosen_tweak = tweak_from(settings, place + 1);
        int row = 0;
        for (int i = 0; i < session->chosen_tweak; i++) row += settings->items[i].is_tweak;
        ui_scroll_to(&shell->ui, "tweaks", row * ROW_H, (row + 1) * ROW_H);
    } else if (action == DO_TWEAK_RESET) {
        playback_tweak(session->playback, setting, setting->default_value);
    } else {
        playback_tweak(session->playback, setting,
                       slider_value_beside(setting, action == DO_TWEAK_UP ? 1 : -1));
    }
}

void inspector_run_action(Shell *shell, Action action) {
    Playback *playback = shell->session->playback;
    int frame = playback_frame(playback);
    switch (action) {
    case DO_PAUSE: playback->paused = !playback->paused; break;
    case DO_SLOW: playback->slow = !playback->slow; break;
    case DO_FRAME_BACK: playback_seek(playback, frame - 1); break;
    case DO_FRAME_FORWARD: session_step_forward(shell->session); break;
    case DO_JUMP_BACK: playback_seek(playback, frame - FRAMES_PER_SECOND); break;
    case DO_JUMP_FORWARD: playback_seek(playback, frame + FRAMES_PER_SECOND); break;
    case DO_CALL_BACK: playback_step_call(playback, -1); break;
    case DO_CALL_FORWARD: playback_step_call(playback, 1); break;
    default: run_tweak_action(shell, action);
    }
}

static void on_scrub(void *context, const UiEvent *event) {
    Shell *shell = context;
    Playback *playback = shell->session->playback;
    playback_seek(playback, (int)lroundf(event->share * (float)playback_length(playback)));
}

static void on_choose_tweak(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell->session->chosen_tweak = event->value;
}

static void on_slide(void *context, const UiEvent *event) {
    Shell *shell = context;
    Setting *setting = &settings_of(shell)->items[event->value];
    on_choose_tweak(shell, event);
    playback_tweak(shell->session->playback, setting, slider_value(setting, event->share));
}

static void on_reset(void *context, const UiEvent *event) {
    Shell *shell = context;
    on_choose_tweak(shell, event);
    run_tweak_action(shell, DO_TWEAK_RESET);
}

// ---- Time

static void add_button(const Shell *shell, Ui *ui, Rect *row, Action action, const char *label,
                       bool shows_key) {
    const Playback *playback = shell->session->playback;
    Button button = action_button(shell, action, label, shows_key);
    button.is_on =
        (action == DO_PAUSE && playback->paused) || (action == DO_SLOW && playback->slow);
    ui_button(ui, row, button);
}

static void draw_transport(const Shell *shell, Ui *ui, Rect *box) {
    const Playback *playback = shell->session->playback;
    Rect row = cut_top(box, CONTROL_ROW_H);
    bool keys = box->w >= 560;
    add_button(shell, ui, &row, DO_PAUSE, playback->paused ? "Play" : "Pause", keys);
    add_button(shell, ui, &row, DO_FRAME_BACK, ICON_LEFT " Frame", keys);
    add_button(shell, ui, &row, DO_FRAME_FORWARD, "Frame " ICON_RIGHT, keys);
    add_button(shell, ui, &row, DO_SLOW, "Slow", keys);
    cut_left(&row, GAP);
    add_button(shell, ui, &row, DO_CALL_BACK, ICON_LEFT " Call", keys);
    add_button(shell, ui, &row, DO_CALL_FORWARD, "Call " ICON_RIGHT, keys);
    cut_left(&row, GAP);
    if (playback->probing) {
        ui_label(ui, row, temp_text("call %d of %d", playback->probe.call, playback->probe.count),
                 ACCENT, NORMAL);
    } else if (playback->paused && row.w > 16 * CELL_W) {
        ui_label(ui, row, "or click a pixel", DIM, NORMAL);
    }
}

static void draw_scrubber(const Shell *shell, Ui *ui, Rect *box) {
    const Playback *playback = shell->session->playback;
    Rect row = cut_top(box, CONTROL_ROW_H);
    int length = playback_length(playback);
    add_button(shell, ui, &row, DO_JUMP_BACK, "-1 s", box->w >= WIDE);
    add_button(shell, ui, &row, DO_JUMP_FORWARD, "+1 s", box->w >= WIDE);
    Rect label = cut_right(&row, 13 * CELL_W);
    const char *text = temp_text("%d/%d", playback_frame(playback), length);
    ui_label_at_right(ui, &label, text, INK, MONO);
    ui_slider(ui, inset(row, 2, 0), "time",
              (float)playback_frame(playback) / (float)max_int(length, 1), SKY,
              (UiCallback){on_scrub, 0});
}

// ---- Watches

// The whole run across the box: for each column of pixels, a bar over the values that fall in it.
static void draw_curve(Ui *ui, Rect box, const Plot *plot, int column, int length, Vec2 range,
                       Color color) {
    double extent = (double)range.y - range.x;
    for (int x = 0; plot && x < box.w; x++) {
        int first = (int)((int64_t)length * x / box.w >> plot->halvings);
        int last = (int)((int64_t)length * (x + 1) / box.w >> plot->halvings);
        int top = box.h;
        int bottom = -1;
        for (int row = first; row <= last && row < plot->rows; row++) {
            float value = plot->values[row][column];
            if (!isfinite(value)) continue;
            int y = (int)((extent > 0 ? (range.y - (double)value) / extent : 0.5) * (box.h - 1));
            top = min_int(top, y);
            bottom = max_int(bottom, y);
        }
        ui_box(ui, (Rect){box.x + x, box.y + top, 1, bottom - top + 1}, color);
    }
}

static const char *watch_text(const Watch *watch) {
    if (!watch->is_set) return "";
    if (fabs(watch->value) < 1e3) return temp_text("%.3f", watch->value);
    return temp_text(fabs(watch->value) < 1e7 ? "%.7g" : "%.2g", watch->value);
}

static void draw_watch(const Playback *playback, Ui *ui, Rect row, int column, int name_columns) {
    const Timeline *timeline = playback->timeline;
    const Watch *watch = &timeline->machine.watches.items[column];
    ui_label(ui, cut_left(&row, (name_columns + 1) * CELL_W), watch->name, DIM, MONO);
    Rect number = cut_left(&row, 9 * CELL_W);
    const char *text = watch_text(watch);
    cut_right(&number, CELL_W);
    ui_label_at_right(ui, &number, text, INK, MONO);

    Rect box = inset(row, 0, 1);
    int length = max_int(1, playback_length(playback));
    Vec2 range = {INFINITY, -INFINITY};
    plot_widen(&timeline->plot, column, &range);
    plot_widen(playback->old_plot, column, &range);
    ui_box(ui, box, DEEP);
    draw_curve(ui, inset(box, 0, 1), playback->old_plot, column, length, range, DIM);
    draw_curve(ui, inset(box, 0, 1), &timeline->plot, column, length, range,
               playback->old_plot ? ACCENT : AQUA);
    int now = (int)((int64_t)(box.w - 1) * timeline_frame(timeline) / length);
    if (box.w > 0) ui_box(ui, (Rect){box.x + now, box.y, 1, box.h}, SKY);
}

static void draw_watches(const Playback *playback, Ui *ui, Rect box) {
    const Watches *watches = &playback->timeline->machine.watches;
    int count = watches->count;
    int name_columns = 1;
    for (int i = 0; i < count; i++)
        name_columns = clamp_int(character_count(watches->items[i].name), name_columns, MAX_NAME);
    ui_label(ui, cut_top(&box, CONTROL_ROW_H), count ? "Watches" : "This cart watches nothing.",
             count ? AQUA : FAINT, count ? STRONG : NORMAL);
    int height = clamp_int(box.h / max_int(count, 1), LINE_H, 2 * ROW_H);
    Rect unclipped = ui_clip(ui, box);
    int offset = ui_scroll(ui, "watches", box, count * height);
    for (int i = 0; i < count; i++) {
        Rect row = {box.x, box.y + i * height - offset, box.w - 2 * BAR_W, height};
        if (rects_overlap(row, box)) draw_watch(playback, ui, row, i, name_columns);
    }
    ui_unclip(ui, unclipped);
}

// ---- Tweaks

static void draw_tweak(const Shell *shell, Ui *ui, Rect row, int place, int name_columns) {
    const Settings *settings = settings_of(shell);
    const Setting *setting = &settings->items[place];
    bool is_chosen = place == tweak_from(settings, shell->session->chosen_tweak);
    bool is_changed = setting->value != setting->default_value;
    Rect name = cut_left(&row, (name_columns + 2) * CELL_W + 4);
    Rect reset = cut_right(&row, row.w > 170 ? 6 * CELL_W : 0);
    Rect number = cut_right(&row, 8 * CELL_W);
    cut_left(&number, GAP);
    ui_label(ui, name, temp_text("%s %s", is_chosen ? ICON_RIGHT : " ", setting->name),
             is_chosen ? INK : DIM, MONO);
    ui_region(ui, name, "", UI_PRESS, (UiCallback){on_choose_tweak, place});
    ui_label(ui, number, temp_text(fabsf(setting->value) < 1 ? "%.4g" : "%.5g", setting->value),
             is_changed ? ACCENT : INK, MONO);
    if (is_changed) {
        ui_label(ui, reset, "reset", ui_hovers(ui, reset) ? INK : DIM, NORMAL);
        ui_region(ui, reset, temp_text("reset %s", setting->name), UI_PRESS,
                  (UiCallback){on_reset, place});
    }
    ui_slider(ui, row, setting->name, slider_share(setting), is_changed ? ACCENT : FAINT,
              (UiCallback){on_slide, place});
}

static void draw_tweaks(const Shell *shell, Ui *ui, Rect box) {
    const Settings *settings = settings_of(shell);
    int count = 0;
    int name_columns = 1;
    for (int i = 0; i < settings->count; i++) {
        count += settings->items[i].is_tweak;
        if (settings->items[i].is_tweak)
            name_columns = max_int(name_columns, character_count(settings->items[i].name));
    }
    name_columns = min_int(name_columns, clamp_int(box.w / CELL_W - 16, 4, MAX_NAME));
    Rect heading = cut_top(&box, CONTROL_ROW_H);
    bool keys = box.w >= 340;
    ui_label(ui, cut_left(&heading, 8 * CELL_W), "Tweaks", ACCENT, STRONG);
    add_button(shell, ui, &heading, DO_NEXT_TWEAK, ICON_DOWN, keys);
    add_button(shell, ui, &heading, DO_TWEAK_DOWN, ICON_LEFT, keys);
    add_button(shell, ui, &heading, DO_TWEAK_UP, ICON_RIGHT, keys);
    add_button(shell, ui, &heading, DO_TWEAK_RESET, "Reset", keys);

    int height = clamp_int(box.h / max_int(count, 1), LINE_H, ROW_H);
    Rect unclipped = ui_clip(ui, box);
    Rect row = {box.x, box.y - ui_scroll(ui, "tweaks", box, count * height), box.w - 2 * BAR_W,
                height};
    for (int i = 0; i < settings->count; i++) {
        if (!settings->items[i].is_tweak) continue;
        draw_tweak(shell, ui, row, i, name_columns);
        row.y += height;
    }
    ui_unclip(ui, unclipped);
}

void inspector_draw(const Shell *shell, Ui *ui, Rect box) {
    Rect unclipped = ui_clip(ui, box);
    box = inset(box, MARGIN, 3);
    draw_transport(shell, ui, &box);
    draw_scrubber(shell, ui, &box);
    bool has_tweaks = tweak_from(settings_of(shell), 0) >= 0;
    Rect watches = box;
    if (has_tweaks)
        watches = box.h > box.w / 2 ? cut_top(&box, box.h / 2) : cut_left(&box, box.w / 2 - GAP);
    if (watches.h >= CONTROL_ROW_H) draw_watches(shell->session->playback, ui, watches);
    if (has_tweaks && box.h >= CONTROL_ROW_H) draw_tweaks(shell, ui, box);
    ui_unclip(ui, unclipped);
}
