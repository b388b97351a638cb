// Snapshots of a run within a budget of memory: dense near the playhead, thinner further off.
#ifndef TIMELINE_HISTORY_H
#define TIMELINE_HISTORY_H

#include "cart/machine.h"

enum { MAX_SNAPSHOTS = 160 };

typedef struct {
    Moment moment;
    char state[]; // the cart's
} Snapshot;

typedef struct {
    CartMemory state;
    Snapshot *snapshots[MAX_SNAPSHOTS]; // in order of their frames
    int frames[MAX_SNAPSHOTS];
    int count;
} History;

// Bytes for the snapshots and all else that grows with the run: 16 MB for a small cart, and up to
// 128 MB for one with much state.
size_t history_budget(const History *history);
size_t history_bytes(const History *history);

// Keeps the machine's present moment, thinning the others to fit into room bytes.
void history_keep(History *history, size_t room);

// The frame of the last snapshot before a frame, or 0.
int history_before(const History *history, int frame);

// Puts the machine back to a frame that history_before gave.
void history_restore(const History *history, int frame);

// Forgets all after a frame.
void history_cut(History *history, int frame);

#endif
