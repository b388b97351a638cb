#include "desktop/compile/guard.h"

#include "desktop/compile/thread_status.h"
#include "runtime/cart/current.h"
#include "runtime/cart/escape.h"
#include "runtime/cart/faults.h"
#include "runtime/cart/module.h"
#include "studio/storage/notice.h"

#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>

// Waiting is counted in looks, not read from a clock, so that a suspended program is not overdue.
enum { LOOKS_A_SECOND = 10, ASLEEP_SECONDS = 10, PATIENT_LOOKS = 2 * LOOKS_A_SECOND };
enum { OVERDUE_SIGNAL = SIGUSR1, NULL_PAGE = 65536 };

// macOS goes on counting a thread as being on its spare stack unless the jump restores the mask.
// Elsewhere that would only cost a system call in each frame.
#ifdef __APPLE__
enum { JUMP_SAVES_MASK = 1 };
#else
enum { JUMP_SAVES_MASK = 0 };
#endif

typedef enum { IN_TIME, TOO_BUSY, STUCK_ASLEEP } Lateness;

static const struct {
    int number;
    const char *meaning;
} CRASHES[] = {
    {SIGSEGV, "it touched memory that is not its own; look for a bad pointer or index, or endless "
              "recursion"},
    {SIGBUS, "it touched memory that is not there; look for a bad pointer"},
    {SIGFPE, "it divided a whole number by zero"},
    {SIGILL, "it reached code that the compiler knew could not work"},
    {SIGTRAP, "it reached code that the compiler knew could not work"},
    {SIGABRT, "it aborted; look for a failed assert"},
};

const bool ESCAPE_NEEDS_POLLING = false;

static pthread_t cart_thread;
static sigjmp_buf way_out;

// The cart's thread writes these, and the watchdog reads them.
static _Atomic unsigned runs;       // odd while the cart's code is running
static _Atomic unsigned host_calls; // odd while that code is inside the host
static _Atomic int run_kind;
static _Atomic bool is_start;

// The watchdog writes these.
static _Atomic unsigned late_run; // the value of `runs` for which `lateness` holds
static _Atomic int lateness;
static _Atomic bool has_ignored_interrupt; // and sleeps on, so it is not inside malloc or rand

static volatile sig_atomic_t was_interrupted;

// Only one thread writes a counter, so it needs no locked instruction.
static void count_up(_Atomic unsigned *counter) {
    unsigned next = atomic_load_explicit(counter, memory_order_relaxed) + 1;
    atomic_store_explicit(counter, next, memory_order_relaxed);
}

// It has a frame of its own, so that all of its caller's variables lie above the cart's stack.
__attribute__((noinline)) static void enter_cart(void (*code)(void *with), void *with) {
    module_enter(__builtin_frame_address(0));
    code(with);
    module_leave();
}

void escape_try(void (*code)(void *with), void *with, RunKind kind) {
    atomic_store_explicit(&run_kind, kind, memory_order_relaxed);
    atomic_store_explicit(&is_start, kind != RUN_FRAME, memory_order_relaxed);
    if (sigsetjmp(way_out, JUMP_SAVES_MASK) == 0) {
        count_up(&runs);
        enter_cart(code, with);
    }
    count_up(&runs);
    if (host_calls % 2) count_up(&host_calls);
    const CartCode *ran = current_machine->code;
    if (was_interrupted && ran->kind->resume) ran->kind->resume(ran);
    was_interrupted = false;
}

void escape_throw(void) {
    module_leave();
    siglongjmp(way_out, 1);
}

void escape_allow_start(void) {
    is_start = true;
}

static bool is_overdue(void) {
    return runs % 2 && late_run == runs;
}

void escape_poll(void) {
    if (!is_overdue()) return;
    if (lateness == STUCK_ASLEEP) {
        fault_fail("it has been waiting for %d s; a cart should not sleep or read the terminal",
                   ASLEEP_SECONDS);
    }
    fault_fail_overdue(is_start ? START_SECONDS : FRAME_SECONDS);
}

void escape_block(void) {
    count_up(&host_calls);
}

void escape_unblock(void) {
    count_up(&host_calls);
    escape_poll();
}

// A jump out of host code, or out of libc, could leave a lock held. So host code stops the cart
// itself when it returns, and a cart that may be inside libc is only ever asked to stop.
static void stop_overdue_cart(void) {
    const CartCode *code = current_machine->code;
    if (host_calls % 2) return;
    if (code->kind->interrupt && !was_interrupted) {
        was_interrupted = true;
        code->kind->interrupt(code);
    } else if (!code->kind->may_hold_locks || has_ignored_interrupt) {
        escape_poll();
    }
}

