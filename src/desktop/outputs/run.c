#include "desktop/outputs/run.h"

#include "desktop/compile/guard.h"
#include "desktop/platform/signals.h"
#include "studio/session/session_figure.h"
#include "studio/storage/notice.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { INPUT_FILE_LIMIT = 1024 * MEGABYTE }; // 24 hours of a line for each frame
enum { PICTURE_SCALE = 3 };

// ---- Starting and ending

static void compare_with_recording(const Run *run, const Script *script) {
    const char *input = run->options.input;
    const char *id = run->session->program->code->cart->save_id; // which a Lua cart may go by
    if (strcmp(script->cart, run->session->program->name) != 0 &&
        !(id && strcmp(script->cart, id) == 0)) {
        notify("%s: it was recorded with '%s', not '%s'; playing on", input, script->cart,
               run->session->program->name);
    } else if (script->fingerprint &&
               script->fingerprint != program_fingerprint(run->session->program)) {
        notify("%s: '%s' has changed since this was recorded; playing on", input, script->cart);
    }
}

// The command line's settings and palette win over a recording's.
static bool read_script(const RunOptions *options, Script *script, LoadError *error) {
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
    return good;
}

// Asked before the run, and again before the outputs take their places, since a cart can load an
// asset at any time.
static bool outputs_spare_the_cart(Run *run, LoadError *error) {
    for (int i = 0; i < OUTPUTS; i++) {
        const char *path = run->options.outputs[i];
        if (path && !program_allows_output(run->session->program, path, error)) return false;
    }
    return true;
}

static void capture_played_frame(void *context) {
    Run *run = context;
    capture_frame(&run->capture, run->timeline);
    capture_frame(&run->gif, run->timeline);
}

static Session *open_session(Run *run, const char *cart, Script *script, LoadError *error) {
    const RunOptions *given = &run->options;
    char *saves = given->data_dir ? new_text("%s/saves", given->data_dir) : NULL;
    char *drafts = given->data_dir ? new_text("%s/drafts", given->data_dir) : NULL;
    SessionOptions options = {.loading = given->loading,
                              .keeps_history = given->keeps_history,
                              .devices = given->devices,
                              .lesson = given->lesson,
                              .drafts_folder = drafts,
                              .saves_folder = saves,
                              .traces_are_errors = given->stdout_is_taken,
                              .listener = given->listener,
                              .on_frame = capture_played_frame,
                              .context = run};
    for (int i = 0; i < OUTPUTS; i++)
        options.traces_are_errors |= given->outputs[i] && is_standard_output(given->outputs[i]);
    Session *session = session_open(cart, script, &options, error);
    free(drafts);
    free(saves);
    return session;
}

static bool free_run(Run *run) {
    bool has_saved = session_close(run->session);
    free(run);
    return has_saved;
}

void run_abandon(Run *run) {
    capture_abandon(&run->capture);
    free_run(run);
}

