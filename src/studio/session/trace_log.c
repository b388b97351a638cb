#include "studio/session/trace_log.h"

#include <stdlib.h>
#include <string.h>

int trace_log_count_until(const TraceLog *log, int frame) {
    int count = log->count;
    while (count > 0 && log->items[count - 1].frame > frame) count--;
    return count;
}

static void cut(TraceLog *log, int frame) {
    for (int kept = trace_log_count_until(log, frame); log->count > kept;)
        free(log->items[--log->count].text);
    log->known_frame = frame;
}

static void follow_revision(TraceLog *log, const Timeline *timeline) {
    if (log->revision != timeline->revision) cut(log, timeline_frame(timeline) - 1);
    log->revision = timeline->revision;
}

void trace_log_add(TraceLog *log, const Timeline *timeline, const char *text) {
    follow_revision(log, timeline);
    if (timeline_frame(timeline) <= log->known_frame) return;
    if (log->count == MAX_TRACES) {
        log->count /= 2;
        for (int i = 0; i < log->count; i++) free(log->items[i].text);
        memcpy(log->items, log->items + log->count, log->count * sizeof(Trace));
    }
    if (!log->items) log->items = allocated(malloc(MAX_TRACES * sizeof(Trace)));
    log->items[log->count++] = (Trace){timeline_frame(timeline), new_text("%.500s", text)};
}

void trace_log_end_frame(TraceLog *log, const Timeline *timeline) {
    follow_revision(log, timeline);
    log->known_frame = max_int(log->known_frame, timeline_frame(timeline));
}

void trace_log_free(TraceLog *log) {
    cut(log, -1);
    free(log->items);
}
