// Snapshots of a run within a budget of memory: dense near the playhead, thinner further off. Most
// are stored as their differences from a whole one, their base, which many share.
#ifndef TIMELINE_HISTORY_H
#define TIMELINE_HISTORY_H

#include "runtime/cart/machine.h"

enum { SMALL_BUDGET = 16000000, LARGE_BUDGET = 128000000 }; // bytes

// The replay between two snapshots should take no more seconds than this. For that, and for nothing
// else, a cart with a small state may go beyond the small budget.
static const double MAX_GAP_SECONDS = 0.21;

typedef struct Base Base;

typedef struct {
    int frame;
    double cost; // seconds that the run takes up to here
    Base *base;
    char *delta;
    size_t delta_size, size;
} Snapshot;

// All zeros is empty.
typedef struct {
    Snapshot *snapshots; // in order of their frames
    int count;
    size_t bytes;        // of the snapshots and their bases
    bool is_too_thin;    // the budget has forced a gap that is slow to replay
    Buffer whole, delta; // room to work in
} History;

// Keeps the machine's present moment, which it took `cost` seconds to reach, and thins the others.
// `other_bytes` is all else that counts against the budget.
void history_keep(History *history, Machine *machine, double cost, size_t other_bytes);

// The last snapshot before a frame, or NULL. It is valid until the history changes.
const Snapshot *history_before(const History *history, int frame);

void history_restore(History *history, const Snapshot *snapshot, Machine *machine);

// Forgets all after a frame.
void history_cut(History *history, int frame);
void history_free(History *history);

#endif
