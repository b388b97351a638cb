#include "timeline/timeline.h"

#include "cart/assets.h"

#include <stdlib.h>
#include <string.h>

enum { SNAPSHOT_EVERY = 16 }; // frames

// However long the inputs grow, the snapshots keep this share of the budget.
static const double LEAST_ROOM = 0.1;

// This share of their room stays free for the inputs that come before the next snapshot.
static const double SPARE_ROOM = 0.025;

static void unset(Watches *watches) {
    for (int i = 0; i < watches->count; i++) watches->items[i].is_set = false;
}

static void copy_memory(void *to, const void *from, size_t size) {
    if (size) memcpy(to, from, size);
}

static void run_boot(void *with) {
    const Timeline *timeline = with;
    const Cart *cart = timeline->cart;
    assets_load(cart->assets ? cart->assets : timeline->name);
    pmem_load();
    pmem_note();
    if (!cart->tic) cart_give_up("the cart has no .tic; name its frame function in CART(...)");
    if (cart->boot) cart->boot();
    pmem_store();
}

static void run_frame(void *with) {
    Timeline *timeline = with;
    const Cart *cart = timeline->cart;
    pmem_note();
    cart->tic();
    cart_draw_to_screen();
    for (int row = 0; cart->scanline && row < SCAN_ROWS; row++) {
        cart->scanline(row);
        picture_scan(&timeline->picture, &machine.now.console, row, 1);
    }
    timeline->picture_is_current = cart->scanline;
    pmem_store();
}

static bool run(Timeline *timeline, void (*code)(void *)) {
    machine.fresh = machine.now.frame > timeline->reached;
    machine.synced = 0;
    unset(&machine.watches);
    unset(&machine.readouts);
    if (!machine.beyond_snapshots) depth_clear(&machine.depth); // no snapshot holds it
    cart_draw_to_screen();
    timeline->picture_is_current = false;
    timeline->failed = !machine_run(code, timeline);
    if (machine.fresh) timeline->reached = machine.now.frame;
    return !timeline->failed;
}

static void boot(Timeline *timeline) {
    const Cart *cart = timeline->cart;
    copy_memory(cart->state.bytes, timeline->start_state, cart->state.size);
    if (cart->cache.size) memset(cart->cache.bytes, 0, cart->cache.size);
    memset(&machine.now, 0, sizeof machine.now);
    console_init(&machine.now.console, timeline->palette);
    machine.now.saves_seen = machine.journal.at_start;
    machine.cart = cart;
    machine.ask_to_stop = NULL;
    machine.dropped = (DroppedFile){0};
    machine.beyond_snapshots = false;
    run(timeline, run_boot);
}

static void cut_results(Timeline *timeline, int frame, int saves) {
    history_cut(&timeline->history, frame);
    plot_cut(&timeline->plot, frame);
    journal_cut(&machine.journal, saves);
}

static void release_cart(Timeline *timeline) {
    const Cart *cart = timeline->cart;
    cut_results(timeline, 0, machine.journal.at_start);
    if (cart) copy_memory(cart->state.bytes, timeline->start_state, cart->state.size);
    free(timeline->start_state);
}

void timeline_restart(Timeline *timeline, const Cart *cart) {
    if (cart != timeline->cart) machine.watches.count = machine.readouts.count = 0;
    release_cart(timeline);
    timeline->cart = cart;
    timeline->history.state = cart->state;
    timeline->start_state = allocated(malloc(cart->state.size + 1));
    copy_memory(timeline->start_state, cart->state.bytes, cart->state.size);
    for (int i = 0; i < machine.settings.count; i++) machine.settings.items[i].is_tweak = false;
    boot(timeline);
}

Timeline *timeline_open(const Cart *cart, const char *name, Script *script, Outside outside,
                        bool keeps_history) {
    Timeline *timeline = allocated(calloc(1, sizeof *timeline));
    timeline->name = name;
    timeline->palette = script->palette;
    timeline->inputs = script->inputs;
    timeline->reached = -1;
    timeline->keeps_history = keeps_history;
    machine.settings = script->settings;
    machine.journal = script->saves;
    machine.journal.at_start = machine.journal.count;
    machine.outside = outside;
    machine.practice = false;
    script->inputs = (InputLog){0};
    script->saves = (Journal){0};
    timeline_restart(timeline, cart);
    return timeline;
}

