// What the running cart asks of the session: its assets, and a way out for what it has to say.
#include "studio/session/session_parts.h"

#include "studio/project/sheet_image.h"
#include "studio/storage/notice.h"
#include "studio/storage/storage.h"

#include <stdlib.h>

static Bytes find_asset(void *context, const char *file, bool is_text) {
    const Session *session = context;
    LoadError error;
    Bytes found = cart_files_find(&session->program->files, file, &error);
    if (found.data && is_text) file_is_text(file, found, &error);
    if (error.message[0]) cart_give_up(error.message);
    return found;
}

static bool load_sheet(void *context, const char *stem, uint8_t *ram) {
    const Session *session = context;
    const char *name = temp_text("%s.sprites", stem);
    Bytes file = find_asset(context, name, false);
    if (!is_png(file)) return false;
    AssetFile *asset = cart_files_look_up(&session->program->files, name);
    const char *path = asset && asset->path ? asset->path : name;
    LoadError error;
    int merged = sheet_image_load(path, file, ram, &error);
    if (merged < 0) cart_give_up(error.message);
    if (merged > 0 && asset && !asset->has_warned) {
        asset->has_warned = true;
        notify("%s: warning: the console has 16 colours, of which 0 is the see-through one, so %d "
               "of this picture's had to be merged with others",
               path, merged);
    }
    return true;
}

static void show_warning(const Session *session, const char *text) {
    Buffer unread = {0};
    if (session->program->type == PROGRAM_C)
        cart_files_list_unread(&session->program->files, &unread);
    if (unread.size) {
        notify("warning: %s. Its assets are those named '%s'; beside it, but not loaded: %s", text,
               program_asset_stem(session->program), unread.data);
    } else {
        notify("warning: %s", text);
    }
    free(unread.data);
}

static void on_event(void *context, CartEvent event) {
    Session *session = context;
    const SessionOptions *options = &session->options;
    bool is_speech =
        event.kind == EVENT_TRACE || event.kind == EVENT_NOTICE || event.kind == EVENT_SAVE_REJECT;
    if (is_speech && options->listener) options->listener(event.text);
    bool is_trace = event.kind == EVENT_TRACE || event.kind == EVENT_TRACE_AGAIN;
    if (is_trace && options->devices && session->timeline)
        trace_log_add(&session->traces, session->timeline, event.text);
    switch (event.kind) {
    case EVENT_TRACE_AGAIN: break;
    case EVENT_TRACE:
        if (!options->listener) host_log(event.text, options->traces_are_errors);
        break;
    case EVENT_NOTICE:
        if (!options->listener) notify("%s", event.text);
        break;
    case EVENT_WARNING: show_warning(session, event.text); break;
    case EVENT_SAMPLE:
        if (options->devices) host_play_sample(event.name, find_asset(session, event.name, false));
        break;
    default: saves_handle_event(session, event);
    }
}

HostCallbacks session_silent_host(Session *session) {
    return (HostCallbacks){.context = session,
                           .find_asset = find_asset,
                           .load_sheet = load_sheet,
                           .seconds = host_seconds,
                           .lacks_lesson_keys = session->options.lacks_lesson_keys};
}

HostCallbacks session_host(Session *session) {
    HostCallbacks host = session_silent_host(session);
    host.on_event = on_event;
    return host;
}
