#include "desktop/compile/thread_status.h"

#include <pthread.h>

#ifdef __APPLE__

#include <mach/mach.h>

static mach_port_t followed;

void thread_status_follow_caller(void) {
    followed = pthread_mach_thread_np(pthread_self());
}

ThreadStatus thread_status(void) {
    thread_basic_info_data_t info = {0};
    mach_msg_type_number_t count = THREAD_BASIC_INFO_COUNT;
    bool is_known =
        thread_info(followed, THREAD_BASIC_INFO, (thread_info_t)&info, &count) == KERN_SUCCESS;
    double seconds = info.user_time.seconds + info.system_time.seconds +
                     (info.user_time.microseconds + info.system_time.microseconds) / 1e6;
    return (ThreadStatus){seconds, is_known, info.run_state == TH_STATE_WAITING};
}

#else

#include <fcntl.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static clockid_t processor_clock;
static int stat_file = -1;

void thread_status_follow_caller(void) {
    pthread_getcpuclockid(pthread_self(), &processor_clock);
    stat_file = open("/proc/thread-self/stat", O_RDONLY | O_CLOEXEC);
}

// The file reads "NUMBER (NAME) STATE ...", and the state S is sleep.
ThreadStatus thread_status(void) {
    struct timespec used = {0};
    clock_gettime(processor_clock, &used);
    char text[128] = "";
    const char *name_end =
        pread(stat_file, text, sizeof text - 3, 0) > 0 ? strrchr(text, ')') : NULL;
    return (ThreadStatus){.processor_seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9,
                          .is_known = name_end != NULL,
                          .is_asleep = name_end && name_end[2] == 'S'};
}

#endif
