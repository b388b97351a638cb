#include "runtime/timeline/timeline.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A snapshot is kept at least this often, in frames.
enum { SNAPSHOT_EVERY = 20 };

// Just behind a seek, snapshots are this many seconds of replay apart, so that stepping back is
// quick. That many gaps before it are looked at, to fill them in good time.
static const double DENSE_GAP_SECONDS = 0.003;
enum { GAPS_AHEAD = 3 };

// A frame that fails only after this many seconds counts as one that hung.
static const double HANG_SECONDS = 0.2;

double timeline_clock(const Timeline *timeline) {
    return timeline->machine.host.seconds ? timeline->machine.host.seconds() : 0;
}

// Notes the outcome of a run of the cart's code.
static bool finish(Timeline *timeline, bool good) {
    timeline->failed = !good;
    timeline->has_hung = false;
    timeline->reached = max_int(timeline->reached, timeline_frame(timeline));
    return good;
}

// Puts the input's changes of settings in force, as they are at a frame.
static void apply_settings(Timeline *timeline, int frame) {
    Settings *settings = &timeline->machine.settings;
    bool is_next = frame > 0 && timeline->settings_frame == frame - 1;
    timeline->settings_frame = frame;
    for (int i = 0; !is_next && i < settings->count; i++) {
        settings->items[i].is_stale |= settings->items[i].changed != NULL;
        settings->items[i].changed = NULL;
    }
    for (int i = 0; i < timeline->inputs.drop_count; i++) {
        const Drop *change = &timeline->inputs.drops[i];
        bool is_due = is_next ? change->frame == frame : change->frame <= frame;
        Setting *setting =
            change->is_setting && is_due ? settings_get(settings, change->name) : NULL;
        if (!setting) continue;
        setting->changed = change->text;
        setting->is_stale = true;
    }
}

void timeline_fold_settings(Timeline *timeline) {
    Settings *settings = &timeline->machine.settings;
    apply_settings(timeline, 0);
    apply_settings(timeline, timeline_frame(timeline));
    for (Setting *setting = settings->items; setting < settings->items + settings->count;
         setting++) {
        if (!setting->changed) continue;
        snprintf(setting->given, VALUE_SIZE, "%s", setting->changed);
        setting->is_given = setting->is_slid = true;
        setting->changed = NULL;
        input_log_set(&timeline->inputs, 0, setting->name, NULL);
    }
}

static void boot(Timeline *timeline) {
    timeline->machine.is_first_run = timeline->reached < 0;
    timeline->picture_is_current = false;
    timeline->cost = 0;
    if (timeline->start.size) {
        machine_restore(&timeline->machine, (Bytes){timeline->start.data, timeline->start.size});
        finish(timeline, true);
        return;
    }
    apply_settings(timeline, 0);
    finish(timeline, machine_boot(&timeline->machine, timeline->palette, timeline->name));
}

// No snapshot is the start.
static void go_to_snapshot(Timeline *timeline, const Snapshot *snapshot) {
    if (!snapshot) {
        boot(timeline);
        return;
    }
    history_restore(&timeline->history, snapshot, &timeline->machine);
    timeline->cost = snapshot->cost;
    timeline->failed = false;
    timeline->picture_is_current = false;
}

static void cut_results(Timeline *timeline, int frame, int saves) {
    history_cut(&timeline->history, frame);
    plot_cut(&timeline->plot, frame);
    journal_cut(&timeline->machine.journal, saves);
    timeline->revision++;
    timeline->settings_frame = -1;
}

void timeline_restart(Timeline *timeline, const CartCode *code) {
    Machine *machine = &timeline->machine;
    timeline->start.size = 0;
    timeline->start_frame = 0;
    timeline->start_saves = machine->journal.at_start;
    if (code != machine->code) {
        machine_insert(machine, code);
        machine->warned = (Warned){0};
    }
    timeline_rewind(timeline);
}

void timeline_rewind(Timeline *timeline) {
    Settings *settings = &timeline->machine.settings;
    cut_results(timeline, 0, timeline->start_saves);
    for (int i = 0; i < settings->count; i++) settings->items[i].is_tweak = false;
    timeline->dense_until = 0;
    boot(timeline);
}

