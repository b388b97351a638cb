// Brings changes to the run. New code is compiled while the old code runs on. Then the run either
// goes on from where it stands, or is replayed from its boot. New art and sound come in the same
// way.
#include "studio/session/session_parts.h"

#include "studio/lesson/course.h"
#include "studio/state/carry.h"
#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdlib.h>
#include <string.h>

enum { LOOK_EVERY = 6 }; // sixtieths of a second between looks at the files

// ---- The documents of art and sound

static Document *lua_document(const Session *session) {
    const Program *program = session->program;
    bool is_text = program->type == PROGRAM_LUA && program_is_editable(program);
    return is_text ? project_find(&session->project, slice_of(program->argument)) : NULL;
}

static AssetFile *asset_file(const Session *session, AssetKind kind) {
    Program *program = session->program;
    const char *stem = program_asset_stem(program);
    if (program->type != PROGRAM_C || !program->is_loaded || !*stem) return NULL;
    return cart_files_look_up(&program->files, temp_text("%s.%s", stem, ASSET_ENDINGS[kind]));
}

Document *session_asset_document(const Session *session, AssetKind kind) {
    const AssetFile *asset = asset_file(session, kind);
    return asset ? asset->document : lua_document(session);
}

// A file that is missing will be saved beside the cart, or beside the picture that it replaces. If
// the cart has used a built-in one so far, it begins as a copy of that.
static void open_asset_document(Session *session, AssetFile *asset) {
    bool is_picture = asset->path && ends_with(asset->path, ".png");
    if (!asset->path && asset->document) return; // it was deleted, and its text lives on
    char *path = asset->path ? copy_text(asset->path)
                             : new_text("%s/%s", session->program->files.folder, asset->name);
    if (is_picture)
        replace_text(&path, new_text("%.*s.sprites", (int)(strrchr(path, '.') - path), path));
    Bytes built_in = asset->path ? (Bytes){0} : embedded_file(temp_text("assets/%s", asset->name));
    Document *document = project_open(&session->project, path, built_in.data ? built_in.data : "");
    bool was_replaced = is_picture && document && document->is_deleted &&
                        strcmp(document->text.data, document->saved) == 0;
    if (was_replaced) document_forget(document);
    asset->document = document;
    free(path);
}

// A number that changes when one of them does.
static unsigned assets_version(const Session *session) {
    unsigned version = 0;
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        const Document *document = session_asset_document(session, kind);
        if (document) version += document->version;
    }
    return version;
}

static void open_documents(Session *session) {
    project_add_code(&session->project, session->program);
    for (AssetKind kind = 0; kind < ASSET_KINDS; kind++) {
        AssetFile *asset = asset_file(session, kind);
        if (asset) open_asset_document(session, asset);
    }
}

// ---- Swapping code

static void open_study(Session *session, const Lesson *lesson) {
    if (!is_lesson(lesson) || (session->study && session->study->lesson == lesson)) return;
    study_close(session->study);
    session->original = native_code(built_in_named(lesson->name)->cart);
    CheckedCart original = {&session->original, lesson->name, {.seconds = host_seconds}};
    session->study = study_open(lesson, session->playback, original);
    session->playback->changes_from_here = false;
}

static void study_new_code(Session *session) {
    const Cart *cart = session->program->code->cart;
    open_study(session, lesson_behind(cart));
    if (session->study) study_set_code(session->study, session_silent_host(session));
}

static void note_report(Session *session, const Program *program) {
    const LoadReport *report = &program->report;
    bool is_news = strcmp(report->error.message, session->problem.message) != 0;
    if (report->error.message[0] && is_news) host_log(report->error.message, true);
    session->problem = report->error;
    session->is_start_the_problem = false;
    replace_text(&session->messages, copy_text(report->messages.data ? report->messages.data : ""));
    project_add_code(&session->project, program);
    session->reloads++;
}

static void report_losses(Buffer *losses) {
    enum { MAX_SHOWN = 600 }; // bytes
    if (losses->size == 0) return;
    losses->data[losses->size - 1] = '\0';
    notify("The run goes on, but not all could be carried across:\n%.*s", MAX_SHOWN, losses->data);
}

// Makes a program the running one; it may be that already, with new assets. If it cannot start
// where the run stands, this gives false with the problem, and the old one runs on.
static bool change_run(Session *session, Program *program, bool has_new_modules) {
    Program *old = session->program;
    Timeline *timeline = session->timeline;
    int frame = playback_begin_change(session->playback);
    bool goes_on = session->playback->changes_from_here && old->is_loaded;
    if (goes_on && (frame != timeline_frame(timeline) || timeline->failed))
        timeline_seek(timeline, frame);

    record_merge_drop_replay(&session->merge);
    session->program = program;
    timeline->name = program->name;
    open_documents(session);
    session->assets_version = assets_version(session);
    Carry carry = {program->code, program_layout(old), program_layout(program),
                   .has_new_modules = has_new_modules};
    bool good = true;
    if (goes_on && !program->opened_text && carry_is_possible(timeline, &carry)) {
        good = carry_run(timeline, &carry);
        report_losses(&carry.losses);
    } else {
        program_drop_opened_file(program, &timeline->inputs);
        timeline_restart(timeline, program->code);
    }
    if (good && session->is_start_the_problem) session->problem = (LoadError){""};
    if (!good) {
        session->problem = carry.error;
        session->program = old;
        timeline->name = old->name;
    }
    session->is_start_the_problem = !good;
    session->state.layout = program_layout(session->program);
    playback_replay(session->playback);
    free(carry.losses.data);
    return good;
}

