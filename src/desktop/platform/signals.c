#include "desktop/platform/signals.h"

#include "runtime/base/numbers.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t received;

static void note_signal(int number) {
    received = number;
}

// Unlike SIG_IGN, a handler is not passed on to the compiler that we start.
static void do_nothing(int number) {
    (void)number;
}

void signals_catch(void) {
    static const int ENDING[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT(ENDING); i++) {
        struct sigaction before;
        sigaction(ENDING[i], NULL, &before);
        if (ENDING[i] == SIGHUP && before.sa_handler == SIG_IGN) continue; // under nohup
        // A terminal that closes can hang up twice.
        int flags = SA_RESTART | (ENDING[i] == SIGHUP ? 0 : (int)SA_RESETHAND);
        sigaction(ENDING[i], &(struct sigaction){.sa_handler = note_signal, .sa_flags = flags},
                  NULL);
    }
    struct sigaction quiet = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &quiet, NULL);
    sigaction(SIGXFSZ, &quiet, NULL);
}

int signal_received(void) {
    return received;
}