void timeline_start_here(Timeline *timeline) {
    Machine *machine = &timeline->machine;
    timeline_fold_settings(timeline);
    machine_save(machine, &timeline->start);
    machine->practice = true;
    timeline->start_frame = timeline_frame(timeline);
    timeline->start_saves = machine->now.saves_seen;
    timeline_rewind(timeline);
}

void timeline_set_from(Timeline *timeline, int frame, const char *name, const char *value) {
    input_log_set(&timeline->inputs, frame, name, value);
    history_cut(&timeline->history, frame - 1);
    timeline->machine.practice = true;
    go_to_snapshot(timeline, history_before(&timeline->history, frame));
    cut_results(timeline, timeline_frame(timeline), timeline->machine.now.saves_seen);
}

static void adopt_inputs(Timeline *timeline, Script *script) {
    input_log_free(&timeline->inputs);
    timeline->inputs = script->inputs;
    timeline->scripted = input_log_length(&script->inputs);
    timeline->reached = -1;
    script->inputs = (InputLog){0};
}

void timeline_restart_with(Timeline *timeline, Script *script) {
    for (int i = 0; i < script->settings.count; i++) {
        const Setting *given = &script->settings.items[i];
        Setting *setting = settings_get(&timeline->machine.settings, given->name);
        if (!setting) continue;
        memcpy(setting->given, given->given, VALUE_SIZE);
        setting->is_given = given->is_given;
    }
    adopt_inputs(timeline, script);
    timeline_restart(timeline, timeline->machine.code);
}

static void begin_run(Timeline *timeline, const CartCode *code, Script *script) {
    timeline->palette = script->palette;
    adopt_inputs(timeline, script);

    Machine *machine = &timeline->machine;
    machine->settings = script->settings;
    machine->journal = script->saves;
    machine->journal.at_start = machine->journal.count;
    script->saves = (Journal){0};
    timeline_restart(timeline, code);
}

static void end_run(Timeline *timeline) {
    machine_insert(&timeline->machine, NULL);
    history_free(&timeline->history);
    input_log_free(&timeline->inputs);
    journal_free(&timeline->machine.journal);
}

Timeline *timeline_open(const CartCode *code, const char *name, Script *script, HostCallbacks host,
                        bool keeps_history) {
    Timeline *timeline = allocated(calloc(1, sizeof *timeline));
    timeline->name = name;
    timeline->keeps_history = keeps_history;
    timeline->machine.host = host;
    begin_run(timeline, code, script);
    return timeline;
}

void timeline_start_over(Timeline *timeline, Script *script) {
    Machine *machine = &timeline->machine;
    const CartCode *code = machine->code;
    end_run(timeline);
    timeline->history = (History){0};
    timeline->has_told_of_slow_rewind = false;
    machine->practice = false;
    begin_run(timeline, code, script);
}

static void add_saves(Journal *to, const Journal *from, int count) {
    for (int i = 0; i < count; i++) journal_add(to, from->saves[i].name, from->saves[i].text);
}

Timeline *timeline_open_beside(const Timeline *timeline, const CartCode *code,
                               const Journal *saves) {
    const Machine *machine = &timeline->machine;
    Script script = {.settings = machine->settings, .palette = timeline->palette};
    add_saves(&script.saves, &machine->journal, machine->journal.at_start);
    add_saves(&script.saves, saves, saves->count);
    HostCallbacks silent = machine->host;
    silent.on_event = NULL;
    return timeline_open(code, timeline->name, &script, silent, false);
}

void timeline_close(Timeline *timeline) {
    if (!timeline) return;
    end_run(timeline);
    free(timeline->start.data);
    free(timeline);
}

// The changed banks are counted in the snapshots that hold them, and the loaded ones are the cart.
size_t timeline_bytes(const Timeline *timeline) {
    return sizeof(Plot) + sizeof(Picture) + timeline->history.bytes +
           input_log_bytes(&timeline->inputs) + timeline->machine.journal.bytes;
}

// `frame_cost` is the seconds that the last frame took, and so likely the next.
static bool wants_snapshot(const Timeline *timeline, double frame_cost) {
    int frame = timeline_frame(timeline);
    const Snapshot *last = history_before(&timeline->history, frame + 1);
    int frames = frame - (last ? last->frame : 0);
    double seconds = timeline->cost - (last ? last->cost : 0);
    double seconds_to_go = (timeline->dense_until - frame) * frame_cost;
    bool is_dense = frame < timeline->dense_until && seconds_to_go < 4 * MAX_GAP_SECONDS;
    if (is_dense && seconds >= DENSE_GAP_SECONDS) return true;
    return frames >= SNAPSHOT_EVERY || seconds + frame_cost > MAX_GAP_SECONDS;
}

