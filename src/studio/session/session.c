#include "studio/session/session.h"

#include "desktop/outputs/export.h"
#include "desktop/platform/clock.h"
#include "desktop/platform/notice.h"
#include "studio/lesson/course.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { LOOK_EVERY = 6 }; // sixtieths of a second between looks at the files
enum { PICTURE_SCALE = 3 };

// ---- Loading code

static void *load_incoming(void *with) {
    Session *session = with;
    program_load_code(session->incoming, NULL);
    session->has_loaded = true;
    return NULL;
}

// Without a thread the window waits, which is still better than not loading.
static void begin_loading(Session *session) {
    session->incoming = program_find(session->run->program->argument, &session->problem);
    if (!session->incoming) return;
    session->has_loaded = false;
    session->has_loader = pthread_create(&session->loader, NULL, load_incoming, session) == 0;
    if (!session->has_loader) load_incoming(session);
}

static void open_study(Session *session, const Lesson *lesson) {
    if (!is_lesson(lesson) || (session->study && session->study->lesson == lesson)) return;
    study_close(session->study);
    session->original = native_code(built_in_named(lesson->name)->cart);
    CheckedCart original = {
        &session->original, lesson->name, {.seconds = session_machine(session)->host.seconds}};
    session->study = study_open(lesson, session->playback, original);
}

// Notes what came of a try at loading.
static void take_report(Session *session, const Program *program) {
    const LoadReport *report = &program->report;
    session->problem = report->error;
    replace_text(&session->messages, copy_text(report->messages.data ? report->messages.data : ""));
    if (session->problem.message[0]) fprintf(stderr, "%s\n", session->problem.message);
    project_add_code(&session->project, program);
    session->reloads++;
}

static void study_new_code(Session *session) {
    const Program *program = session->run->program;
    open_study(session, lesson_behind(program->code->cart));
    if (session->study)
        study_take_code(session->study, program->code->cart->exercise,
                        run_silent_host(session->run));
}

// Code that does not load leaves the old code running.
static void take_program(Session *session, Program *program) {
    Run *run = session->run;
    take_report(session, program);
    if (!program->is_loaded) {
        program_follow(run->program, program);
        program_free(program);
        return;
    }
    cart_files_take_unsaved(&program->files, &run->program->files);
    run_replace(run, program);
    session->program = run->program;
    session->timeline = session->playback->timeline = run->timeline;
    playback_replay(session->playback);
    study_new_code(session);
}

static void finish_loading(Session *session) {
    if (session->has_loader) pthread_join(session->loader, NULL);
    Program *program = session->incoming;
    session->incoming = NULL;
    take_program(session, program);
}

static void replay_with_new_assets(Session *session) {
    Timeline *timeline = session->run->timeline;
    timeline_restart(timeline, timeline->machine.code);
    playback_replay(session->playback);
}

// True if something changed.
static bool look_at_files(Session *session) {
    Program *program = session->run->program;
    if (session->incoming && session->has_loaded) {
        finish_loading(session);
        return true;
    }
    if (--session->ticks_to_look > 0) return false;
    session->ticks_to_look = LOOK_EVERY;
    bool has_changed = project_poll(&session->project);
    if (session->incoming) return true;
    if (program_code_changed(program)) {
        begin_loading(session);
        return true;
    }
    if (!cart_files_changed(&program->files)) return has_changed;
    session_machine(session)->warned = (Warned){0};
    replay_with_new_assets(session);
    session->reloads++;
    return true;
}

void session_save(Session *session) {
    project_save(&session->project);
    session->ticks_to_look = 0;
}

void session_try_asset(Session *session, const char *name, const char *text) {
    if (cart_files_set_unsaved(&session->run->program->files, name, text))
        replay_with_new_assets(session);
}

void session_try_code(Session *session, const char *text) {
    if (session->incoming) finish_loading(session);
    Program *program = program_find(session->run->program->argument, &session->problem);
    if (!program) return;
    program_load_code(program, text);
    Warned warned = session_machine(session)->warned; // or each stroke would bring them back
    take_program(session, program);
    session_machine(session)->warned = warned;
}

// ---- Opening and closing

Session *session_open(Run *run, const Lesson *lesson) {
    Session *session = allocated(calloc(1, sizeof *session));
    const Program *program = run->program;
    session->run = run;
    session->program = run->program;
    session->timeline = run->timeline;
    session->playback = playback_open(run->timeline);
    session->picture = session->playback->picture;
    if (run->options.data_dir)
        session->project.drafts = new_text("%s/drafts", run->options.data_dir);
    take_report(session, program);
    if (!lesson) lesson = lesson_of(program->built_in);
    if (!lesson) lesson = exercise_named_in(session->project.documents[0]->saved);
    open_study(session, lesson);
    study_new_code(session);
    if (!program->is_loaded && !session->problem.message[0]) begin_loading(session);
    if (run->timeline->failed) fprintf(stderr, "%s\n", session_machine(session)->failure);
    return session;
}

