// What the Make page shows and does beyond a lesson's: the state's tree, the loop, and help with
// the code. src/web/pages/make/report.ts has the types of the JSON.
#include "studio/project/outline.h"
#include "web/wasm/web.h"

enum { SHOWN_TRACES = 8 };

// ---- The run

static void add_rows(Buffer *out, const StateView *view) {
    json_add_raw(out, "rows", "[");
    for (int i = 0; view->is_shown && i < view->rows.count; i++) {
        const StateRow *row = &view->rows.items[i];
        json_add_raw(out, NULL, "{");
        json_add_text(out, "path", row->path);
        json_add_text(out, "name", row->name);
        json_add_text(out, "text", row->text);
        json_add_number(out, "depth", row->depth);
        json_add_flag(out, "isBranch", row->kind >= ROW_STRUCT);
        json_add_flag(out, "isOpen", row->is_open);
        json_add_flag(out, "isNumber", !isnan(row->number));
        json_add_flag(out, "isPlotted", state_view_plot(view, row->path));
        json_add_flag(out, "hasChanged", row->has_changed);
        json_close(out, "}");
    }
    json_close(out, "]");
}

static void add_traces(Buffer *out, const TraceLog *log, int frame) {
    int count = trace_log_count_until(log, frame);
    json_add_raw(out, "traces", "[");
    for (int i = max_int(0, count - SHOWN_TRACES); i < count; i++) {
        json_add_raw(out, NULL, "{");
        json_add_text(out, "text", log->items[i].text);
        json_add_number(out, "frame", log->items[i].frame);
        json_close(out, "}");
    }
    json_close(out, "]");
}

FOR_PAGE("web_workspace_report") const char *web_workspace_report(void) {
    const Session *session = web.session;
    const Playback *playback = session->playback;
    Buffer *out = web_answer();
    json_add_raw(out, NULL, "{");
    json_add_flag(out, "isLoaded", session->program->is_loaded);
    json_add_flag(out, "isCompiling", session->incoming || session->reload_at);
    json_add_number(out, "reloads", session->reloads);
    json_add_flag(out, "isFromHere", playback->changes_from_here);
    json_add_number(out, "loopFirst", playback->loop_first);
    json_add_number(out, "loopLast", playback->loop_last);
    json_add_text(out, "problem", session->problem.message);
    json_add_text(out, "messages", session->messages);
    add_rows(out, &session->state);
    add_traces(out, &session->traces, playback_frame(playback));
    return json_close(out, "}");
}

FOR_PAGE("web_show_state") void web_show_state(bool is_shown) {
    state_view_show(&web.session->state, is_shown);
}

FOR_PAGE("web_toggle_branch") void web_toggle_branch(const char *path) {
    state_view_toggle_branch(&web.session->state, path);
}

FOR_PAGE("web_toggle_plot") void web_toggle_plot(const char *path) {
    state_view_toggle_plot(&web.session->state, path);
}

FOR_PAGE("web_find_change") void web_find_change(const char *path) {
    state_view_find_change(&web.session->state, path);
}

FOR_PAGE("web_change_from_here") void web_change_from_here(bool from_here) {
    web.session->playback->changes_from_here = from_here;
}

FOR_PAGE("web_mark_loop") void web_mark_loop(void) {
    playback_mark_loop(web.session->playback);
}

FOR_PAGE("web_run_again") void web_run_again(void) {
    playback_run_again(web.session->playback);
}

// This and the next give an error, or "".
FOR_PAGE("web_keep_tweak") const char *web_keep_tweak(const char *name) {
    static LoadError error;
    const Setting *tweak = settings_get(&session_machine(web.session)->settings, name);
    return !tweak || session_write_tweak(web.session, tweak, &error) ? "" : error.message;
}

// ---- The code

FOR_PAGE("web_new_file") const char *web_new_file(const char *name) {
    static LoadError error;
    return session_new_file(web.session, name, &error) ? "" : error.message;
}

static const Outline *fresh_outline(void) {
    static Outline outline;
    outline_read(&outline, &web.session->project);
    return &outline;
}

static void begin_entry(Buffer *out, const ApiEntry *entry) {
    json_add_raw(out, NULL, "{");
    json_add_text(out, "name", entry->name);
    json_add_text(out, "usage", entry->usage);
    json_add_text(out, "comment", entry->comment);
}

// The cart's own names, in the order of their files and lines, and then the console's.
FOR_PAGE("web_names") const char *web_names(void) {
    static const char *const KINDS[] = {[SYMBOL_FUNCTION] = "function",
                                        [SYMBOL_PROTOTYPE] = "prototype",
                                        [SYMBOL_OTHER] = "other",
                                        [SYMBOL_FIELD] = "field"};
    const Outline *outline = fresh_outline();
    Buffer *out = web_answer();
    json_add_raw(out, NULL, "[");
    for (int i = 0; i < outline->count; i++) {
        const Symbol *symbol = &outline->symbols[i];
        begin_entry(out, &symbol->help);
        json_add_text(out, "kind", KINDS[symbol->kind]);
        json_add_text(out, "path", symbol->document->path);
        json_add_number(out, "line", symbol->line);
        json_close(out, "}");
    }
    bool is_lua = web.session->program->type == PROGRAM_LUA;
    for (const ApiEntry *entry = api_entries(is_lua); entry->name; entry++) {
        begin_entry(out, entry);
        json_close(out, "}");
    }
    return json_close(out, "]");
}

// The call around a place in a document, which is in bytes; or null.
FOR_PAGE("web_call_around") const char *web_call_around(const char *path, int place) {
    const Document *document = project_find(&web.session->project, slice_of(path));
    if (!document || (size_t)place > document->text.size) return "null";
    int argument;
    const ApiEntry *entry = outline_call_around(fresh_outline(), document, place, &argument);
    if (!entry) return "null";
    Buffer *out = web_answer();
    begin_entry(out, entry);
    json_add_number(out, "argument", argument);
    return json_close(out, "}");
}

// Where a name is defined, as seen from a document; or null.
FOR_PAGE("web_definition")
const char *web_definition(const char *path, const char *name, bool is_field) {
    const Document *near = project_find(&web.session->project, slice_of(path));
    const Symbol *symbol = outline_find(fresh_outline(), slice_of(name), is_field, near);
    if (!symbol) return "null";
    Buffer *out = web_answer();
    json_add_raw(out, NULL, "{");
    json_add_text(out, "path", symbol->document->path);
    json_add_number(out, "line", symbol->line);
    return json_close(out, "}");
}