static void keep_history(Timeline *timeline, double frame_cost) {
    Machine *machine = &timeline->machine;
    History *history = &timeline->history;
    plot_note(&timeline->plot, machine->now.frame, &machine->watches);
    const Snapshot *kept = history_before(history, machine->now.frame + 1);
    if (kept && kept->frame == machine->now.frame) {
        timeline->cost = kept->cost; // so that replays do not drift from what was noted
    } else if (wants_snapshot(timeline, frame_cost)) {
        history_keep(history, machine, timeline->cost, timeline_bytes(timeline) - history->bytes);
    }
}

bool timeline_step(Timeline *timeline) {
    if (timeline->failed) return false;
    Machine *machine = &timeline->machine;
    int frame = machine->now.frame + 1;
    Input input = input_log_at(&timeline->inputs, frame);
    input_log_add(&timeline->inputs, &input, frame - input_log_length(&timeline->inputs));
    machine->dropped = input_log_dropped(&timeline->inputs, frame);
    machine->is_first_run = frame > timeline->reached;
    apply_settings(timeline, frame);

    double start = timeline->keeps_history ? timeline_clock(timeline) : 0;
    bool good = finish(timeline, machine_run_frame(machine, &input, &timeline->picture));
    timeline->picture_is_current = good && machine->code->cart->scanline;
    timeline->has_hung = !good && start > 0 && timeline_clock(timeline) - start > HANG_SECONDS;
    if (good && timeline->after_frame.call)
        timeline->after_frame.call(timeline->after_frame.context);
    if (good && timeline->keeps_history) {
        double frame_cost = timeline_clock(timeline) - start;
        timeline->cost += frame_cost;
        keep_history(timeline, frame_cost);
    }
    return good;
}

bool timeline_play(Timeline *timeline, const Input *input, DroppedFile file) {
    int frame = timeline_frame(timeline);
    if (timeline->failed) return false;
    if (frame < input_log_length(&timeline->inputs)) {
        // The file that the run was started with stays, on frame 1.
        input_log_cut(&timeline->inputs, max_int(frame, 1));
        if (frame == 0) timeline->inputs.count = 0;
        cut_results(timeline, frame, timeline->machine.now.saves_seen);
        timeline->reached = frame;
    }
    timeline->dense_until = 0;
    input_log_add(&timeline->inputs, input, 1);
    if (file.name) input_log_drop(&timeline->inputs, frame + 1, file);
    return timeline_step(timeline);
}

bool timeline_advance(Timeline *timeline, const Input *live, DroppedFile file) {
    bool is_live = live && timeline_frame(timeline) >= timeline->scripted;
    return is_live ? timeline_play(timeline, live, file) : timeline_step(timeline);
}

// Someone who steps back is likely to go on. A slow gap can be filled only from its far end, so
// each step back fills in some of the nearest one: enough that all are full before the steps get
// there.
static void fill_gaps_before(Timeline *timeline, int frame) {
    const Snapshot *first = timeline->history.snapshots;
    const Snapshot *end = history_before(&timeline->history, frame);
    const Snapshot *nearest = NULL;
    int frames_to_fill = 0;
    int frames_due = 1;
    for (int gaps = 0; end && end > first && gaps < GAPS_AHEAD; end--) {
        int frames = end->frame - end[-1].frame;
        double seconds = end->cost - end[-1].cost;
        int distance = frame - end->frame;
        if (distance * seconds / frames > 2 * GAPS_AHEAD * MAX_GAP_SECONDS) break;
        if (distance > 4 * GAPS_AHEAD * SNAPSHOT_EVERY || seconds > 2 * MAX_GAP_SECONDS) break;
        if (frames == 1 || seconds < 3 * DENSE_GAP_SECONDS) continue;
        if (!nearest) nearest = end;
        frames_to_fill += frames - 1;
        frames_due = max_int(frames_due, frames_to_fill - distance + 1);
        gaps++;
    }
    if (!nearest) return;

    int from = nearest[-1].frame;
    int last = nearest->frame - 1;
    go_to_snapshot(timeline, nearest - 1);
    while (timeline_frame(timeline) < last && timeline_step(timeline)) {
        const Snapshot *kept = history_before(&timeline->history, timeline_frame(timeline) + 1);
        if (kept && kept->frame >= from + frames_due) return;
    }
}

