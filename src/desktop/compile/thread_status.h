// How one thread is doing, as another sees it. A thread that makes no headway may be asleep, or may
// only be waiting for its turn on a busy machine, and each system has its own way to tell which.
#ifndef COMPILE_THREAD_STATUS_H
#define COMPILE_THREAD_STATUS_H

#include <stdbool.h>

typedef struct {
    double processor_seconds;
    bool is_known; // whether is_asleep could be found out
    bool is_asleep;
} ThreadStatus;

// The calling thread becomes the one that thread_status is about.
void thread_status_follow_caller(void);
ThreadStatus thread_status(void);

#endif
