#include "timeline/history.h"

#include <stdlib.h>
#include <string.h>

enum { SMALL_BUDGET = 16000000, LARGE_BUDGET = 128000000, WANTED_SNAPSHOTS = 100 };

static size_t snapshot_size(const History *history) {
    return sizeof(Snapshot) + history->state.size;
}

size_t history_budget(const History *history) {
    size_t wanted = WANTED_SNAPSHOTS * snapshot_size(history);
    return wanted < SMALL_BUDGET ? SMALL_BUDGET : wanted > LARGE_BUDGET ? LARGE_BUDGET : wanted;
}

size_t history_bytes(const History *history) {
    return history->count * snapshot_size(history);
}

// The snapshot that would leave the smallest gap, where a gap counts for less the further it is
// from the playhead. The square root keeps even the furthest gaps quick to replay.
static int least_missed(const History *history, int playhead) {
    int best = 0;
    double best_loss = INFINITY;
    for (int i = 0; i < history->count; i++) {
        int frame = history->frames[i], before = i ? history->frames[i - 1] : 0;
        int after = i + 1 < history->count ? history->frames[i + 1] : frame + 2 * (frame - before);
        double loss = (after - before) / sqrt(abs(frame - playhead) + 1);
        if (loss < best_loss) best = i, best_loss = loss;
    }
    return best;
}

static void forget(History *history, int index) {
    Snapshot *snapshot = history->snapshots[index];
    int after = --history->count - index;
    memmove(&history->snapshots[index], &history->snapshots[index + 1], after * sizeof(Snapshot *));
    memmove(&history->frames[index], &history->frames[index + 1], after * sizeof(int));
    free(snapshot);
}

void history_keep(History *history, size_t room) {
    int frame = machine.now.frame;
    size_t size = snapshot_size(history);
    if (history_before(history, frame + 1) == frame || size > room) return;

    while (history->count == MAX_SNAPSHOTS || history_bytes(history) + size > room) {
        forget(history, least_missed(history, frame));
    }
    Snapshot *snapshot = allocated(malloc(size));
    snapshot->moment = machine.now;
    if (history->state.size) memcpy(snapshot->state, history->state.bytes, history->state.size);

    int index = history->count++;
    for (; index > 0 && history->frames[index - 1] > frame; index--) {
        history->snapshots[index] = history->snapshots[index - 1];
        history->frames[index] = history->frames[index - 1];
    }
    history->snapshots[index] = snapshot;
    history->frames[index] = frame;
}

static int count_before(const History *history, int frame) {
    int count = history->count;
    while (count > 0 && history->frames[count - 1] >= frame) count--;
    return count;
}

int history_before(const History *history, int frame) {
    int count = count_before(history, frame);
    return count ? history->frames[count - 1] : 0;
}

void history_restore(const History *history, int frame) {
    const Snapshot *snapshot = history->snapshots[count_before(history, frame)];
    machine.now = snapshot->moment;
    if (history->state.size) memcpy(history->state.bytes, snapshot->state, history->state.size);
}

void history_cut(History *history, int frame) {
    while (history->count > 0 && history->frames[history->count - 1] > frame) {
        free(history->snapshots[--history->count]);
    }
}
