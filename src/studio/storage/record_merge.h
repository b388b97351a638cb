// Two windows have each set a record, and only the cart knows which is the better. So this window's
// run is played again, out of sight, as if it had begun with the other window's record. Whatever
// that run leaves in the save is what gets stored.
#ifndef STORAGE_RECORD_MERGE_H
#define STORAGE_RECORD_MERGE_H

#include "runtime/timeline/timeline.h"
#include "studio/storage/store.h"

// All zeros has nothing to merge.
typedef struct {
    Journal newer;    // the other windows' records
    Timeline *replay; // of the run, from those
    bool is_due;      // the run has written one of them since the replay last caught up
} RecordMerge;

// Call it for each write. Gives true if the record is one that only the merge may store.
bool record_merge_intercept(RecordMerge *merge, const char *name);

// Goes on with the replay for at most some seconds, and stores its records once it has caught up.
void record_merge_work(RecordMerge *merge, const Timeline *run, Store *store, double seconds);

// Drops the replay, before the run's code is unloaded.
void record_merge_drop_replay(RecordMerge *merge);

// Stores all that is still to be merged, and leaves the merge empty.
void record_merge_finish(RecordMerge *merge, const Timeline *run, Store *store);

#endif
