#include "desktop/screens/inspector/inspector.h"

#include "desktop/screens/inspector/plots.h"
#include "desktop/screens/inspector/state_panel.h"
#include "studio/playback/slider.h"
#include "studio/storage/notice.h"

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
    } else if (action == DO_TWEAK_WRITE) {
        LoadError error;
        if (!session_write_tweak(session, setting, &error)) notify("%s", error.message);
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
    case DO_LOOP: playback_mark_loop(playback); break;
    case DO_FROM_HERE:
        playback->changes_from_here = !playback->changes_from_here;
        notify(playback->changes_from_here
                   ? "A change of code, art or a slider now goes on from here."
                   : "A change of code, art or a slider now replays the whole run.");
        break;
    default: run_tweak_action(shell, action);
    }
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

static void act_on_tweak(Shell *shell, const UiEvent *event, Action action) {
    on_choose_tweak(shell, event);
    run_tweak_action(shell, action);
}

static void on_reset(void *context, const UiEvent *event) {
    act_on_tweak(context, event, DO_TWEAK_RESET);
}

static void on_write(void *context, const UiEvent *event) {
    act_on_tweak(context, event, DO_TWEAK_WRITE);
}

static void on_panel(void *context, const UiEvent *event) {
    Shell *shell = context;
    shell->panel = (Panel)event->value;
}

// ---- Time

static void add_button(const Shell *shell, Ui *ui, Rect *row, Action action, const char *label,
                       bool shows_key) {
    const Playback *playback = shell->session->playback;
    Button button = action_button(shell, action, label, shows_key);
    button.is_on = (action == DO_PAUSE && playback->paused) ||
                   (action == DO_SLOW && playback->slow) ||
                   (action == DO_LOOP && playback->loop_first);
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

// Marks the frames between two on the time bar.
static void draw_span(Ui *ui, Rect bar, int one, int other, int length, Color color) {
    bar = inset(bar, 2, 0);
    int left = (int)((int64_t)bar.w * min_int(one, other) / max_int(length, 1));
    int right = (int)((int64_t)bar.w * max_int(one, other) / max_int(length, 1));
    if (one || other)
        ui_box(ui, (Rect){bar.x + left, bar.y, max_int(right - left, 2), bar.h}, color);
}

static void draw_scrubber(const Shell *shell, Ui *ui, Rect *box) {
    const Playback *playback = shell->session->playback;
    Rect row = cut_top(box, CONTROL_ROW_H);
    int length = playback_length(playback);
    add_button(shell, ui, &row, DO_JUMP_BACK, "-1 s", box->w >= WIDE);
    add_button(shell, ui, &row, DO_JUMP_FORWARD, "+1 s", box->w >= WIDE);
    const char *loop = playback->loop_first ? "Loop to here" : "Loop";
    add_button(shell, ui, &row, DO_LOOP, playback_is_looping(playback) ? "End loop" : loop,
               box->w >= WIDE);
    if (box->w >= 400) {
        const char *mode = playback->changes_from_here ? "From here" : "Replay all";
        ui_button_at_right(ui, &row, action_button(shell, DO_FROM_HERE, mode, box->w >= WIDE));
        cut_right(&row, GAP);
    }
    Rect label = cut_right(&row, (2 * character_count(temp_text("%d", length)) + 3) * CELL_W);
    const char *text = temp_text("%d/%d", playback_frame(playback), length);
    ui_label_at_right(ui, &label, text, INK, MONO);
    ui_slider(ui, inset(row, 2, 0), "time",
              (float)playback_frame(playback) / (float)max_int(length, 1), SKY,
              (UiCallback){on_scrub, 0});
    draw_span(ui, inset(row, 0, row.h / 2 - 2), 0, playback->timeline->start_frame, length, FAINT);
    if (playback->loop_first) {
        int last = playback_is_looping(playback) ? playback->loop_last : playback_frame(playback);
        draw_span(ui, cut_bottom(&row, 3), playback->loop_first, last, length, ACCENT);
    }
}

// ---- Tweaks

static void draw_tweak(const Shell *shell, Ui *ui, Rect row, int place, int name_columns) {
    const Settings *settings = settings_of(shell);
    const Setting *setting = &settings->items[place];
    bool is_chosen = place == tweak_from(settings, shell->session->chosen_tweak);
    bool is_changed = setting->value != setting->default_value;
    Rect name = cut_left(&row, (name_columns + 2) * CELL_W + 4);
    bool can_write = program_is_editable(shell->session->program);
    Rect write = cut_right(&row, can_write && row.w > 130 ? 5 * CELL_W : 0);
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
        ui_label(ui, write, "keep", ui_hovers(ui, write) ? INK : SKY, NORMAL);
        ui_region(ui, write, temp_text("keep %s", setting->name), UI_PRESS,
                  (UiCallback){on_write, place});
    }
    ui_slider(ui, row, setting->name, slider_share(setting), is_changed ? ACCENT : FAINT,
              (UiCallback){on_slide, place});
}

static int count_tweaks(const Settings *settings) {
    int count = 0;
    for (int i = 0; i < settings->count; i++) count += settings->items[i].is_tweak;
    return count;
}

static void draw_tweaks(const Shell *shell, Ui *ui, Rect box) {
    const Settings *settings = settings_of(shell);
    int count = count_tweaks(settings);
    int name_columns = 1;
    for (int i = 0; i < settings->count; i++) {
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

static void draw_panels(const Shell *shell, Ui *ui, Rect box) {
    static const char *const NAMES[] = {"Watches", "State", "Trace"};
    Rect heading = cut_top(&box, CONTROL_ROW_H);
    for (int panel = 0; panel < COUNT(NAMES); panel++)
        ui_button(
            ui, &heading,
            (Button){NAMES[panel], NULL, panel == (int)shell->panel, {on_panel, panel}, NULL});
    if (shell->panel == PANEL_WATCHES) watches_draw(shell->session->playback, ui, box);
    if (shell->panel == PANEL_STATE) state_panel_draw(shell->session, ui, box);
    if (shell->panel == PANEL_TRACE) trace_panel_draw(shell->session, ui, box);
}

void inspector_draw(const Shell *shell, Ui *ui, Rect box) {
    Rect unclipped = ui_clip(ui, box);
    box = inset(box, MARGIN, 3);
    draw_transport(shell, ui, &box);
    draw_scrubber(shell, ui, &box);
    int tweak_count = count_tweaks(settings_of(shell));
    bool has_tweaks = tweak_count > 0;
    int tweaks_height = min_int(box.h / 2, CONTROL_ROW_H + tweak_count * ROW_H);
    Rect watches = box;
    if (has_tweaks)
        watches = box.h > box.w / 2 ? cut_top(&box, box.h - tweaks_height)
                                    : cut_left(&box, box.w / 2 - GAP);
    if (watches.h >= CONTROL_ROW_H) draw_panels(shell, ui, watches);
    if (has_tweaks && box.h >= CONTROL_ROW_H) draw_tweaks(shell, ui, box);
    ui_unclip(ui, unclipped);
}
