// Opening a cart, and running it.
#include "studio/session/session_parts.h"

#include <stdlib.h>
#include <string.h>

// ---- Opening and closing

static Program *open_program(const char *cart, CodeLoading loading, LoadError *error) {
    Program *program = program_find(cart, error);
    if (!program || (program->type == PROGRAM_C && loading == CODE_IN_BACKGROUND)) return program;
    bool can_be_fixed = loading != CODE_REQUIRED && program_is_editable(program);
    if (program_load(program, NULL) || can_be_fixed) return program;
    *error = program->report.error;
    program_free(program);
    return NULL;
}

static const char *copy_if_given(const char *text) {
    return text ? copy_text(text) : NULL;
}

// Adds what a run gets from outside its input file.
static void complete_script(Session *session, Script *script) {
    saves_load(session, &script->saves);
    program_drop_opened_file(session->program, &script->inputs);
}

static void end_frame(void *context) {
    Session *session = context;
    state_view_end_frame(&session->state);
    trace_log_end_frame(&session->traces, session->timeline);
}

Session *session_open(const char *cart, Script *script, const SessionOptions *options,
                      LoadError *error) {
    Program *program = open_program(cart, options->loading, error);
    if (!program) {
        script_free(script);
        return NULL;
    }
    Session *session = allocated(calloc(1, sizeof *session));
    session->options = *options;
    // A recording brings its own saves, and stores none.
    session->options.saves_folder =
        script->is_recording ? NULL : copy_if_given(options->saves_folder);
    session->options.drafts_folder = copy_if_given(options->drafts_folder);
    session->options.home = copy_if_given(options->home);
    session->program = program;
    session->button_keys = DEFAULT_BUTTON_KEYS;
    session->last_frame = -1;
    if (ends_with(cart, ".lua")) cart_files_warn_of_unused_sheet(&program->files, cart);

    complete_script(session, script);
    session->timeline = timeline_open(program->code, program->name, script, session_host(session),
                                      options->keeps_history);
    session->playback = playback_open(session->timeline);
    session->picture = session->playback->picture;
    if (options->devices) {
        options->devices->keyboard_plays = false;
        state_view_open(&session->state, session->playback, program_layout(program));
        session->timeline->after_frame = (Callback){end_frame, session};
        reload_begin(session);
        if (session->timeline->failed) host_log(session_machine(session)->failure, true);
    }
    return session;
}

bool session_close(Session *session) {
    if (!session) return true;
    reload_cancel(session);
    study_close(session->study);
    session->timeline->after_frame = (Callback){0};
    if (session->options.devices) state_view_close(&session->state);
    playback_close(session->playback);
    bool has_saved = saves_close(session);
    timeline_close(session->timeline);
    program_free(session->program);
    project_close(&session->project);
    free((char *)session->options.saves_folder);
    free((char *)session->options.drafts_folder);
    free((char *)session->options.home);
    trace_log_free(&session->traces);
    free(session->messages);
    free(session->next_cart);
    free(session->dropped_name);
    free(session->dropped_text);
    free(session);
    return has_saved;
}

void session_restart(Session *session) {
    session->timeline->has_hung = false;
    if (session->has_stale_art) reload_code(session);
    if (session->study) study_restart(session->study);
    Timeline *timeline = session->timeline;
    timeline_fold_settings(timeline);
    Script script = {.settings = timeline->machine.settings, .palette = timeline->palette};
    complete_script(session, &script);
    timeline_start_over(timeline, &script);
    playback_start_over(session->playback);
}

// ---- Frames

static void finish_frame(Session *session, bool is_good) {
    if (is_good && session->options.on_frame) session->options.on_frame(session->options.context);
}

bool session_run_frame(Session *session, const Input *live, DroppedFile file) {
    bool is_good = timeline_advance(session->timeline, live, file);
    finish_frame(session, is_good);
    saves_update(session, 0);
    return is_good;
}

void session_drop_file(Session *session, const char *name, const char *text) {
    replace_text(&session->dropped_name, copy_text(name));
    replace_text(&session->dropped_text, copy_text(text));
}

void session_play_frame(Session *session) {
    Playback *playback = session->playback;
    Machine *machine = session_machine(session);
    Input input = devices_read(session->options.devices, &session->button_keys, &machine->now);
    bool is_dragging = handles_adjust(&session->handles, machine, &input);
    if (session->study && is_dragging) study_end_demo(session->study);
    if (session->study && study_is_taken_over(session->study, &input)) session_restart(session);

    DroppedFile dropped = {session->dropped_name, session->dropped_text};
    bool is_good = playback_play(playback, &input, dropped);
    replace_text(&session->dropped_name, NULL);
    replace_text(&session->dropped_text, NULL);
    finish_frame(session, is_good);
    if (!is_good) host_log(machine->failure, true);
    if (!playback->slow && !playback->paused && !session->is_muted)
        host_play_sound(machine->now.console.ram);
}

