#include "runtime/timeline/history.h"

#include "runtime/timeline/delta.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SNAPSHOTS = 900, // five minutes; only frames that are slow to replay need more
    MAX_SNAPSHOTS = 4096,
    WANTED_SNAPSHOTS = 100, // a large state raises the budget so that this many fit whole
    DELTAS_PER_BASE = 32,   // once they add up to this many times its size, a new base pays off
    NEAR_FRAMES = 1024,     // at this distance from the playhead a gap counts double
};

// However long the inputs grow, the snapshots keep this share of the budget.
static const double MIN_ROOM = 0.1;

// This share of the budget stays free for the inputs that come before the next snapshot.
static const double SPARE_ROOM = 0.025;

struct Base {
    int users;
    size_t delta_bytes; // of its users
    size_t size;
    char bytes[];
};

static int count_before(const History *history, int frame) {
    int low = 0;
    int high = history->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (history->snapshots[middle].frame < frame) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const Snapshot *history_before(const History *history, int frame) {
    int count = count_before(history, frame);
    return count ? &history->snapshots[count - 1] : NULL;
}

static void forget(History *history, int index) {
    Snapshot *snapshot = &history->snapshots[index];
    Base *base = snapshot->base;
    history->bytes -= sizeof *snapshot + snapshot->delta_size;
    base->delta_bytes -= snapshot->delta_size;
    free(snapshot->delta);
    if (--base->users == 0) {
        history->bytes -= base->size;
        free(base);
    }
    history->count--;
    memmove(snapshot, snapshot + 1, (history->count - index) * sizeof *snapshot);
}

// The frames and the seconds between a snapshot's two neighbours. The last has none after it, so it
// is taken to have one as far off again.
static Vec2 gap_without(const History *history, int index) {
    const Snapshot *snapshot = &history->snapshots[index];
    Snapshot before = index ? snapshot[-1] : (Snapshot){0};
    bool is_last = index + 1 == history->count;
    const Snapshot *after = is_last ? snapshot : snapshot + 1;
    Vec2 gap = vec2((float)(after->frame - before.frame), (float)(after->cost - before.cost));
    return vec2_scale(gap, is_last ? 3 : 1);
}

// The snapshot whose loss leaves the gap that is quickest to replay, where gaps near the playhead
// count for more. Each frame counts a little too, for a host without a clock.
static int least_missed(const History *history, int playhead) {
    int best = 0;
    double min_loss = INFINITY;
    for (int i = 0; i < history->count; i++) {
        Vec2 gap = gap_without(history, i);
        int distance = abs(history->snapshots[i].frame - playhead);
        double loss = (fmax(gap.y, 0) + gap.x * 1e-5) * (1 + NEAR_FRAMES / (distance + 1.0));
        if (loss >= min_loss) continue;
        best = i;
        min_loss = loss;
    }
    return best;
}

static bool fits(const History *history, double budget, int count, size_t other_bytes) {
    double room = fmax(budget * (1 - SPARE_ROOM) - (double)other_bytes, budget * MIN_ROOM);
    return (double)history->bytes <= room && history->count <= count;
}

static void thin(History *history, int playhead, size_t other_bytes) {
    double wanted = WANTED_SNAPSHOTS * (double)history->whole.size;
    double default_budget = fmin(fmax(wanted, SMALL_BUDGET), LARGE_BUDGET);
    while (history->count > 0 && !fits(history, default_budget, DEFAULT_SNAPSHOTS, other_bytes)) {
        int index = least_missed(history, playhead);
        double seconds = gap_without(history, index).y;
        if (seconds > MAX_GAP_SECONDS && fits(history, LARGE_BUDGET, MAX_SNAPSHOTS, other_bytes))
            return;
        if (seconds > 1.5 * MAX_GAP_SECONDS) history->is_too_thin = true;
        forget(history, index);
    }
}

// Stores the bytes in `whole` against a neighbour's base, or else as a base of their own.
static Snapshot pack(History *history, Base *base) {
    Bytes whole = {history->whole.data, history->whole.size};
    bool shares =
        base && base->delta_bytes < DELTAS_PER_BASE * base->size &&
        delta_encode(&history->delta, (Bytes){base->bytes, base->size}, whole, whole.size / 2);
    if (!shares) {
        base = allocated(malloc(sizeof *base + whole.size));
        *base = (Base){.size = whole.size};
        memcpy(base->bytes, whole.data, whole.size);
        history->bytes += whole.size;
        history->delta.size = 0;
    }
    Snapshot snapshot = {.base = base, .delta_size = history->delta.size, .size = whole.size};
    snapshot.delta = allocated(malloc(snapshot.delta_size + 1));
    if (shares) memcpy(snapshot.delta, history->delta.data, snapshot.delta_size);
    base->users++;
    base->delta_bytes += snapshot.delta_size;
    history->bytes += sizeof snapshot + snapshot.delta_size;
    return snapshot;
}

void history_keep(History *history, Machine *machine, double cost, size_t other_bytes) {
    int frame = machine->now.frame;
    int index = count_before(history, frame);
    if (index < history->count && history->snapshots[index].frame == frame) return;
    if (machine_cart_memory(machine).size > LARGE_BUDGET / 4) {
        history->is_too_thin = true;
        return;
    }
    machine_save(machine, &history->whole);
    Snapshot snapshot = pack(history, index ? history->snapshots[index - 1].base : NULL);
    snapshot.frame = frame;
    snapshot.cost = cost;

    history->snapshots = grow_array(history->snapshots, history->count, sizeof snapshot);
    Snapshot *place = &history->snapshots[index];
    memmove(place + 1, place, (history->count - index) * sizeof snapshot);
    *place = snapshot;
    history->count++;
    thin(history, frame, other_bytes);
}

void history_restore(History *history, const Snapshot *snapshot, Machine *machine) {
    delta_decode(&history->whole, (Bytes){snapshot->base->bytes, snapshot->base->size},
                 (Bytes){snapshot->delta, snapshot->delta_size}, snapshot->size);
    machine_restore(machine, (Bytes){history->whole.data, history->whole.size});
}

void history_cut(History *history, int frame) {
    while (history->count > 0 && history->snapshots[history->count - 1].frame > frame)
        forget(history, history->count - 1);
}

void history_free(History *history) {
    history_cut(history, 0);
    free(history->snapshots);
    free(history->whole.data);
    free(history->delta.data);
    *history = (History){0};
}
