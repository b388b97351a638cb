// What a cart has traced, by frame, for the inspector. A frame that runs again in another way
// replaces its lines and those after it.
#ifndef SESSION_TRACE_LOG_H
#define SESSION_TRACE_LOG_H

#include "runtime/timeline/timeline.h"

// Beyond this many lines the older half is dropped.
enum { MAX_TRACES = 2048 };

typedef struct {
    int frame;
    char *text;
} Trace;

// All zeros is empty.
typedef struct {
    Trace *items; // in the order of their frames
    int count;
    unsigned revision; // of the timeline, as the lines have it
    int known_frame;   // up to which all lines are there
} TraceLog;

// Call the first for each line, and the second after each frame, whether or not it has run before.
void trace_log_add(TraceLog *log, const Timeline *timeline, const char *text);
void trace_log_end_frame(TraceLog *log, const Timeline *timeline);

// How many lines there are up to and with a frame.
int trace_log_count_until(const TraceLog *log, int frame);
void trace_log_free(TraceLog *log);

#endif