void timeline_notify(const Timeline *timeline, const char *text) {
    const HostCallbacks *host = &timeline->machine.host;
    if (host->on_event) host->on_event(host->context, (CartEvent){EVENT_NOTICE, NULL, text});
}

static void tell_of_slow_rewind(Timeline *timeline) {
    if (!timeline->history.is_too_thin || timeline->has_told_of_slow_rewind) return;
    timeline->has_told_of_slow_rewind = true;
    timeline_notify(timeline, "This cart holds too much memory to keep many snapshots of, so going "
                              "back replays more of the run and takes longer.");
}

void timeline_approach(Timeline *timeline, int frame) {
    if (frame < timeline_frame(timeline)) {
        timeline->machine.practice = true;
        timeline->dense_until = frame;
        tell_of_slow_rewind(timeline);
        fill_gaps_before(timeline, frame);
    }
    const Snapshot *snapshot = history_before(&timeline->history, frame);
    int now = timeline_frame(timeline);
    bool is_on_the_way = now < frame && now >= (snapshot ? snapshot->frame : 0);
    if (!is_on_the_way || timeline->failed) go_to_snapshot(timeline, snapshot);
}

bool timeline_seek(Timeline *timeline, int frame) {
    timeline_approach(timeline, frame);
    while (timeline_frame(timeline) < frame && timeline_step(timeline)) continue;
    return !timeline->failed;
}

bool timeline_follow(Timeline *follower, const Timeline *leader, int frame, double seconds) {
    if (follower->followed_revision != leader->revision) {
        follower->followed_revision = leader->revision;
        Script script = {.inputs = input_log_copy(&leader->inputs),
                         .settings = leader->machine.settings};
        timeline_restart_with(follower, &script);
    }
    for (int next = input_log_length(&follower->inputs) + 1; next <= frame; next++) {
        Input input = input_log_at(&leader->inputs, next);
        DroppedFile file = input_log_dropped(&leader->inputs, next);
        input_log_add(&follower->inputs, &input, 1);
        if (file.name) input_log_drop(&follower->inputs, next, file);
    }
    Machine *machine = &follower->machine;
    bool looks_alike = machine->framed == leader->machine.framed &&
                       machine->lists_shapes == leader->machine.lists_shapes;
    if (timeline_frame(follower) == frame && looks_alike) return true;
    machine->framed = leader->machine.framed;
    machine->lists_shapes = leader->machine.lists_shapes;
    double deadline = timeline_clock(follower) + seconds;
    timeline_approach(follower, frame);
    while (timeline_frame(follower) < frame && timeline_step(follower)) {
        if (timeline_clock(follower) > deadline) return false;
    }
    return true;
}

const Picture *timeline_picture(Timeline *timeline) {
    if (!timeline->picture_is_current)
        picture_scan(&timeline->picture, &timeline->machine.now.console, 0, SCAN_ROWS);
    timeline->picture_is_current = true;
    return &timeline->picture;
}

uint64_t timeline_hash(Timeline *timeline) {
    Machine *machine = &timeline->machine;
    CartMemory state = machine->code->cart->state;
    if (state.size) machine_cart_memory(machine); // another machine may have had the variables
    uint64_t hash = hash_bytes(0, state.bytes, state.size);
    hash = hash_bytes(hash, machine->now.console.ram, RAM_SIZE);
    for (int i = 0; i < machine->watches.count; i++) {
        const Watch *item = &machine->watches.items[i];
        if (item->is_set) hash = hash_bytes(hash, &item->value, sizeof item->value);
    }
    return hash;
}

void timeline_record(const Timeline *timeline, uint64_t fingerprint, Buffer *out) {
    Script script = {.inputs = timeline->inputs,
                     .settings = timeline->machine.settings,
                     .saves = timeline->machine.journal,
                     .palette = timeline->palette,
                     .fingerprint = fingerprint};
    snprintf(script.cart, sizeof script.cart, "%s", timeline->name);
    script_write(&script, out);
}
