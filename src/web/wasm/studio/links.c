// Links, and carts that come as one file. Each call answers with a JSON object, which after a
// failure has only "error".
#include "studio/link/link_cart.h"
#include "studio/project/new_cart.h"
#include "web/wasm/web.h"

#include <stdlib.h>

static Buffer *answer_with(const char *name, const char *text) {
    Buffer *answer = web_answer();
    buffer_add_text(answer, "{");
    json_add_text(answer, name, text);
    return answer;
}

// Frees the link.
static const char *answer_link(Link *link, bool is_good, const char *site, LoadError *error) {
    Buffer text = {0};
    is_good = is_good && link_write(link, site, &text, error);
    Buffer *answer =
        is_good ? answer_with("link", text.data) : answer_with("error", error->message);
    if (is_good) json_add_number(answer, "chatLimit", LINK_CHAT_LIMIT);
    link_free(link);
    free(text.data);
    return json_close(answer, "}");
}

// The open cart, with its compiled code if it is in C.
FOR_PAGE("web_link_of_cart")
const char *web_link_of_cart(const char *site, const char *title, const char *module, size_t size,
                             bool has_recording) {
    Link link = {0};
    LoadError error;
    bool good = link_add_cart(&link, web.session->program, &error);
    replace_text(&link.title, copy_text(title));
    if (size) buffer_add(&link.module, module, size);
    if (has_recording) timeline_record(web.session->timeline, 0, &link.recording);
    link.frame = playback_frame(web.session->playback);
    return answer_link(&link, good, site, &error);
}

// A track or a ghost.
FOR_PAGE("web_link_of_file")
const char *web_link_of_file(const char *site, const char *name, const char *text) {
    Link link = {.cart = copy_text(name)};
    LoadError error;
    return answer_link(&link, link_add_file(&link, name, bytes_of_text(text), &error), site,
                       &error);
}

// Writes the files into work/NAME, where an empty name stands for the cart's own, and any compiled
// code to work/.module. The answer's "path" is what is to be run.
FOR_PAGE("web_unpack_link") const char *web_unpack_link(const char *text, const char *name) {
    Link link = {0};
    LoadError error;
    char *path = NULL;
    if (link_read(&link, text, &error)) {
        TextSlice own = link_is_c(&link) ? slice_of(link.cart) : file_stem(link.cart);
        TextSlice folder = *name ? slice_of(name) : own;
        char *place = new_text("work/%.*s", folder.length, folder.start);
        path = link_unpack(&link, place, &error);
        free(place);
    }
    Buffer *answer = path ? answer_with("path", path) : answer_with("error", error.message);
    if (path) {
        if (link.module.size)
            file_write("work/.module", (Bytes){link.module.data, link.module.size}, &error);
        json_add_number(answer, "frame", link.frame);
        json_add_text(answer, "title", link.title ? link.title : base_name(path));
        json_add_text(answer, "recording", link.recording.data);
    }
    link_free(&link);
    free(path);
    return json_close(answer, "}");
}

// Writes a .tic or .png cart as a .lua file of that name, which can be edited.
FOR_PAGE("web_convert_cart") const char *web_convert_cart(const char *cart, const char *name) {
    LoadError error;
    Program *program = program_find(cart, &error);
    if (program && !program_load(program, NULL)) error = program->report.error;
    char *path = program && program->is_loaded ? new_cart_copy(name, program, &error) : NULL;
    Buffer *answer = path ? answer_with("path", path) : answer_with("error", error.message);
    program_free(program);
    free(path);
    return json_close(answer, "}");
}
