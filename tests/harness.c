#include "tests/harness.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static Run *open_run;
static Timeline *timeline;
static CartCode own_code;
static char *heard;
static char folder[] = "/tmp/warmwheels-test-XXXXXX";

static _Noreturn void give_up_with(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

// Takes over a text, and frees it 16 texts later.
static const char *for_a_while(char *text, char *kept[16], int *turn) {
    free(kept[*turn % 16]);
    return kept[(*turn)++ % 16] = text;
}

static void hear(const char *text) {
    char *more = new_text("%s%s\n", said(), text);
    free(heard);
    heard = more;
}

static void overhear(void *context, CartEvent event) {
    (void)context;
    if (event.kind == EVENT_TRACE || event.kind == EVENT_NOTICE || event.kind == EVENT_SAVE_REJECT)
        hear(event.text);
}

const char *said(void) {
    return heard ? heard : "";
}

void cart_close(void) {
    if (open_run) run_close(open_run);
    if (!open_run && timeline) timeline_close(timeline);
    free(heard);
    open_run = NULL;
    timeline = NULL;
    heard = NULL;
}

Run *cart_open(const char *cart, const char *input, const RunOptions *options) {
    cart_close();
    RunOptions chosen = options ? *options : (RunOptions){0};
    if (input) chosen.input_text = input;
    chosen.listener = hear;
    LoadError error;
    open_run = run_open(cart, &chosen, &error);
    if (!open_run) give_up_with(error.message);
    timeline = open_run->timeline;
    return open_run;
}

Timeline *cart_open_own(const Cart *cart, const char *input) {
    cart_close();
    Script script = {0};
    LoadError error;
    if (!script_read(&script, "input", input ? input : "", &error)) give_up_with(error.message);
    own_code = native_code(cart);
    timeline =
        timeline_open(&own_code, "own", &script, (HostCallbacks){.on_event = overhear}, true);
    return timeline;
}

static void advance(const Input *live) {
    bool good;
    if (open_run) {
        good = session_run_frame(open_run->session, live, (DroppedFile){0});
    } else {
        good = live ? timeline_play(timeline, live, (DroppedFile){0}) : timeline_step(timeline);
    }
    if (!good) give_up_with(current_machine->failure);
}

void cart_frames(int count) {
    for (; count > 0 && !current_machine->now.quit; count--) advance(NULL);
}

void cart_frame_with(Input input) {
    advance(&input);
}

double watched(const char *name) {
    const Watch *found = watches_find(&current_machine->watches, name);
    if (!found)
        give_up_with(cart_format("frame %d does not watch '%s'", current_machine->now.frame, name));
    return found->value;
}

static void remove_scratch(void) {
    folder_remove(folder);
}

const char *scratch(const char *name) {
    static char *kept[16];
    static int turn;
    if (turn == 0 && (!mkdtemp(folder) || atexit(remove_scratch) != 0))
        give_up_with("no scratch folder");
    return for_a_while(new_text("%s/%s", folder, name), kept, &turn);
}

const char *scratch_file(const char *name, const char *text) {
    const char *path = scratch(name);
    LoadError error;
    if (!file_write(path, (Bytes){text, strlen(text)}, &error)) give_up_with(error.message);
    return path;
}

const char *text_of(const char *path) {
    static char *kept[16];
    static int turn;
    LoadError error;
    size_t size;
    return for_a_while(file_read(path, (size_t)256 * MEGABYTE, &size, &error), kept, &turn);
}

Outcome run_program(const char *const *arguments) {
    char out[64], errors[64];
    snprintf(out, sizeof out, "%s", scratch(".out"));
    snprintf(errors, sizeof errors, "%s/.errors", folder);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, errors, O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    pid_t child;
    int status = 0;
    if (posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ) !=
        0) {
        give_up_with(cart_format("%s is missing; run 'make setup test'", arguments[0]));
    }
    waitpid(child, &status, 0);
    posix_spawn_file_actions_destroy(&actions);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), text_of(out),
                     text_of(errors)};
}
