#include "studio/playback/playback.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const double SAME_TWEAK_SECONDS = 1.5;
static const float LONGEST_STEP = 50; // pixels; a longer one is a wrap round the screen's edge

static int machine_frame(const Playback *playback) {
    return timeline_frame(playback->timeline);
}

static void show_frame(Playback *playback) {
    playback->picture = *timeline_picture(playback->timeline);
    if (playback->probing) {
        picture_scan(&playback->picture, &playback->probe.console, 0, SCAN_ROWS);
    } else {
        spotlight_apply(&playback->spotlight, &playback->picture);
    }
    playback->pictures++;
}

static void forget_old_plot(Playback *playback) {
    free(playback->old_plot);
    playback->old_plot = NULL;
}

void playback_start_over(Playback *playback) {
    forget_old_plot(playback);
    playback->playhead = 0;
    playback->pass = PASS_NONE;
    playback->paused = playback->probing = false;
    playback->spotlight.lit_count = 0;
    show_frame(playback);
}

Playback *playback_open(Timeline *timeline) {
    Playback *playback = allocated(calloc(1, sizeof *playback));
    playback->timeline = timeline;
    playback_start_over(playback);
    return playback;
}

void playback_close(Playback *playback) {
    if (playback_is_replaying(playback)) timeline_seek(playback->timeline, playback->playhead);
    free(playback->old_plot);
    free(playback);
}

int playback_frame(const Playback *playback) {
    return playback_is_replaying(playback) ? playback->playhead : machine_frame(playback);
}

int playback_length(const Playback *playback) {
    return input_log_length(&playback->timeline->inputs);
}

bool playback_is_due(Playback *playback) {
    if (playback->paused || playback_is_replaying(playback) || playback->timeline->failed)
        return false;
    return !playback->slow || playback->slow_ticks++ % SLOWNESS == 0;
}

// With no input it replays. Only a frame that will be shown needs the spotlight.
static bool run_frame(Playback *playback, const Input *input, DroppedFile file, bool is_shown) {
    Timeline *timeline = playback->timeline;
    if (is_shown) spotlight_watch(&playback->spotlight, &timeline->machine);
    bool good = timeline_advance(timeline, input, file);
    timeline->machine.observer = (DrawObserver){0};
    if (good && playback->after_frame) playback->after_frame(playback->context);
    return good;
}

bool playback_play(Playback *playback, const Input *input, DroppedFile file) {
    bool good = run_frame(playback, input, file, true);
    playback->playhead = machine_frame(playback);
    playback->probing = false;
    show_frame(playback);
    return good;
}

// ---- Replays

static int pass_end(const Playback *playback) {
    return playback->pass == PASS_WHOLE_RUN ? playback_length(playback) : playback->playhead;
}

static void begin_pass(Playback *playback, Pass pass) {
    playback->pass = pass;
    if (pass != PASS_NONE) timeline_approach(playback->timeline, pass_end(playback));
    playback->pass_from = machine_frame(playback);
}

static Pass find_pixel(Playback *playback) {
    Probe *probe = &playback->probe;
    probe->call = probe_pixel(probe, playback->timeline, playback->pixel_x, playback->pixel_y);
    if (probe->call) return PASS_CALL;
    timeline_notify(playback->timeline, "Nothing drew that pixel in this frame.");
    return PASS_PLAIN;
}

// Runs the last frame of a pass, and gives the pass that follows.
static Pass end_pass(Playback *playback) {
    switch (playback->pass) {
    case PASS_BEFORE_PIXEL: probe_call(&playback->probe, playback->timeline); return PASS_PIXEL;
    case PASS_PIXEL: return find_pixel(playback);
    case PASS_CALL: probe_call(&playback->probe, playback->timeline); return PASS_NONE;
    default:
        run_frame(playback, NULL, (DroppedFile){0}, true);
        return playback->playhead < machine_frame(playback) ? PASS_PLAIN : PASS_NONE;
    }
}

void playback_work(Playback *playback, double seconds) {
    Timeline *timeline = playback->timeline;
    double deadline = timeline_clock(timeline) + seconds;
    while (playback_is_replaying(playback) && timeline_clock(timeline) <= deadline) {
        bool ends_on_a_call = false;
        if (timeline->failed || machine_frame(playback) >= pass_end(playback)) {
            playback->pass = PASS_NONE;
        } else if (machine_frame(playback) + 1 < pass_end(playback)) {
            run_frame(playback, NULL, (DroppedFile){0}, false);
        } else {
            ends_on_a_call = playback->pass == PASS_CALL;
            begin_pass(playback, end_pass(playback));
        }
        if (playback_is_replaying(playback)) continue;
        playback->probing = ends_on_a_call && playback->probe.count > 0;
        show_frame(playback);
    }
}