bool session_close(Session *session) {
    if (!session) return true;
    if (session->gif.gif) session_toggle_gif(session, "");
    if (session->incoming && session->has_loader) pthread_join(session->loader, NULL);
    program_free(session->incoming);
    study_close(session->study);
    playback_close(session->playback);
    project_close(&session->project);
    bool good = run_close(session->run);
    free(session->messages);
    free(session->dropped_name);
    free(session->dropped_text);
    free(session);
    return good;
}

// ---- Running

bool session_is_due(Session *session) {
    return session->run->program->is_loaded && playback_is_due(session->playback);
}

void session_play(Session *session, const Input *input) {
    Run *run = session->run;
    DroppedFile dropped = {session->dropped_name, session->dropped_text};
    if (playback_play(session->playback, input, dropped)) {
        capture_frame(&run->capture, run->timeline);
        capture_frame(&session->gif, run->timeline);
    } else {
        fprintf(stderr, "%s\n", session_machine(session)->failure);
    }
    replace_text(&session->dropped_name, NULL);
    replace_text(&session->dropped_text, NULL);
}

bool session_work(Session *session, double seconds) {
    Playback *playback = session->playback;
    bool has_changed = look_at_files(session) || playback_is_replaying(playback);
    double deadline = seconds_now() + seconds;
    playback_work(playback, seconds);
    if (session->pictures_seen == playback->pictures) return has_changed;

    session->picture = playback->picture;
    bool is_whole = !session->study || study_follow(session->study, deadline - seconds_now());
    if (is_whole) session->pictures_seen = playback->pictures;
    if (is_whole && session->study && !playback->probing)
        study_add_ghost(session->study, &session->picture);
    return true;
}

void session_restart(Session *session) {
    if (session->study) study_restart(session->study);
    run_restart(session->run);
    session->timeline = session->run->timeline;
    playback_start_over(session->playback, session->run->timeline);
}

int session_sources(const Session *session, SourceFile files[MAX_SOURCE_FILES]) {
    int count = 0;
    for (int i = 0; i < session->project.count && count < MAX_SOURCE_FILES; i++) {
        const Document *document = session->project.documents[i];
        if (ends_with(document->path, ".c"))
            files[count++] = (SourceFile){document->path, document->saved};
    }
    return count;
}

void session_turn_to(Session *session, int page, bool lights_up) {
    SourceFile files[MAX_SOURCE_FILES];
    int count = session_sources(session, files);
    if (session->study) study_turn_to(session->study, page, files, lights_up ? count : 0);
}

const char *session_site(const Session *session) {
    if (session->playback->probing) return session->playback->probe.site;
    if (session->problem.message[0]) return session->problem.message;
    return session_machine(session)->failure;
}

// ---- Pages and pictures

void session_export(const Session *session, const char *folder) {
    const Program *program = session->run->program;
    char *stem = new_text("%s/pages/%s", folder, base_name(program->name));
    char *path = unused_path(stem, ".html");
    make_folders_for(path);
    LoadError error;
    if (export_page(program->argument, path, &error)) {
        notify("Exported the cart as it was last saved, to %s", path);
    } else {
        notify("%s", error.message);
    }
    free(path);
    free(stem);
}

static bool begin_capture(const Session *session, const char *folder, Capture *capture,
                          Output output) {
    char moment[32];
    strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", localtime(&(time_t){time(NULL)}));
    char *stem =
        new_text("%s/pictures/%s-%s", folder, base_name(session->run->program->name), moment);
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

static void end_capture(const Session *session, Capture *capture, Output output) {
    char *path = copy_text(capture->files[output].path);
    if (capture_close(capture, session->run->timeline, 0)) notify("Saved %s", path);
    free(path);
}

void session_screenshot(Session *session, const char *folder) {
    Capture screenshot;
    if (begin_capture(session, folder, &screenshot, OUT_SCREENSHOT))
        end_capture(session, &screenshot, OUT_SCREENSHOT);
}

void session_toggle_gif(Session *session, const char *folder) {
    if (session->gif.gif) {
        end_capture(session, &session->gif, OUT_GIF);
    } else if (begin_capture(session, folder, &session->gif, OUT_GIF)) {
        gif_add(session->gif.gif, timeline_picture(session->run->timeline));
    }
}