void session_step_forward(Session *session) {
    Playback *playback = session->playback;
    playback->paused = true;
    if (playback_frame(playback) < playback_length(playback)) {
        playback_seek(playback, playback_frame(playback) + 1);
    } else if (!playback_is_replaying(playback) && !playback->timeline->failed) {
        session_play_frame(session);
    }
}

static bool is_frame_due(Session *session) {
    const MachineState *now = &session_machine(session)->now;
    return session->program->is_loaded && !now->quit && now->frame != session->last_frame &&
           playback_is_due(session->playback);
}

// A paused cart plays a frame whenever a handle is taken, moved or let go. This looks at the next
// frame's input without using it up.
static bool is_drag_due(Session *session) {
    const Machine *machine = session_machine(session);
    if (!session->playback->paused || playback_is_replaying(session->playback) ||
        session->timeline->failed)
        return false;
    Devices devices = *session->options.devices;
    Handles handles = session->handles;
    Input next = devices_read(&devices, &session->button_keys, &machine->now);
    const Input *last = &machine->now.console.controls.now;
    bool is_dragging = handles_adjust(&handles, machine, &next);
    bool had_moved = session->has_just_dragged;
    session->has_just_dragged =
        handles.drag != session->handles.drag || handles.drag == DRAG_BY_KEYS ||
        (is_dragging && (next.mouse_x != last->mouse_x || next.mouse_y != last->mouse_y));
    if (session->has_just_dragged || had_moved) return true;
    if (handles.chosen != session->handles.chosen) session->playback->pictures++;
    session->handles = handles;
    return false;
}

// A cart that reads its pixels must find its guides among them, so from then on they are drawn
// there. The frames that ran without them run again.
static void watch_for_screen_reads(Session *session) {
    const Machine *machine = session_machine(session);
    session->has_listed_shapes |= machine->shapes.count > 0;
    if (!session->has_listed_shapes || !machine->reads_screen) return;
    session->has_listed_shapes = false;
    playback_run_again(session->playback);
}

// The replay and the lesson's ghost share one slice of time. Gives true if the picture is new.
static bool update_picture(Session *session, double deadline) {
    Playback *playback = session->playback;
    playback_work(playback, deadline - host_seconds());
    if (session->pictures_seen == playback->pictures) return false;
    session->picture = playback->picture;
    if (session->study && !study_follow(session->study, deadline - host_seconds())) return true;
    session->pictures_seen = playback->pictures;
    if (session->study && !playback->probing) study_add_ghost(session->study, &session->picture);
    return true;
}

bool session_update(Session *session, int frames, double work_seconds) {
    if (frames > 0 && is_drag_due(session)) session_play_frame(session);
    // What is tapped during a pause is not kept for the frame after it.
    if (session->playback->paused && frames > 0) devices_forget_taps(session->options.devices);
    for (; frames > 0 && is_frame_due(session); frames--) session_play_frame(session);
    watch_for_screen_reads(session);

    bool has_changed = reload_update(session) || playback_is_replaying(session->playback);
    double deadline = host_seconds() + work_seconds;
    has_changed |= update_picture(session, deadline);
    has_changed |= state_view_update(&session->state);
    saves_update(session, deadline - host_seconds());
    return has_changed;
}

// ---- The lesson and the source

int session_sources(const Session *session, SourceFile files[MAX_SOURCE_FILES]) {
    int count = 0;
    for (int i = 0; i < session->project.count && count < MAX_SOURCE_FILES; i++) {
        const Document *document = session->project.documents[i];
        if (ends_with(document->path, ".c") && program_has_source(session->program, document->path))
            files[count++] = (SourceFile){document->path, document->saved};
    }
    return count;
}

void session_turn_to(Session *session, int page, bool lights_up) {
    SourceFile files[MAX_SOURCE_FILES];
    int count = session_sources(session, files);
    if (!session->study) return;
    study_turn_to(session->study, page, files, lights_up ? count : 0);
    if (lights_up) study_set_scene(session->study);
}

const char *session_site(const Session *session) {
    if (session->playback->probing) return session->playback->probe.site;
    if (session->problem.message[0]) return session->problem.message;
    return session_machine(session)->failure;
}
