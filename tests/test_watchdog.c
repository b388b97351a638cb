// Carts that never end their frame are stopped, and slow ones are not. The runs take some seconds
// each, so they are all started before any is waited for.
#include "tests/harness.h"
#include "tests/testing.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 120 }; // seconds, after which a run counts as hung

typedef struct {
    const char *name, *compiler;
    const char *body;    // of the second frame
    const char *message; // NULL if it should end well
    pid_t child;
} Trial;

static Trial trials[] = {
    {"malloc", "cc", "for (;;) { void *volatile block = malloc(5000); free(block); }",
     "has not ended after 2 s", 0},
    {"rand", "clang", "while (rand() >= 0) continue;", "has not ended after 2 s", 0},
    {"sleep", "clang", "for (;;) sleep(1);", "has been waiting for 10 s", 0},
    {"getchar", "cc", "while (getchar() != 'q') continue;", "has been waiting for 10 s", 0},
    {"nap", "cc", "sleep(3);", NULL, 0},
    // As on a busy machine, much time passes in which it does not get the processor.
    {"starved", "cc", "raise(SIGSTOP); while (clock() < CLOCKS_PER_SEC / 2) continue;", NULL, 0},
};

static void start(Trial *trial, int silent_input) {
    if (run_program((const char *const[]){"env", trial->compiler, "--version", NULL}).status != 0)
        trial->compiler = "cc";
    const char *cart = scratch_file(
        format("%s.c", trial->name),
        format("#include \"cart.h\"\n#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n"
               "#include <time.h>\n#include <unistd.h>\n"
               "static void tic(void) { cls(0); if (time_ms() > 0) { %s } }\n"
               "CART_STATELESS(.tic = tic);\n",
               trial->body));
    const char *screenshot = scratch(format("%s-shot.png", trial->name));
    int errors = open(scratch(trial->name), O_WRONLY | O_CREAT, 0600);
    trial->child = fork();
    if (trial->child == 0) {
        dup2(silent_input, STDIN_FILENO);
        dup2(errors, STDERR_FILENO);
        setenv("CC", trial->compiler, true);
        alarm(PATIENCE);
        execl(WARMWHEELS, WARMWHEELS, "run", cart, "--headless", "--frames", "2", "--screenshot",
              screenshot, (char *)NULL);
        _exit(127);
    }
    close(errors);
}

static void finish(const Trial *trial) {
    int status = 0;
    while (waitpid(trial->child, &status, WUNTRACED) > 0 && WIFSTOPPED(status)) {
        sleep(3);
        kill(trial->child, SIGCONT);
    }
    const char *errors = text_of(scratch(trial->name));
    if (!WIFEXITED(status) || WEXITSTATUS(status) != (trial->message != NULL))
        FAIL("%s ended with status %#x: %s", trial->name, (unsigned)status, errors);
    if (trial->message) {
        assert_contains(errors, format("%s.c:7: frame 2", trial->name));
        assert_contains(errors, trial->message);
    }
    assert_non_null(text_of(scratch(format("%s-shot.png", trial->name))));
}

TEST(only_processor_time_and_long_sleep_count_and_no_lock_of_libc_stays_held) {
    int silence[2];
    assert_int_equal(pipe(silence), 0);
    for (int i = 0; i < COUNT(trials); i++) start(&trials[i], silence[0]);
    for (int i = COUNT(trials) - 1; i >= 0; i--) finish(&trials[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_processor_time_and_long_sleep_count_and_no_lock_of_libc_stays_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
