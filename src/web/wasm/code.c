// A reader's code: its documents, and the way to and from the page's compiler. The code is a
// folder.
#include "web/wasm/web.h"

#include "studio/playback/plain_words.h"
#include "studio/study/trial_code.h"

#include <stdlib.h>
#include <string.h>

// ---- Documents

static Document *document_at(const char *path) {
    return allocated(project_open(&web.session->project, path, ""));
}

// It has what another tab has typed, too.
FOR_PAGE("web_document_text") const char *web_document_text(const char *path) {
    Document *document = document_at(path);
    document_poll(document);
    return document->text.data;
}

// Saves an edit, and runs the folder of C code once typing has paused. `before` is what the editor
// showed. If another tab has changed that meanwhile, the other tab's text is kept as a backup.
FOR_PAGE("web_document_edit")
void web_document_edit(const char *path, const char *before, const char *text, const char *folder) {
    Document *document = document_at(path);
    document->has_conflict |= strcmp(document->text.data, before) != 0;
    document_set_text(document, text);
    LoadError error;
    if (document_resolve(document, KEEP_TEXT, &error)) document_save(document, &error);
    // Looking at the files now keeps that from starting the pause again a moment later.
    web.session->ticks_to_look = 0;
    if (has_ending(path, ".c .h")) session_swap_code_soon(web.session, folder);
}

FOR_PAGE("web_document_back_up") bool web_document_back_up(const char *path) {
    return document_back_up(document_at(path), &(LoadError){""});
}

// Runs a folder of code, or the lesson's own cart by its name, under the same drive.
FOR_PAGE("web_swap_code") void web_swap_code(const char *cart) {
    session_swap_code(web.session, cart);
}

// ---- Compiling

// A session has one build at a time. The page drops the result of one that a later one has
// replaced.
struct HostBuild {
    char *path;
    char *output; // NULL until the compiler is done
    LoadError error;
    const Cart *cart;
    void (*trial)(void);
    Buffer module;
};

static HostBuild the_build;

static void add_source(const char *path, void *json) {
    if (!has_ending(path, ".c .h")) return;
    // While the session opens it has no documents yet.
    char *text = web.session ? copy_text(web_document_text(path))
                             : file_read(path, DOCUMENT_LIMIT, NULL, &(LoadError){""});
    if (!text) return;
    char *with_trial = source_with_trial(base_name(path), text);
    json_add_text(json, path + strlen(the_build.path) + 1, with_trial ? with_trial : text);
    free(with_trial);
    free(text);
}

HostBuild *host_start_build(const char *path) {
    the_build.path = copy_text(path);
    Buffer json = {0};
    buffer_add_text(&json, "{");
    folder_visit_deeply(path, add_source, &json);
    page_compile(json_close(&json, "}"));
    free(json.data);
    return &the_build;
}

// The cart is NULL if the code did not compile, or if `error` says what else went wrong. The
// module's bytes, which may be left out, have the layout of `state`.
FOR_PAGE("web_compiled")
void web_compiled(const char *output, const char *error, const Cart *cart, void (*trial)(void),
                  const char *module, size_t size) {
    if (size) buffer_add(&the_build.module, module, size);
    the_build.output = copy_text(output);
    the_build.cart = cart;
    the_build.trial = trial;
    load_fail(&the_build.error, "%s", error);
}

static void unload(CartCode *code) {
    page_unload(code->cart);
    free((char *)code->compiled.data);
    free(code);
}

// A page cannot wait, so a build that is waited for is given up.
bool host_finish_build(HostBuild *build, bool waits, CartCode **code, LoadReport *report) {
    static CartKind kind = {.instances = &NATIVE_INSTANCES, .unload = unload};
    if (!build->output && !waits) return false;
    if (!build->output) page_compile(NULL);
    const char *output = build->output ? build->output : "";
    buffer_add_text(&report->messages, output);
    *code = build->cart ? allocated(malloc(sizeof **code)) : NULL;
    if (*code) {
        **code = (CartCode){.kind = &kind,
                            .cart = build->cart,
                            .trial = build->trial,
                            .compiled = {build->module.data, build->module.size}};
    } else if (build->error.message[0]) {
        report->error = build->error;
    } else {
        diagnostics_first_error(output, base_name(build->path), NULL, &report->error);
    }
    free(build->path);
    free(build->output);
    *build = (HostBuild){0};
    return true;
}

// The places that a compiler's output, or a cart's failure, names: a JSON array.
FOR_PAGE("web_diagnostics") const char *web_diagnostics(const char *output) {
    Buffer *answer = web_answer();
    buffer_add_text(answer, "[");
    for (Diagnostic found; diagnostics_next(&output, NULL, &found);) {
        const char *path = temp_text("%.*s", found.file.length, found.file.start);
        json_add_raw(answer, NULL, "{");
        json_add_number(answer, "line", found.line);
        json_add_flag(answer, "isWarning", found.is_warning);
        json_add_text(answer, "file", base_name(path));
        json_add_text(answer, "path", path);
        char *words = plain_words(&found);
        json_add_text(answer, "text", words);
        free(words);
        json_close(answer, "}");
    }
    return json_close(answer, "]");
}