float playback_progress(const Playback *playback) {
    return (float)(machine_frame(playback) - playback->pass_from) /
           (float)max_int(1, pass_end(playback) - playback->pass_from);
}

void playback_seek(Playback *playback, int frame) {
    int length = playback_length(playback);
    playback->paused = true;
    playback->playhead = clamp_int(frame, min_int(1, length), length);
    begin_pass(playback, PASS_PLAIN);
}

static void probe_playhead(Playback *playback, Pass pass, int call) {
    playback->paused = true;
    playback->playhead = playback_frame(playback);
    playback->probe.call = call;
    begin_pass(playback, pass);
}

void playback_step_call(Playback *playback, int step) {
    bool is_probing =
        playback_is_replaying(playback) ? playback->pass == PASS_CALL : playback->probing;
    int call = step > 0 ? 1 : INT_MAX;
    if (is_probing && playback->probe.call < INT_MAX)
        call = max_int(playback->probe.call + step, 1);
    probe_playhead(playback, PASS_CALL, call);
}

void playback_find_pixel(Playback *playback, int x, int y) {
    playback->pixel_x = clamp_int(x, 0, SCREEN_WIDTH - 1);
    playback->pixel_y = clamp_int(y, 0, SCREEN_HEIGHT - 1);
    probe_playhead(playback, PASS_BEFORE_PIXEL, playback->probing ? playback->probe.call : INT_MAX);
}

void playback_replay(Playback *playback) {
    forget_old_plot(playback);
    playback->pass = PASS_PLAIN;
    playback->pass_from = 0;
}

void playback_refresh(Playback *playback) {
    if (playback_is_replaying(playback) || playback->timeline->failed) return;
    if (playback->paused && machine_frame(playback) > 0) begin_pass(playback, PASS_PLAIN);
}

void playback_spotlight(Playback *playback, const LineRange *ranges, int count) {
    Spotlight *spotlight = &playback->spotlight;
    spotlight->range_count = min_int(count, MAX_SPOTLIT);
    for (int i = 0; i < spotlight->range_count; i++) spotlight->ranges[i] = ranges[i];
    playback_refresh(playback);
}

// ---- Tweaks

void playback_tweak(Playback *playback, Setting *setting, float value) {
    Timeline *timeline = playback->timeline;
    if (value == setting->value) return;
    double now = timeline_clock(timeline);
    bool is_new =
        setting != playback->last_tweak || now > playback->tweaked_at + SAME_TWEAK_SECONDS;
    playback->last_tweak = setting;
    playback->tweaked_at = now;
    if (!playback->old_plot || (is_new && !playback_is_replaying(playback))) {
        forget_old_plot(playback);
        playback->old_plot = memcpy(allocated(malloc(sizeof(Plot))), &timeline->plot, sizeof(Plot));
    }
    setting_tweak(setting, value);
    timeline->machine.practice = true;
    timeline_restart(timeline, timeline->machine.code);
    playback->pass = PASS_WHOLE_RUN;
    playback->pass_from = 0;
}

bool playback_path_columns(const Playback *playback, int columns[2]) {
    const Watches *watches = &playback->timeline->machine.watches;
    const char *prefix = watches_find(watches, "x") ? "" : "dot_";
    const Watch *x = watches_find(watches, temp_text("%sx", prefix));
    const Watch *y = watches_find(watches, temp_text("%sy", prefix));
    if (!playback->old_plot || !x || !y) return false;
    columns[0] = (int)(x - watches->items);
    columns[1] = (int)(y - watches->items);
    // In a world that scrolls, the watches are not places on the screen.
    return !playback->timeline->machine.has_moved_camera && x->value >= 0 &&
           x->value <= SCREEN_WIDTH && y->value >= 0 && y->value <= SCREEN_HEIGHT;
}

bool plot_path_step(const Plot *plot, const int columns[2], int row, Vec2 *from, Vec2 *to) {
    *from = vec2(plot->values[row - 1][columns[0]], plot->values[row - 1][columns[1]]);
    *to = vec2(plot->values[row][columns[0]], plot->values[row][columns[1]]);
    float step = vec2_distance(*from, *to);
    return step > 0 && step < LONGEST_STEP && vec2_length(*to) < 2 * SCREEN_WIDTH;
}
