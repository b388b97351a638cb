// What the buttons and sliders beside the cart do.
#include "web/wasm/web.h"

#include "runtime/base/embedded.h"
#include "studio/playback/diagnostics.h"
#include "studio/playback/slider.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_FILES = 16 };

FOR_PAGE("web_pause") void web_pause(bool paused) {
    web.playback->paused = paused;
}

FOR_PAGE("web_slow") void web_slow(bool slow) {
    web.playback->slow = slow;
}

FOR_PAGE("web_seek") void web_seek(int frame) {
    playback_seek(web.playback, frame);
}

FOR_PAGE("web_step_call") void web_step_call(int step) {
    playback_step_call(web.playback, step);
}

FOR_PAGE("web_find_pixel") void web_find_pixel(int x, int y) {
    playback_find_pixel(web.playback, x, y);
}

// Moves a tweak's slider to a share of its length; a negative one resets it.
FOR_PAGE("web_tweak") void web_tweak(const char *name, double share) {
    Setting *setting = settings_get(&web.timeline->machine.settings, name);
    if (!setting || !setting->is_tweak) return;
    playback_tweak(web.playback, setting,
                   share < 0 ? setting->default_value : slider_value(setting, share));
}

FOR_PAGE("web_turn_to") void web_turn_to(int page) {
    SourceFile files[MAX_FILES];
    int count = 0;
    for (const EmbeddedFile *file = embedded_files(); file->path && count < MAX_FILES; file++) {
        if (!lesson_owns(&web.lesson, file->path) || !ends_with(file->path, ".c")) continue;
        bool is_changed = web.own_source && strcmp(file->path, web.lesson.source) == 0;
        files[count++] = (SourceFile){file->path, is_changed ? web.own_source : file->bytes.data};
    }
    study_turn_to(web.study, page, files, count);
}

FOR_PAGE("web_show_demo") void web_show_demo(void) {
    study_show(web.study, web.lesson.demo);
}

FOR_PAGE("web_show_solution") void web_show_solution(void) {
    study_show(web.study, web.lesson.challenge.solution);
}

FOR_PAGE("web_show_failure") void web_show_failure(void) {
    study_show_failure(web.study);
}

// Whether what is held now ends a demo, so that the cart should start over for the reader.
FOR_PAGE("web_takes_over") bool web_takes_over(void) {
    return web.study && study_is_taken_over(web.study, &web.input);
}

// ---- Around the compiler

// An exercise's source as it is to be compiled.
FOR_PAGE("web_with_trial") const char *web_with_trial(const char *path, const char *source) {
    Buffer *answer = web_answer();
    char *whole = exercise_with_trial(&web.lesson, path, source);
    buffer_add_text(answer, whole ? whole : source);
    free(whole);
    return answer->data;
}

// The places that a compiler's output, or a cart's failure, names: a JSON array.
FOR_PAGE("web_diagnostics") const char *web_diagnostics(const char *output) {
    Buffer *answer = web_answer();
    buffer_add_text(answer, "[");
    for (Diagnostic found; diagnostics_next(&output, NULL, &found);) {
        buffer_printf(answer,
                      "%s{\"line\":%d,\"isWarning\":%s,\"file\":", answer->size > 1 ? "," : "",
                      found.line, found.is_warning ? "true" : "false");
        buffer_add_json_text(answer,
                             base_name(temp_text("%.*s", found.file.length, found.file.start)));
        buffer_add_text(answer, ",\"text\":");
        buffer_add_json_text(answer, temp_text("%.*s", found.text.length, found.text.start));
        buffer_add_text(answer, "}");
    }
    buffer_add_text(answer, "]");
    return answer->data;
}