static void stop_crashed_cart(int number, const siginfo_t *about) {
    if (was_interrupted) escape_poll(); // a compiled cart reaches its safe point as a fault
    bool is_trap = number == SIGILL || number == SIGTRAP;
    bool is_bad_address = number == SIGSEGV || number == SIGBUS;
    if (is_trap) fault_fail_if_noted(FAULT_DIVISION | FAULT_POINTER);
    if (number == SIGFPE) fault_fail_if_noted(FAULT_DIVISION);
    if (is_bad_address && (uintptr_t)about->si_addr < NULL_PAGE) fault_fail_if_noted(FAULT_POINTER);
    for (int i = 0; i < COUNT(CRASHES); i++) {
        if (CRASHES[i].number == number) fault_fail_crashed(CRASHES[i].meaning);
    }
}

static void on_signal(int number, siginfo_t *about, void *context) {
    (void)context;
    bool in_cart = pthread_equal(pthread_self(), cart_thread) && runs % 2;
    if (number == OVERDUE_SIGNAL) {
        if (in_cart && is_overdue()) stop_overdue_cart();
        return;
    }
    if (in_cart) stop_crashed_cart(number, about);
    signal(number, SIG_DFL); // the fault is the program's own
    raise(number);
}

// ---- The watchdog

// What it knows of the run that it saw at its last look.
typedef struct {
    unsigned run, host_call;
    double seconds_seen; // of the thread's processor time
    double seconds_used; // by this run
    int looks_asleep, looks_ignored;
} WatchdogSample;

static void look(WatchdogSample *seen) {
    unsigned run = runs;
    if (run % 2 == 0) return;
    ThreadStatus status = thread_status();
    if (run != seen->run) {
        bool goes_on_from_boot = run_kind == RUN_FIRST_FRAME && run == seen->run + 2;
        *seen = (WatchdogSample){.run = run,
                                 .seconds_seen = status.processor_seconds,
                                 .seconds_used = goes_on_from_boot ? seen->seconds_used : 0};
        return;
    }
    bool host_is_waiting = host_calls % 2 && host_calls == seen->host_call; // on a pipe, say
    bool has_moved = status.processor_seconds > seen->seconds_seen;
    bool is_asleep = status.is_known ? status.is_asleep : !has_moved;
    seen->host_call = host_calls;
    seen->seconds_used += status.processor_seconds - seen->seconds_seen;
    seen->seconds_seen = status.processor_seconds;
    seen->looks_asleep += is_asleep && !host_is_waiting;
    bool is_busy = seen->seconds_used >= (is_start ? START_SECONDS : FRAME_SECONDS);
    if (!is_busy && seen->looks_asleep < ASLEEP_SECONDS * LOOKS_A_SECOND) return;
    if (host_is_waiting && is_asleep) return;

    seen->looks_ignored += is_asleep;
    has_ignored_interrupt = seen->looks_ignored > PATIENT_LOOKS && is_asleep;
    lateness = is_busy ? TOO_BUSY : STUCK_ASLEEP;
    late_run = run;
    pthread_kill(cart_thread, OVERDUE_SIGNAL);
}

static void *keep_watch(void *unused) {
    WatchdogSample seen = {0};
    while (true) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000000L / LOOKS_A_SECOND}, NULL);
        look(&seen);
    }
    return unused;
}

void guard_start(void) {
    static char spare_stack[1 << 17]; // for when the cart has used up its own
    static bool is_watching;
    cart_thread = pthread_self();
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    // The handler leaves by a jump, so the signal must not stay blocked. A call that the signal
    // interrupts is not begun again, so that a cart which waits for the terminal comes back.
    struct sigaction action = {.sa_sigaction = on_signal,
                               .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    sigaction(OVERDUE_SIGNAL, &action, NULL);
    for (int i = 0; i < COUNT(CRASHES); i++) sigaction(CRASHES[i].number, &action, NULL);
    if (is_watching) return;

    is_watching = true;
    thread_status_follow_caller();
    pthread_t watchdog;
    int failure = pthread_create(&watchdog, NULL, keep_watch, NULL);
    if (failure) {
        notify(
            "warmwheels: no thread could be started (%s), so an endless loop will not be stopped",
            strerror(failure));
    } else {
        pthread_detach(watchdog);
    }
}
