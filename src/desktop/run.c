#include "desktop/run.h"

#include "desktop/guard.h"
#include "desktop/notice.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { INPUT_FILE_LIMIT = 1024 * MEGABYTE }; // 24 hours of a line for each frame

static Bytes find_asset(void *host, const char *file, bool is_text) {
    LoadError error;
    Bytes found = program_asset(((Run *)host)->program, file, is_text, &error);
    if (error.message[0]) cart_give_up(error.message);
    return found;
}

static void show_save(const Run *run, const char *name) {
    char *path = run->store ? store_path(run->store, name) : NULL;
    if (path) notify("The file is %s", path);
    if (!path) notify("'%s' is not on disk, since this run stores nothing", name);
    free(path);
}

static void tell(void *host, Tell what, const char *name, const char *text) {
    Run *run = host;
    if (run->options.listener &&
        (what == TELL_TRACE || what == TELL_NOTICE || what == TELL_SAVE_REJECT)) {
        run->options.listener(text);
        if (what != TELL_SAVE_REJECT) return;
    }
    switch (what) {
    case TELL_TRACE:
        puts(text);
        if (run->options.keeps_history) fflush(stdout); // someone is watching
        break;
    case TELL_NOTICE: notify("%s", text); break;
    case TELL_SAMPLE:
        if (run->options.play_sample) run->options.play_sample(name, find_asset(run, name, false));
        break;
    case TELL_SAVE:
        if (run->store) store_write(run->store, name, text);
        break;
    case TELL_SAVE_REJECT:
        if (run->store) store_keep(run->store, name, text);
        break;
    case TELL_SAVE_SHOW: show_save(run, name); break;
    }
}

static uint64_t fingerprint(const Run *run) {
    const char *stem = run->program->cart->assets;
    return program_fingerprint(run->program, stem ? stem : run->program->name);
}

// The command line's settings and palette win over a recording's.
static bool read_script(const Run *run, Script *script, LoadError *error) {
    const RunOptions *options = &run->options;
    char *text = options->input ? file_read(options->input, INPUT_FILE_LIMIT, NULL, error) : NULL;
    bool good = options->input ? text && script_read(script, options->input, text, error)
                               : script_read(script, "input",
                                             options->input_text ? options->input_text : "", error);
    free(text);
    for (int i = 0; good && i < options->set_count; i++) {
        good = settings_assign(&script->settings, options->sets[i], error);
    }
    for (PaletteName name = 0; options->palette && name < PALETTE_COUNT; name++) {
        if (strcmp(options->palette, PALETTE_NAMES[name]) == 0) script->palette = name;
    }
    if (good && script->is_recording && strcmp(script->cart, run->program->name) != 0) {
        notify("%s: it was recorded with '%s', not '%s'; playing on", options->input, script->cart,
               run->program->name);
    } else if (good && script->is_recording && script->fingerprint != fingerprint(run)) {
        notify("%s: '%s' has changed since this was recorded; playing on", options->input,
               script->cart);
    }
    return good;
}

static void hand_over_file(const Program *program, InputLog *inputs) {
    if (program->opened_text)
        input_log_drop(inputs, 1, (DroppedFile){program->argument, program->opened_text});
}

static void start(Run *run, Script *script) {
    if (run->options.data_dir && !script->is_recording) {
        run->store = store_open(run->options.data_dir, "saves", run->program->name, &script->saves);
    }
    hand_over_file(run->program, &script->inputs);
    run->scripted = input_log_length(&script->inputs);
    run->timeline = timeline_open(run->program->cart, run->program->name, script,
                                  (Outside){run, find_asset, tell}, run->options.keeps_history);
}

static void stop(Run *run) {
    timeline_close(run->timeline);
    store_close(run->store);
    run->store = NULL;
}

Run *run_open(const char *cart, const RunOptions *options, LoadError *error) {
    Program *program = program_load(cart, error);
    return program ? run_start(program, options, error) : NULL;
}

Run *run_start(Program *program, const RunOptions *options, LoadError *error) {
    guard_start();
    Run *run = allocated(calloc(1, sizeof *run));
    run->options = *options;
    run->program = program;
    Script script = {0};
    if (read_script(run, &script, error) &&
        capture_open(&run->capture, options->outputs, options->scale ? options->scale : 1, error)) {
        start(run, &script);
        return run;
    }
    script_free(&script);
    program_free(run->program);
    free(run);
    return NULL;
}

static void report_unasked(const Settings *settings, const char *cart) {
    char asked[MAX_SETTINGS * (NAME_SIZE + 2)] = "";
    int used = 0;
    for (const Setting *item = settings->items; item < settings->items + settings->count; item++) {
        if (!item->asked) continue;
        used += sprintf(asked + used, "%s%.*s", used ? ", " : "", NAME_SIZE - 1, item->name);
    }
    for (const Setting *item = settings->items; item < settings->items + settings->count; item++) {
        if (item->asked) continue;
        notify("warmwheels: --set %s had no effect; '%s' asked for %s", item->name, cart,
               used ? asked : "no settings");
    }
}

bool run_close(Run *run) {
    if (!run) return true;
    bool recording = run->capture.files[OUT_RECORDING].stream;
    if (!run->timeline->failed && !run->options.listener)
        report_unasked(&machine.settings, run->program->name);
    input_log_cut(&run->timeline->inputs, machine.now.frame); // it ends where the run stands
    bool good = capture_close(&run->capture, run->timeline, recording ? fingerprint(run) : 0);
    stop(run);
    program_free(run->program);
    free(run);
    return good;
}

bool run_frame(Run *run, const Input *live, DroppedFile file) {
    bool is_live = live && machine.now.frame >= run->scripted;
    bool good = is_live ? timeline_play(run->timeline, live, file) : timeline_step(run->timeline);
    if (good) capture_frame(&run->capture, run->timeline);
    return good;
}

void run_restart(Run *run) {
    Script script = {.settings = machine.settings, .palette = run->timeline->palette};
    script.is_recording = run->options.data_dir && !run->store;
    stop(run);
    start(run, &script);
}

void run_replace(Run *run, Program *program) {
    Program *old = run->program;
    run->program = program;
    run->timeline->name = program->name;
    hand_over_file(program, &run->timeline->inputs);
    timeline_restart(run->timeline, program->cart);
    program_free(old);
}

static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
    interrupted = number;
}

bool run_headless(Run *run, int frames) {
    struct sigaction action = {.sa_handler = interrupt, .sa_flags = SA_RESETHAND | SA_RESTART};
    sigaction(SIGINT, &action, NULL); // so that the files are finished
    sigaction(SIGTERM, &action, NULL);
    bool on_terminal = isatty(STDERR_FILENO), shown = false;
    time_t last_shown = time(NULL);
    while (machine.now.frame < frames && !machine.now.quit && !interrupted &&
           run_frame(run, NULL, (DroppedFile){0})) {
        if (!on_terminal || time(NULL) == last_shown) continue;
        fprintf(stderr, "frame %d of %d (%d%%)\r", machine.now.frame, frames,
                (int)(100.0 * machine.now.frame / frames));
        last_shown = time(NULL), shown = true;
    }
    if (shown) fputs("\033[K", stderr);
    fflush(stdout);
    if (interrupted) notify("warmwheels: interrupted after frame %d", machine.now.frame);
    if (run->timeline->failed) fprintf(stderr, "%s\n", machine.failure);
    return !run->timeline->failed && !interrupted;
}
