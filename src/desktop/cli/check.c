#include "desktop/cli/check.h"

#include "desktop/screens/app.h"
#include "studio/lesson/course.h"
#include "studio/lesson/markup.h"
#include "studio/project/own_toolbox.h"
#include "studio/storage/notice.h"

#include <stdlib.h>
#include <string.h>

enum { SEED = 1 };

static void ignore(const char *text) {
    (void)text;
}

// The cart that opens the file does the checking; the runtime knows nothing of what is in it.
static bool check_file(const Options *options) {
    RunOptions asked = {.sets = {"check=yes"}, .set_count = 1};
    LoadError error;
    Run *run = run_open(options->subject, &asked, &error);
    if (!run) notify("%s", error.message);
    bool good = run && run_headless(run, MAX_FRAMES);
    return run_close(run) && good;
}

// Runs on to the last frame. The first pass notes a hash of each; a later one gives the first frame
// that differs, or 0.
static int pass(Timeline *timeline, uint64_t *hashes, int *last, bool is_first) {
    while (timeline_frame(timeline) < *last && timeline_step(timeline)) {
        uint64_t hash = timeline_hash(timeline), *noted = &hashes[timeline_frame(timeline)];
        if (!is_first && *noted != hash) return timeline_frame(timeline);
        *noted = hash;
        if (timeline->machine.now.quit) *last = timeline_frame(timeline);
    }
    return 0;
}

static bool check_cart(Run *run, int frames) {
    Timeline *timeline = run->timeline;
    input_log_add_random(&timeline->inputs, SEED, frames - input_log_length(&timeline->inputs));
    uint64_t *hashes = allocated(calloc(frames + 1, sizeof *hashes));
    pass(timeline, hashes, &frames, true);

    // From the start, then from snapshots: a variable that boot resets shows only in those.
    int differs = 0, from = 0;
    for (int quarter = 0; quarter < 4 && !differs && !timeline->failed; quarter++) {
        timeline_approach(timeline, frames * quarter / 4);
        from = timeline_frame(timeline);
        differs = pass(timeline, hashes, &frames, false);
    }
    free(hashes);
    if (timeline->failed) fprintf(stderr, "%s\n", timeline->machine.failure);
    if (differs) {
        notify("%s: frame %d came out differently when run again from %s, so %s",
               run->session->program->argument, differs, from ? "a snapshot" : "the start",
               run->session->program->code->source
                   ? "it depends on the order of pairs() or on an address; a replay may differ"
                   : "something that changes lives outside `state`; move it there, and use no "
                     "rand() or clock");
    }
    return !timeline->failed && !differs;
}

char *toolbox_folder(const RunOptions *options) {
    char *folder = find_data_dir(options);
    if (folder) replace_text(&folder, new_text("%s/toolbox", folder));
    return folder;
}

bool print_toolbox(const RunOptions *options) {
    char *folder = toolbox_folder(options);
    char *header = own_toolbox_header(folder ? folder : "");
    fputs(header, stdout);
    free(header);
    free(folder);
    return true;
}

// True also for a cart that is no task.
static bool check_task(Run *run, const RunOptions *options) {
    const Program *program = run->session->program;
    if (!program->code->cart->exercise) return true;
    LoadError error;
    Task task = task_of_cart(program->code->cart);
    if (!task.lesson) {
        lesson_named(program->code->cart->exercise, &error);
        notify("%s", error.message);
        return false;
    }
    CartCode original = native_code(built_in_named(task.lesson->name)->cart);
    Verdict verdict = task_check(
        task, (CheckedCart){program->code, program->name, session_silent_host(run->session)},
        (CheckedCart){.code = &original, .name = task.lesson->name});
    char *folder = toolbox_folder(options);
    if (folder && !own_toolbox_keep(folder, task, &verdict, &error)) notify("%s", error.message);
    free(folder);
    if (verdict.passed) return true;
    FilledText mistake;
    markup_fill(&mistake, verdict.mistake, &run->timeline->machine);
    notify("%s: not yet: %s%s%s", program->argument, verdict.message, *mistake.text ? "\n" : "",
           mistake.text);
    if (task.kind != TASK_EXERCISE) notify("'warmwheels run' shows the cases as pictures.");
    return false;
}

bool check(const Options *options) {
    RunOptions quiet = options->run;
    quiet.keeps_history = true;
    quiet.listener = ignore;
    quiet.data_dir = NULL;
    LoadError error;
    Run *run = run_open(options->subject, &quiet, &error);
    if (!run) {
        notify("%s", error.message);
        return false;
    }
    bool is_file = run->session->program->opened_text;
    int frames =
        options->frames >= 0 ? options->frames : max_int(run->timeline->scripted, DEFAULT_FRAMES);
    bool good = is_file || (check_task(run, &options->run) && check_cart(run, frames));
    run_close(run);
    if (is_file) good = check_file(options);
    if (good) puts("ok");
    return good;
}