void timeline_close(Timeline *timeline) {
    release_cart(timeline);
    input_log_free(&timeline->inputs);
    journal_free(&machine.journal);
    free(timeline);
}

size_t timeline_bytes(const Timeline *timeline) {
    return sizeof *timeline + history_bytes(&timeline->history) +
           input_log_bytes(&timeline->inputs) + machine.journal.bytes;
}

static void keep_snapshot(Timeline *timeline) {
    History *history = &timeline->history;
    double budget = (double)history_budget(history);
    double room = budget - (double)(timeline_bytes(timeline) - history_bytes(history));
    history_keep(history, (size_t)fmax(room * (1 - SPARE_ROOM), budget * LEAST_ROOM));
}

bool timeline_step(Timeline *timeline) {
    if (timeline->failed) return false;
    int frame = ++machine.now.frame;
    Input input = input_log_at(&timeline->inputs, frame);
    input_log_add(&timeline->inputs, &input, frame - input_log_length(&timeline->inputs));
    machine.dropped = input_log_dropped(&timeline->inputs, frame);
    console_begin_frame(&machine.now.console, &input);
    if (!run(timeline, run_frame)) return false;

    if (timeline->keeps_history) {
        plot_note(&timeline->plot, frame, &machine.watches);
        if (frame % SNAPSHOT_EVERY == 0 && !machine.beyond_snapshots) keep_snapshot(timeline);
    }
    return true;
}

bool timeline_play(Timeline *timeline, const Input *input, DroppedFile file) {
    if (timeline->failed) return false;
    int frame = machine.now.frame;
    if (frame < input_log_length(&timeline->inputs)) {
        // The file that the run was started with stays, on frame 1.
        input_log_cut(&timeline->inputs, frame ? frame : 1);
        if (frame == 0) timeline->inputs.count = 0;
        cut_results(timeline, frame, machine.now.saves_seen);
        timeline->reached = frame;
    }
    input_log_add(&timeline->inputs, input, 1);
    if (file.name) input_log_drop(&timeline->inputs, frame + 1, file);
    return timeline_step(timeline);
}

void timeline_approach(Timeline *timeline, int frame) {
    if (frame < machine.now.frame) machine.practice = true;
    int snapshot = machine.beyond_snapshots ? 0 : history_before(&timeline->history, frame);
    bool on_the_way = machine.now.frame < frame && machine.now.frame >= snapshot;
    if (on_the_way && !timeline->failed) return;
    if (snapshot) {
        history_restore(&timeline->history, snapshot);
        timeline->failed = timeline->picture_is_current = false;
    } else {
        boot(timeline);
    }
}

bool timeline_seek(Timeline *timeline, int frame) {
    timeline_approach(timeline, frame);
    while (machine.now.frame < frame && timeline_step(timeline)) continue;
    return !timeline->failed;
}

const Picture *timeline_picture(Timeline *timeline) {
    if (!timeline->picture_is_current)
        picture_scan(&timeline->picture, &machine.now.console, 0, SCAN_ROWS);
    timeline->picture_is_current = true;
    return &timeline->picture;
}

uint64_t timeline_hash(const Timeline *timeline) {
    uint64_t hash = hash_bytes(0, timeline->cart->state.bytes, timeline->cart->state.size);
    hash = hash_bytes(hash, machine.now.console.ram, RAM_SIZE);
    for (int i = 0; i < machine.watches.count; i++) {
        const Watch *item = &machine.watches.items[i];
        if (item->is_set) hash = hash_bytes(hash, &item->value, sizeof item->value);
    }
    return hash;
}

void timeline_record(const Timeline *timeline, uint64_t fingerprint, FILE *out) {
    Script script = {.inputs = timeline->inputs,
                     .settings = machine.settings,
                     .saves = machine.journal,
                     .palette = timeline->palette,
                     .fingerprint = fingerprint};
    snprintf(script.cart, sizeof script.cart, "%s", timeline->name);
    script_write(&script, out);
}
