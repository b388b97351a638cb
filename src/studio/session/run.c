#include "studio/session/run.h"

#include "desktop/compile/guard.h"
#include "desktop/files/png.h"
#include "desktop/platform/clock.h"
#include "desktop/platform/notice.h"
#include "desktop/platform/signals.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { INPUT_FILE_LIMIT = 1024 * MEGABYTE }; // 24 hours of a line for each frame

// ---- What the cart asks of the host

static Bytes find_asset(void *context, const char *file, bool is_text) {
    const Run *run = context;
    LoadError error;
    Bytes found = cart_files_find(&run->program->files, file, &error);
    if (found.data && is_text) file_is_text(file, found, &error);
    if (error.message[0]) cart_give_up(error.message);
    return found;
}

static bool load_sheet(void *context, const char *stem, uint8_t *ram) {
    const Run *run = context;
    const char *name = temp_text("%s.sprites", stem);
    const char *path = cart_files_path(&run->program->files, name);
    if (!path || !ends_with(path, ".png")) return false;
    Bytes file = find_asset(context, name, false);
    if (cart_files_has_unsaved(&run->program->files, name)) return false;
    LoadError error;
    if (!png_read_sheet(path, file, ram, &error)) cart_give_up(error.message);
    return true;
}

static void show_save(const Run *run, const char *name) {
    if (!run->store) {
        notify("'%s' is not on disk, since this run stores nothing", name);
        return;
    }
    char *path = store_path(run->store, name);
    notify("The file is %s", path);
    free(path);
}

static void print_trace(const Run *run, const char *text) {
    bool is_taken = run->options.stdout_is_taken;
    for (int i = 0; i < OUTPUTS; i++)
        is_taken |= run->options.outputs[i] && is_standard_output(run->options.outputs[i]);
    fprintf(is_taken ? stderr : stdout, "%s\n", text);
    if (run->options.keeps_history) fflush(stdout); // someone is watching
}

static void print_warning(const Run *run, const char *text) {
    Buffer unread = {0};
    if (!run->program->files.has_only_modules)
        cart_files_list_unread(&run->program->files, &unread);
    if (unread.size) {
        notify("warning: %s. Its assets are those named '%s'; beside it, but not loaded: %s", text,
               program_asset_stem(run->program), unread.data);
    } else {
        notify("warning: %s", text);
    }
    free(unread.data);
}

static void on_event(void *context, CartEvent event) {
    Run *run = context;
    void (*listener)(const char *) = run->options.listener;
    switch (event.kind) {
    case EVENT_TRACE:
        if (listener) listener(event.text);
        if (!listener) print_trace(run, event.text);
        break;
    case EVENT_NOTICE:
        if (listener) listener(event.text);
        if (!listener) notify("%s", event.text);
        break;
    case EVENT_WARNING: print_warning(run, event.text); break;
    case EVENT_SAMPLE:
        if (run->options.play_sample)
            run->options.play_sample(event.name, find_asset(run, event.name, false));
        break;
    case EVENT_SAVE:
        if (run->store) store_write(run->store, event.name, event.text);
        break;
    case EVENT_SAVE_REJECT:
        if (listener) listener(event.text);
        if (run->store) store_protect(run->store, event.name, event.text);
        break;
    case EVENT_SAVE_SHOW: show_save(run, event.name); break;
    }
}

HostCallbacks run_silent_host(Run *run) {
    return (HostCallbacks){
        .context = run, .find_asset = find_asset, .load_sheet = load_sheet, .seconds = seconds_now};
}

// ---- Starting and ending

static void compare_with_recording(const Run *run, const Script *script) {
    const char *input = run->options.input;
    if (strcmp(script->cart, run->program->name) != 0) {
        notify("%s: it was recorded with '%s', not '%s'; playing on", input, script->cart,
               run->program->name);
    } else if (script->fingerprint && script->fingerprint != program_fingerprint(run->program)) {
        notify("%s: '%s' has changed since this was recorded; playing on", input, script->cart);
    }
}

// The command line's settings and palette win over a recording's.
static bool read_script(const Run *run, Script *script, LoadError *error) {
    const RunOptions *options = &run->options;
    bool good = true;
    if (options->input) {
        char *text = file_read(options->input, INPUT_FILE_LIMIT, NULL, error);
        good = text && script_read(script, options->input, text, error);
        free(text);
    } else if (options->input_text) {
        good = script_read(script, "input", options->input_text, error);
    }
    for (int i = 0; good && i < options->set_count; i++) {
        good = settings_assign(&script->settings, options->sets[i], error);
    }
    for (PaletteName name = 0; options->palette && name < PALETTE_COUNT; name++) {
        if (strcmp(options->palette, PALETTE_NAMES[name]) == 0) script->palette = name;
    }
    if (good && script->is_recording) compare_with_recording(run, script);
    return good;
}

static void hand_over_file(const Program *program, InputLog *inputs) {
    if (program->opened_text)
        input_log_drop(inputs, 1, (DroppedFile){program->argument, program->opened_text});
}

