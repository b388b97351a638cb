// Which folder holds a cart's saves, and which of its writes go there.
#include "studio/session/session_parts.h"

#include "studio/storage/notice.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A built-in cart's folder is its name. A cart with a save id has "@ID", wherever its file lies,
// and any other "NAME@HASH", with a hash of its home. So two carts share saves only if they declare
// the same id.
static char *folder_name(const Session *session) {
    const Program *program = session->program;
    const char *id = program->code->cart->save_id;
    const char *home = session->options.home;
    if (id) return new_text("@%s", id);
    if (program->built_in && !home) return copy_text(program->name);
    char *real_path = home ? NULL : host_real_path(program->argument);
    if (!home) home = real_path ? real_path : program->argument;
    char *name = new_text("%s@%016" PRIx64, program->name, hash_bytes(0, home, strlen(home)));
    free(real_path);
    return name;
}

// Before version 2 the folder was the plain id or name. Several carts may have shared it, so each
// begins with a copy.
static void open_store(Session *session) {
    const char *parent = session->options.saves_folder;
    const char *id = session->program->code->cart->save_id;
    char *name = folder_name(session);
    char *folder = path_within(parent, name);
    char *older = path_within(parent, id ? id : session->program->name);
    session->store = store_open(folder, older);
    free(older);
    free(folder);
    free(name);
}

void saves_load(Session *session, Journal *journal) {
    if (!session->store && session->options.saves_folder && session->program->is_loaded)
        open_store(session);
    if (!session->store) return;
    if (session->timeline) record_merge_finish(&session->merge, session->timeline, session->store);
    session->has_told_of_withheld_record = false;
    store_load(session->store, journal);
}

void saves_update(Session *session, double work_seconds) {
    if (!session->store) return;
    store_update(session->store);
    record_merge_work(&session->merge, session->timeline, session->store, work_seconds);
}

void session_flush_saves(Session *session) {
    saves_update(session, INFINITY);
    if (session->store) store_flush(session->store);
}

bool saves_close(Session *session) {
    if (session->store) record_merge_finish(&session->merge, session->timeline, session->store);
    return store_close(session->store);
}

static void show_save(const Session *session, const char *name) {
    if (!session->store) {
        notify("'%s' has no file, since this run stores nothing", name);
        return;
    }
    store_flush(session->store);
    char *path = store_path(session->store, name);
    if (!store_failure(session->store)) host_show_file(path);
    free(path);
}

void saves_handle_event(Session *session, CartEvent event) {
    Store *store = session->store;
    if (event.kind == EVENT_SAVE_SHOW) show_save(session, event.name);
    // What a lesson's demo achieves is not the reader's to keep.
    if (!store || (session->study && session->study->is_showing)) return;
    if (event.kind == EVENT_SAVE_REJECT) store_protect(store, event.name, event.text);
    if (event.kind == EVENT_SAVE_DOCUMENT)
        store_write(store, event.name, event.text, SAVE_DOCUMENT);
    if (event.kind == EVENT_SAVE_RECORD && !record_merge_intercept(&session->merge, event.name))
        store_write(store, event.name, event.text, SAVE_RECORD);
    if (event.kind == EVENT_RECORD_WITHHELD && !session->has_told_of_withheld_record) {
        session->has_told_of_withheld_record = true;
        notify("This record is not saved, since the run was rewound or tweaked. Restart with the "
               "sliders at their defaults to set one that counts.");
    }
}
