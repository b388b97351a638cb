#include "desktop/guard.h"

#include "cart/machine.h"

#include <pthread.h>
#include <time.h>

// Time is counted in looks, not read from a clock, so that a suspended program is not overdue.
enum { LOOK_EVERY_MS = 100, LOOKS_ALLOWED = 20 };
enum { OVERDUE_SIGNAL = SIGUSR1 };

static const struct {
    int number;
    const char *meaning;
} CRASHES[] = {
    {SIGSEGV, "it touched memory that is not its own; look for a bad pointer or index, or endless "
              "recursion"},
    {SIGBUS, "it touched memory that is not there; look for a bad pointer"},
    {SIGFPE, "it divided a whole number by zero"},
    {SIGILL, "an index went beyond its array, or a null pointer or a division by zero was reached"},
    {SIGTRAP, "an index went beyond its array, or it reached another trap"},
    {SIGABRT, "it aborted; look for a failed assert"},
};

static pthread_t cart_thread;

// Inside the host it is left to stop itself, on its way out.
static void stop_overdue_cart(void) {
    void (*ask)(void) = machine.ask_to_stop;
    machine.ask_to_stop = NULL;
    if (ask) {
        ask();
    } else if (machine.host_calls % 2 == 0) {
        machine_fail_overdue();
    }
}

static void on_signal(int number) {
    bool in_cart = pthread_equal(pthread_self(), cart_thread) && machine.runs % 2;
    if (number == OVERDUE_SIGNAL) {
        if (in_cart && machine.overdue) stop_overdue_cart();
        return;
    }
    for (int i = 0; in_cart && i < COUNT(CRASHES); i++) {
        if (CRASHES[i].number != number) continue;
        machine_fail("the cart crashed%s: %s", cart_site.call ? " at or after this call" : "",
                     CRASHES[i].meaning);
    }
    signal(number, SIG_DFL); // the fault is the program's own
    raise(number);
}

static void *keep_watch(void *unused) {
    unsigned run = 0, host_call = 0;
    for (int looks = 0; true; run = machine.runs, host_call = machine.host_calls) {
        nanosleep(&(struct timespec){.tv_nsec = LOOK_EVERY_MS * 1000000L}, NULL);
        bool host_is_waiting = host_call % 2 && host_call == machine.host_calls; // on a pipe, say
        looks = run % 2 && run == machine.runs ? looks + !host_is_waiting : 0;
        if (looks < LOOKS_ALLOWED) continue;
        machine.overdue = true;
        pthread_kill(cart_thread, OVERDUE_SIGNAL);
    }
    return unused;
}

void guard_start(void) {
    static char spare_stack[1 << 17]; // for when the cart has used up its own
    static bool is_watching;
    cart_thread = pthread_self();
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    // The handler leaves by a jump, so the signal must not stay blocked.
    struct sigaction action = {.sa_handler = on_signal,
                               .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
    sigaction(OVERDUE_SIGNAL, &action, NULL);
    for (int i = 0; i < COUNT(CRASHES); i++) sigaction(CRASHES[i].number, &action, NULL);

    pthread_t watchdog;
    if (is_watching || pthread_create(&watchdog, NULL, keep_watch, NULL) != 0) return;
    is_watching = true;
    pthread_detach(watchdog);
}
