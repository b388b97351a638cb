// Opening a cart, and running it.
#include "web/wasm/web.h"

#include "studio/session/pacer.h"

#include <inttypes.h>
#include <stdlib.h>

static const double WORK_SECONDS = 0.01; // for replays, in each of the display's frames

// Seconds after the last key before code is loaded. A compiler cannot be stopped, so C waits
// longer.
static const double C_TYPING_PAUSE = 0.2, LUA_TYPING_PAUSE = 0.1;

Web web;

Buffer *web_answer(void) {
    static Buffer answer;
    answer.size = 0;
    buffer_text(&answer);
    return &answer;
}

// ---- Opening

// A page has at most one C cart of its own, which counts as built in.
static BuiltIn linked_carts[2];
const BuiltIn *const BUILT_INS = linked_carts;

FOR_PAGE("web_add_cart") void web_add_cart(const Cart *cart, const char *name, const char *source) {
    linked_carts[0] = (BuiltIn){copy_text(name), copy_text(source), cart};
}

// `cart` is a name or a file, and `input` the text of an input file. Without a saves folder it
// stores nothing. A cart that is to be edited opens before its code has compiled, and also if that
// fails. Gives an error, or "".
FOR_PAGE("web_open")
const char *web_open(const char *cart, const char *input, const char *saves, const char *home,
                     bool is_to_edit) {
    static LoadError error;
    Script script = {0};
    if (!script_read(&script, "input", input, &error)) return error.message;
    SessionOptions options = {.loading = is_to_edit ? CODE_IN_BACKGROUND : CODE_REQUIRED,
                              .keeps_history = true,
                              .devices = &web.devices,
                              .reload_delay =
                                  has_ending(cart, ".lua") ? LUA_TYPING_PAUSE : C_TYPING_PAUSE,
                              .saves_folder = *saves ? saves : NULL,
                              .home = *home ? home : NULL,
                              .lacks_lesson_keys = true};
    // A Lua cart that was dropped on the page has no path, so it is known by its bytes.
    if (!options.home && !BUILT_INS[0].name) {
        Bytes file = embedded_file(temp_text("assets/%s", cart));
        options.home = temp_text("%" PRIx64, hash_bytes(0, file.data, file.size));
    }
    web.session = session_open(cart, &script, &options, &error);
    return web.session ? "" : error.message;
}

// Leaves a lesson's title, keys and readouts out of the picture.
FOR_PAGE("web_hide_captions") void web_hide_captions(void) {
    session_machine(web.session)->framed = true;
}

// Stores all that is still to be stored, since the page may be about to end.
FOR_PAGE("web_flush") void web_flush(void) {
    session_flush_saves(web.session);
    project_save(&web.session->project, &(LoadError){""});
}

// The text of a save as the cart has it, which holds also if it could not be stored.
FOR_PAGE("web_save_text") const char *web_save_text(const char *name) {
    const Machine *machine = session_machine(web.session);
    const Save *save = journal_find(&machine->journal, machine->now.saves_seen, name);
    return save && save->text ? save->text : "";
}

// ---- Frames. Each call gives red, green, blue and alpha bytes, or NULL if nothing is new.

static const uint32_t *update(int frames) {
    static uint32_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
    if (!session_update(web.session, frames, WORK_SECONDS)) return NULL;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++)
            pixels[y][x] = __builtin_bswap32(web.session->picture.pixels[y][x] << 8 | 0xFF);
    }
    return pixels[0];
}

// Plays the frames that are due at this time, which is in seconds.
FOR_PAGE("web_update") const uint32_t *web_update(double now) {
    static Pacer pacer;
    return update(pacer_frames_due(&pacer, now));
}

// Plays one frame, whatever the time.
FOR_PAGE("web_step") const uint32_t *web_step(void) {
    return update(1);
}

FOR_PAGE("web_recording") const char *web_recording(void) {
    Buffer *answer = web_answer();
    timeline_record(web.session->timeline, 0, answer);
    return answer->data;
}
