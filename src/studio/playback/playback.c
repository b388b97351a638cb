#include "studio/playback/playback.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const double SAME_TWEAK_SECONDS = 1.5;
static const float LONGEST_STEP = 50; // pixels; a longer one is a wrap round the screen's edge

static int machine_frame(const Playback *playback) {
    return timeline_frame(playback->timeline);
}

static void call(Callback callback) {
    if (callback.call) callback.call(callback.context);
}

static void show_frame(Playback *playback) {
    playback->picture = *timeline_picture(playback->timeline);
    playback->shapes =
        playback->probing ? playback->probe.shapes : playback->timeline->machine.shapes;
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
    playback->playhead = playback->loop_first = playback->loop_last = 0;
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

int playback_first_frame(const Playback *playback) {
    return min_int(playback->timeline->start_frame + 1, playback_length(playback));
}

bool playback_is_due(Playback *playback) {
    if (playback->paused || playback_is_replaying(playback) || playback->timeline->failed)
        return false;
    return !playback->slow || playback->slow_ticks++ % SLOWNESS == 0;
}

// With no input it replays. Only a frame that will be shown needs the spotlight.
static bool run_frame(Playback *playback, const Input *input, DroppedFile file, bool is_shown) {
    Timeline *timeline = playback->timeline;
    if (is_shown) call(playback->before_shown_frame);
    if (is_shown) spotlight_watch(&playback->spotlight, &timeline->machine);
    bool good = timeline_advance(timeline, input, file);
    timeline->machine.observer = (DrawObserver){0};
    if (good) call(playback->after_frame);
    return good;
}

bool playback_play(Playback *playback, const Input *input, DroppedFile file) {
    int next = machine_frame(playback) + 1;
    bool is_looping = playback_is_looping(playback);
    if (is_looping && (next < playback->loop_first || next > playback->loop_last))
        timeline_seek(playback->timeline, playback->loop_first - 1);
    bool good = run_frame(playback, is_looping ? NULL : input, file, true);
    playback->playhead = machine_frame(playback);
    playback->probing = false;
    show_frame(playback);
    return good;
}

// ---- Replays

static int pass_end(const Playback *playback) {
    if (playback->pass != PASS_WHOLE_RUN) return playback->playhead;
    return max_int(playback->playhead,
                   playback_is_looping(playback) ? playback->loop_last : playback_length(playback));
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
    playback->paused = true;
    playback->playhead =
        clamp_int(frame, playback_first_frame(playback), playback_length(playback));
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

void playback_mark_loop(Playback *playback) {
    int frame = playback_frame(playback);
    int marked = max_int(playback->loop_first, playback_first_frame(playback));
    if (playback_is_looping(playback) || frame == playback->loop_first) {
        playback->loop_first = playback->loop_last = 0;
        forget_old_plot(playback);
    } else if (playback->loop_first == 0) {
        playback->loop_first = frame;
    } else {
        playback->loop_first = min_int(marked, frame);
        playback->loop_last = max_int(marked, frame);
        playback->paused = false;
    }
}

static void keep_old_plot(Playback *playback) {
    forget_old_plot(playback);
    playback->old_plot =
        memcpy(allocated(malloc(sizeof(Plot))), &playback->timeline->plot, sizeof(Plot));
}

// A frame that stands still, being paused or having failed, runs again to show the change.
int playback_begin_change(Playback *playback) {
    const Timeline *timeline = playback->timeline;
    if (playback_is_looping(playback)) {
        if (!playback_is_replaying(playback)) keep_old_plot(playback);
        return playback->loop_first - 1;
    }
    forget_old_plot(playback);
    bool stands_still = playback->paused || timeline->failed;
    return max_int(playback_frame(playback) - stands_still, timeline->start_frame);
}

static void begin_replay(Playback *playback, Pass pass) {
    playback->playhead = max_int(playback->playhead, machine_frame(playback));
    playback->pass = pass;
    playback->pass_from = machine_frame(playback);
}

void playback_replay(Playback *playback) {
    begin_replay(playback, playback_is_looping(playback) ? PASS_WHOLE_RUN : PASS_PLAIN);
}

void playback_run_again(Playback *playback) {
    timeline_rewind(playback->timeline);
    begin_replay(playback, PASS_WHOLE_RUN);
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
    bool is_looping = playback_is_looping(playback);
    bool has_old_path = is_looping || !playback->changes_from_here;
    if (has_old_path && (!playback->old_plot || (is_new && !playback_is_replaying(playback))))
        keep_old_plot(playback);

    int frame = is_looping ? playback->loop_first : playback_frame(playback);
    if (playback->changes_from_here && frame > 0) {
        frame = max_int(frame, timeline->start_frame + 1);
        timeline_set_from(timeline, frame, setting->name, temp_text("%.9g", value));
        setting->value = value; // for the slider; the replay works out each frame's
        setting->is_stale = true;
        playback_replay(playback);
        return;
    }
    input_log_set(&timeline->inputs, 0, setting->name, NULL);
    setting_tweak(setting, value);
    timeline->machine.practice = true;
    timeline_restart(timeline, timeline->machine.code);
    begin_replay(playback, PASS_WHOLE_RUN);
}

// The watch that is the y of one that is an x; else NULL.
static const Watch *y_of(const Watches *watches, const Watch *x) {
    int stem = (int)strlen(x->name) - 1;
    bool is_x = x->is_set && stem >= 0 && x->name[stem] == 'x' &&
                (stem == 0 || strchr("._", x->name[stem - 1]));
    return is_x ? watches_find(watches, temp_text("%.*sy", stem, x->name)) : NULL;
}

bool playback_path_columns(const Playback *playback, int columns[2]) {
    const Machine *machine = &playback->timeline->machine;
    const Watches *watches = &machine->watches;
    const Watch *x = watches_find(watches, "x");
    for (int i = 0; !x && i < watches->count; i++) {
        if (y_of(watches, &watches->items[i])) x = &watches->items[i];
    }
    const Watch *y = x ? y_of(watches, x) : NULL;
    if (!playback->old_plot || !y) return false;
    columns[0] = (int)(x - watches->items);
    columns[1] = (int)(y - watches->items);
    // A cart that scrolls without camera() has watches that are no places on the screen.
    Vec2 place = vec2_sub(vec2((float)x->value, (float)y->value), machine->world_camera);
    return place.x >= 0 && place.x <= SCREEN_WIDTH && place.y >= -SCREEN_HEIGHT &&
           place.y <= 2 * SCREEN_HEIGHT;
}

bool playback_path_step(const Playback *playback, const Plot *plot, const int columns[2], int row,
                        Vec2 *from, Vec2 *to) {
    int frame = (row + 1) << plot->halvings;
    if (playback_is_looping(playback) &&
        (frame <= playback->loop_first || frame > playback->loop_last))
        return false;
    Vec2 camera = playback->timeline->machine.world_camera;
    *from = vec2_sub(vec2(plot->values[row - 1][columns[0]], plot->values[row - 1][columns[1]]),
                     camera);
    *to = vec2_sub(vec2(plot->values[row][columns[0]], plot->values[row][columns[1]]), camera);
    float step = vec2_distance(*from, *to);
    return step > 0 && step < LONGEST_STEP && vec2_length(*to) < 2 * SCREEN_WIDTH;
}