// The name of a cart's saves is known only once it has loaded.
static void open_timeline(Run *run, Script *script) {
    const Program *program = run->program;
    if (run->stores && !run->store && program->is_loaded)
        run->store = store_open(run->options.data_dir, "saves", program->name);
    if (run->store) store_load(run->store, &script->saves);
    hand_over_file(program, &script->inputs);
    HostCallbacks host = run_silent_host(run);
    host.on_event = on_event;
    run->timeline =
        timeline_open(program->code, program->name, script, host, run->options.keeps_history);
}

// Asked before the run, and again before the outputs take their places, since a cart can load an
// asset at any time.
static bool outputs_spare_the_cart(Run *run, LoadError *error) {
    for (int i = 0; i < OUTPUTS; i++) {
        const char *path = run->options.outputs[i];
        if (path && !program_allows_output(run->program, path, error)) return false;
    }
    return true;
}

Run *run_open(const char *cart, const RunOptions *options, LoadError *error) {
    Program *program = program_load(cart, error);
    return program ? run_start(program, options, error) : NULL;
}

static bool free_run(Run *run) {
    timeline_close(run->timeline);
    bool saved = store_close(run->store);
    program_free(run->program);
    free(run);
    return saved;
}

void run_abandon(Run *run) {
    capture_abandon(&run->capture);
    free_run(run);
}

Run *run_start(Program *program, const RunOptions *options, LoadError *error) {
    guard_start();
    Run *run = allocated(calloc(1, sizeof *run));
    run->options = *options;
    run->program = program;
    Script script = {0};
    bool good = read_script(run, &script, error) &&
                capture_open(&run->capture, options->outputs, max_int(options->scale, 1), error);
    if (good) {
        run->stores = options->data_dir && !script.is_recording;
        open_timeline(run, &script);
        run->capture.revision = run->timeline->revision;
        if (outputs_spare_the_cart(run, error)) return run;
    }
    script_free(&script);
    run_abandon(run);
    return NULL;
}

static void report_unasked(const Settings *settings, const char *cart) {
    Buffer asked = {0};
    for (int i = 0; i < settings->count; i++) {
        const Setting *item = &settings->items[i];
        if (item->asked) buffer_printf(&asked, "%s%s", asked.size ? ", " : "", item->name);
    }
    for (int i = 0; i < settings->count; i++) {
        if (settings->items[i].asked) continue;
        notify("warmwheels: --set %s had no effect; '%s' asked for %s", settings->items[i].name,
               cart, asked.size ? asked.data : "no settings");
    }
    free(asked.data);
}

bool run_close(Run *run) {
    if (!run) return true;
    Timeline *timeline = run->timeline;
    if (!timeline->failed && !run->options.listener && run->program->is_loaded)
        report_unasked(&timeline->machine.settings, run->program->name);
    LoadError error;
    bool good = outputs_spare_the_cart(run, &error);
    if (!good) {
        notify("%s", error.message);
        capture_abandon(&run->capture);
    }
    input_log_cut(&timeline->inputs, timeline_frame(timeline)); // it ends where the run stands
    bool is_recorded = run->capture.files[OUT_RECORDING].stream;
    good &=
        capture_close(&run->capture, timeline, is_recorded ? program_fingerprint(run->program) : 0);
    return free_run(run) && good;
}

// ---- Running

bool run_frame(Run *run, const Input *live, DroppedFile file) {
    bool good = timeline_advance(run->timeline, live, file);
    if (good) capture_frame(&run->capture, run->timeline);
    return good;
}

void run_restart(Run *run) {
    Script script = {.settings = run->timeline->machine.settings,
                     .palette = run->timeline->palette};
    unsigned revision = run->timeline->revision;
    bool is_framed = run->timeline->machine.framed;
    timeline_close(run->timeline);
    open_timeline(run, &script);
    run->timeline->revision += revision;
    run->timeline->machine.framed = is_framed;
}

void run_replace(Run *run, Program *program) {
    Program *old = run->program;
    run->program = program;
    run->timeline->name = program->name;
    hand_over_file(program, &run->timeline->inputs);
    if (old->is_loaded || input_log_length(&run->timeline->inputs) > 0) {
        timeline_restart(run->timeline, program->code);
    } else {
        run_restart(run);
    }
    program_free(old);
}

bool run_goes_on(Run *run) {
    return !run->timeline->failed && !run->timeline->machine.now.quit && !signal_received() &&
           !capture_has_failed(&run->capture) && !ferror(stdout);
}

bool run_report_end(Run *run) {
    const Timeline *timeline = run->timeline;
    fflush(stdout);
    if (signal_received())
        notify("warmwheels: interrupted after frame %d", timeline_frame(timeline));
    if (timeline->failed) fprintf(stderr, "%s\n", timeline->machine.failure);
    return !timeline->failed && !signal_received();
}

bool run_headless(Run *run, int frames) {
    bool on_terminal = isatty(STDERR_FILENO);
    bool has_shown_progress = false;
    time_t last_shown = time(NULL);
    while (timeline_frame(run->timeline) < frames && run_goes_on(run)) {
        run_frame(run, NULL, (DroppedFile){0});
        if (!on_terminal || time(NULL) == last_shown) continue;
        int frame = timeline_frame(run->timeline);
        fprintf(stderr, "frame %d of %d (%d%%)\r", frame, frames, (int)(100.0 * frame / frames));
        last_shown = time(NULL);
        has_shown_progress = true;
    }
    if (has_shown_progress) fputs("\033[K", stderr);
    return run_report_end(run);
}
