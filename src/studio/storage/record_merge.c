#include "studio/storage/record_merge.h"

#include <stdlib.h>
#include <string.h>

bool record_merge_intercept(RecordMerge *merge, const char *name) {
    bool is_merged = journal_find(&merge->newer, merge->newer.count, name);
    merge->is_due |= is_merged;
    return is_merged;
}

void record_merge_drop_replay(RecordMerge *merge) {
    timeline_close(merge->replay);
    merge->replay = NULL;
}

// Only pmem is stored from a run that was rewound or tweaked.
static void store_records(const RecordMerge *merge, const Timeline *run, Store *store) {
    for (const Save *newer = journal_next(&merge->newer, merge->newer.count, ""); newer;
         newer = journal_next(&merge->newer, merge->newer.count, newer->name)) {
        if (run->machine.practice && strcmp(newer->name, PMEM_SAVE) != 0) continue;
        char *text = machine_copy_save(&merge->replay->machine, newer->name);
        if (text) store_write(store, newer->name, text, SAVE_RECORD);
        free(text);
    }
}

void record_merge_work(RecordMerge *merge, const Timeline *run, Store *store, double seconds) {
    if (store_pop_newer_records(store, &merge->newer)) {
        record_merge_drop_replay(merge);
        merge->is_due = true;
    }
    if (!merge->is_due) return;
    if (!merge->replay) merge->replay = timeline_open_beside(run, run->machine.code, &merge->newer);
    int frame = min_int(run->reached, input_log_length(&run->inputs));
    if (!timeline_follow(merge->replay, run, frame, seconds)) return;
    merge->is_due = false;
    if (!merge->replay->failed) store_records(merge, run, store);
}

void record_merge_finish(RecordMerge *merge, const Timeline *run, Store *store) {
    store_flush(store);
    record_merge_work(merge, run, store, INFINITY);
    record_merge_drop_replay(merge);
    journal_free(&merge->newer);
}