// Code that does not load or start leaves the old code running.
static void swap_program(Session *session, Program *program) {
    Program *old = session->program;
    note_report(session, program);
    if (!program->is_loaded || !change_run(session, program, false)) {
        if (strcmp(old->argument, program->argument) == 0) program_follow(old, program);
        session->rejected = program;
        if (session->study) session->study->has_verdict = false; // it was about other code
        return;
    }
    session->has_stale_art = false;
    session_machine(session)->warned = (Warned){0};
    if (!old->is_loaded && playback_length(session->playback) == 0)
        session_restart(session); // the saves are known only now
    study_new_code(session);
    program_free(old);
}

// Code that is typed is not ready to run until it is saved, but art and sound are at once. Gives
// new memory, or NULL if the file itself is to be read.
static char *lua_text_to_run(const Session *session) {
    const Document *document = lua_document(session);
    if (!document || document->has_conflict) return NULL;
    return lua_code_with_sections(document->saved, document->text.data);
}

static uint64_t hash_of_text(const char *text) {
    return text ? hash_bytes(0, text, strlen(text)) : 0;
}

static void finish_build(Session *session, bool waits) {
    Program *program = session->incoming;
    if (!program || !program_finish_build(program, session->build, waits)) return;
    session->incoming = NULL;
    swap_program(session, program);
}

void reload_cancel(Session *session) {
    if (session->incoming) program_finish_build(session->incoming, session->build, true);
    program_free(session->incoming);
    program_free(session->rejected);
    session->incoming = session->rejected = NULL;
}

void session_swap_code(Session *session, const char *cart) {
    reload_cancel(session);
    session->reload_at = 0;
    replace_text(&session->next_cart, NULL);
    Program *program = program_find(cart, &session->problem);
    if (!program) return;
    replace_text(&program->name, copy_text(session->program->name));
    if (program->type == PROGRAM_C) {
        session->incoming = program;
        session->build = program_start_build(program);
        return;
    }
    char *text = lua_text_to_run(session);
    session->lua_hash = hash_of_text(text);
    program_load(program, text);
    free(text);

    // Each replay of a cart that hangs would take seconds, and new art will not cure it.
    const char *old_source = session->program->code->source;
    bool would_hang = session->timeline->has_hung && program->is_loaded && old_source &&
                      strcmp(program->code->source, old_source) == 0;
    if (would_hang) {
        note_report(session, program);
        program_follow(session->program, program);
        program_free(program);
        session->has_stale_art = true;
    } else {
        swap_program(session, program);
    }
}

void session_swap_code_soon(Session *session, const char *cart) {
    replace_text(&session->next_cart, copy_text(cart));
    session->reload_at = host_seconds() + session->options.reload_delay;
}

void reload_code(Session *session) {
    char *cart = copy_text(session->next_cart ? session->next_cart : session->program->argument);
    session_swap_code(session, cart);
    free(cart);
}

void reload_begin(Session *session) {
    const Program *program = session->program;
    session->playback->changes_from_here = true;
    session->project.drafts = session->options.drafts_folder;
    note_report(session, program);
    open_documents(session);
    const Document *document = lua_document(session);
    session->lua_hash = hash_of_text(document ? document->saved : NULL);

    const Lesson *lesson = session->options.lesson;
    if (!lesson) lesson = lesson_of(program->built_in);
    if (!lesson) lesson = task_named_in(session->project.documents[0]->saved).lesson;
    open_study(session, lesson);
    study_new_code(session);
    if (session->study && !program->is_loaded && session->project.count) // it may never compile
        session->study->task = task_named_in(session->project.documents[0]->saved);
    if (!program->is_loaded && !session->problem.message[0]) reload_code(session);
}

// ---- Noticing changes

static void reload_assets(Session *session, bool has_new_modules) {
    session->assets_version = assets_version(session);
    if (!session->timeline->has_hung) change_run(session, session->program, has_new_modules);
}

static bool follow_documents(Session *session) {
    if (session->assets_version == assets_version(session) || session->incoming ||
        session->reload_at || (session->is_in_a_stroke && playback_is_replaying(session->playback)))
        return false;
    if (session->program->type == PROGRAM_C) {
        reload_assets(session, false);
        return true;
    }
    session->assets_version = assets_version(session);
    char *text = lua_text_to_run(session);
    bool has_new_art = text && hash_of_text(text) != session->lua_hash;
    free(text);
    Warned warned = session_machine(session)->warned; // or each stroke would bring them back
    if (has_new_art) reload_code(session);
    session_machine(session)->warned = warned;
    return has_new_art;
}

static bool look_at_files(Session *session) {
    Program *program = session->program;
    bool has_changed = project_poll(&session->project);
    if (session->incoming) return true;
    bool may_start_now = session->rejected && cart_files_changed(&session->rejected->files);
    if (program_code_changed(program) || may_start_now) {
        session->reload_at = host_seconds() + session->options.reload_delay;
    } else if (cart_files_changed(&program->files)) {
        session_machine(session)->warned = (Warned){0};
        session->timeline->has_hung &= program->type == PROGRAM_C; // a Lua cart's files are code
        open_documents(session);
        reload_assets(session, program->type == PROGRAM_LUA);
        session->reloads++;
        has_changed = true;
    }
    return has_changed;
}

bool reload_update(Session *session) {
    unsigned reloads = session->reloads;
    bool has_changed = false;
    finish_build(session, false);
    if (--session->ticks_to_look <= 0) {
        session->ticks_to_look = LOOK_EVERY;
        has_changed = look_at_files(session);
    }
    if (session->reload_at && host_seconds() >= session->reload_at) {
        reload_code(session);
        has_changed = true;
    }
    has_changed |= follow_documents(session);
    return has_changed || reloads != session->reloads;
}