Run *run_open(const char *cart, const RunOptions *options, LoadError *error) {
    guard_start();
    Run *run = allocated(calloc(1, sizeof *run));
    run->options = *options;
    Script script = {0};
    if (read_script(options, &script, error) &&
        capture_open(&run->capture, options->outputs, max_int(options->scale, 1), error))
        run->session = open_session(run, cart, &script, error);
    script_free(&script);
    if (!run->session || !outputs_spare_the_cart(run, error)) {
        run_abandon(run);
        return NULL;
    }
    run->timeline = run->session->timeline;
    // A script and the outputs cover the whole run, so a change replays all of it.
    bool is_scripted = options->input;
    for (int i = 0; i < OUTPUTS; i++) is_scripted |= options->outputs[i] != NULL;
    if (is_scripted) run->session->playback->changes_from_here = false;
    run->capture.revision = run->timeline->revision;
    if (script.is_recording) compare_with_recording(run, &script);
    return run;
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

// Gives false after saying why the state cannot be written.
static bool write_state(Run *run) {
    NewFile *file = &run->capture.files[OUT_STATE];
    if (!file->stream) return true;
    Program *program = run->session->program;
    const StateLayout *layout = program_layout(program);
    Buffer json = {0};
    bool is_known = layout->root || !program->code->cart->state.size;
    bool good = is_known && state_write_json(&json, &run->timeline->machine, layout);
    if (good) fwrite(json.data, 1, json.size, file->stream);
    if (!good) {
        notify("%s: %s", file->path,
               is_known
                   ? "the state is over the limit of a million values"
                   : "this compiler gave no layout of `state`; it takes gcc or clang on Linux");
        new_file_abandon(file);
    }
    free(json.data);
    return good;
}

// The workbench paints the guides over the picture. A file has only the picture, so the frame is
// drawn again with them in it.
static void draw_guides_in_pixels(Run *run) {
    Playback *playback = run->session->playback;
    bool was_paused = playback->paused;
    playback_work(playback, INFINITY);
    playback->paused = true;
    session_use_figure(run->session, false);
    playback_work(playback, INFINITY);
    playback->paused = was_paused;
}

bool run_close(Run *run) {
    if (!run) return true;
    Timeline *timeline = run->timeline;
    if (run->gif.gif) run_toggle_gif(run, "");
    draw_guides_in_pixels(run);
    if (!timeline->failed && !run->options.listener && run->session->program->is_loaded)
        report_unasked(&timeline->machine.settings, run->session->program->name);
    LoadError error;
    bool good = outputs_spare_the_cart(run, &error);
    if (!good) {
        notify("%s", error.message);
        capture_abandon(&run->capture);
    }
    good &= write_state(run);
    if (timeline->start_frame && run->capture.files[OUT_RECORDING].stream) {
        notify("The cart was changed at frame %d, so its recording may not play as the run did.",
               timeline->start_frame);
    }
    input_log_cut(&timeline->inputs, timeline_frame(timeline)); // it ends where the run stands
    bool is_recorded = run->capture.files[OUT_RECORDING].stream;
    good &= capture_close(&run->capture, timeline,
                          is_recorded ? program_fingerprint(run->session->program) : 0);
    return free_run(run) && good;
}

// ---- Without a window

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
        session_run_frame(run->session, NULL, (DroppedFile){0});
        if (!on_terminal || time(NULL) == last_shown) continue;
        int frame = timeline_frame(run->timeline);
        fprintf(stderr, "frame %d of %d (%d%%)\r", frame, frames, (int)(100.0 * frame / frames));
        last_shown = time(NULL);
        has_shown_progress = true;
    }
    if (has_shown_progress) fputs("\033[K", stderr);
    return run_report_end(run);
}

// ---- In a window

static bool begin_capture(const Run *run, const char *folder, Capture *capture, Output output) {
    char moment[32];
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    char *stem = new_text("%s/pictures/%s-%s", folder, run->session->program->name, moment);
    char *path = unused_path(stem, output == OUT_GIF ? ".gif" : ".png");
    make_folders_for(path);
    const char *paths[OUTPUTS] = {0};
    paths[output] = path;
    LoadError error;
    bool good = capture_open(capture, paths, PICTURE_SCALE, &error);
    if (!good) notify("%s", error.message);
    free(path);
    free(stem);
    return good;
}

static void end_capture(const Run *run, Capture *capture, Output output) {
    char *path = copy_text(capture->files[output].path);
    if (capture_close(capture, run->timeline, 0)) notify("Saved %s", path);
    free(path);
}

void run_screenshot(Run *run, const char *folder) {
    Capture screenshot;
    draw_guides_in_pixels(run);
    if (begin_capture(run, folder, &screenshot, OUT_SCREENSHOT))
        end_capture(run, &screenshot, OUT_SCREENSHOT);
}

void run_toggle_gif(Run *run, const char *folder) {
    if (run->gif.gif) {
        end_capture(run, &run->gif, OUT_GIF);
    } else if (begin_capture(run, folder, &run->gif, OUT_GIF)) {
        draw_guides_in_pixels(run);
        gif_add(run->gif.gif, timeline_picture(run->timeline));
    }
}
