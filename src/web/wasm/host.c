// Opening a cart, and running it.
#include "web/wasm/web.h"

#include "runtime/base/embedded.h"
#include "runtime/console/synth.h"
#include "runtime/lua/lua_cart.h"

#include <stdlib.h>
#include <string.h>

Web web;

static EmbeddedFile *files;
static int file_count;
static Journal stored_saves;
static char *dropped_name, *dropped_text;

Buffer *web_answer(void) {
    static Buffer answer;
    answer.size = 0;
    buffer_text(&answer);
    return &answer;
}

// ---- Before the cart is opened

const EmbeddedFile *embedded_files(void) {
    static const EmbeddedFile NONE[1];
    return files ? files : NONE;
}

// Takes over both. A zero must follow the bytes.
FOR_PAGE("web_add_file") void web_add_file(const char *path, const char *bytes, size_t size) {
    files = allocated(realloc(files, (file_count + 2) * sizeof *files));
    files[file_count++] = (EmbeddedFile){path, {bytes, size}};
    files[file_count] = (EmbeddedFile){0};
}

FOR_PAGE("web_add_save") void web_add_save(const char *name, const char *text) {
    journal_add(&stored_saves, name, text);
}

// ---- Opening

static void on_event(void *context, CartEvent event) {
    (void)context;
    page_event((int)event.kind, event.name, event.text);
}

static void open_timeline(const CartCode *code, Script *script) {
    if (!script->is_recording) script->saves = stored_saves;
    stored_saves = (Journal){0};
    HostCallbacks host = {.on_event = on_event, .seconds = page_seconds, .lacks_lesson_keys = true};
    web.timeline = timeline_open(code, web.name, script, host, true);
}

// Gives an error, or "".
static const char *open_code(const CartCode *code, const char *name, const char *input) {
    static LoadError error;
    Script script = {0};
    if (!script_read(&script, "input", input, &error)) return error.message;
    web.name = copy_text(name);
    open_timeline(code, &script);
    web.playback = playback_open(web.timeline);
    return "";
}

FOR_PAGE("web_open") const char *web_open(const Cart *cart, const char *name, const char *input) {
    web.original = native_code(cart);
    return open_code(&web.original, name, input);
}

static CartCode *lua_code;

// The cart is an embedded file. Gives an error, or "".
FOR_PAGE("web_load_lua") const char *web_load_lua(const char *path) {
    static LoadReport report;
    lua_code = LUA_CARTS.load(path, embedded_file(path), &report);
    return report.error.message;
}

// The name that a loaded Lua cart keeps its saves under, if it has one of its own; else "".
FOR_PAGE("web_save_name") const char *web_save_name(void) {
    return lua_code && lua_code->save_name ? lua_code->save_name : "";
}

FOR_PAGE("web_open_lua") const char *web_open_lua(const char *name, const char *input) {
    return open_code(lua_code, name, input);
}

FOR_PAGE("web_open_lesson") void web_open_lesson(const char *source) {
    const char *path = temp_text("assets/lessons/%s.txt", web.name);
    lesson_read(&web.lesson, path, embedded_file(path).data, &(LoadError){""});
    web.lesson.name = web.name;
    web.lesson.source = copy_text(source);
    web.timeline->machine.framed = true;
    web.study = study_open(&web.lesson, web.playback,
                           (CheckedCart){&web.original, web.name, {.seconds = page_seconds}});
}

// Leaves out a lesson's title and its readouts.
FOR_PAGE("web_hide_captions") void web_hide_captions(void) {
    web.timeline->machine.framed = true;
}

// The page adds the saves, as they are now, first.
FOR_PAGE("web_restart") void web_restart(void) {
    if (web.study) study_restart(web.study);
    const Machine *machine = &web.timeline->machine;
    const CartCode *code = machine->code;
    Script script = {.settings = machine->settings};
    unsigned revision = web.timeline->revision;
    timeline_close(web.timeline);
    open_timeline(code, &script);
    web.timeline->revision += revision;
    web.timeline->machine.framed = web.study;
    playback_start_over(web.playback, web.timeline);
}

// Replays the drive under a reader's code, or with no cart under the lesson's own again.
FOR_PAGE("web_swap") void web_swap(const Cart *cart, void (*trial)(void), const char *source) {
    CartCode *code = &web.copies[web.timeline->machine.code == &web.copies[0]];
    *code = native_code(cart);
    code->trial = trial;
    replace_text(&web.own_source, cart ? copy_text(source) : NULL);
    timeline_restart(web.timeline, cart ? code : &web.original);
    playback_replay(web.playback);
    study_set_code(web.study, cart && cart->exercise, (HostCallbacks){0});
}

// ---- A frame

FOR_PAGE("web_hold_buttons") void web_hold_buttons(uint32_t buttons) {
    web.input.buttons = buttons;
}

// By its name in an input file.
FOR_PAGE("web_hold_key") void web_hold_key(const char *name) {
    for (int code = 1; code < KEY_COUNT; code++) {
        if (strcmp(KEY_NAMES[code], name) == 0) input_hold_key(&web.input, code);
    }
}

// Each part is from -1 to 1.
FOR_PAGE("web_hold_stick") void web_hold_stick(int player, int side, float x, float y) {
    if (player >= PLAYER_COUNT) return;
    web.input.sticks[player][side][0] = (int8_t)(x * STICK_STEPS);
    web.input.sticks[player][side][1] = (int8_t)(y * STICK_STEPS);
}

FOR_PAGE("web_hold_mouse") void web_hold_mouse(int x, int y, int buttons, int wheel) {
    web.input.mouse_x = (int16_t)clamp_int(x, -MOUSE_LIMIT, MOUSE_LIMIT);
    web.input.mouse_y = (int16_t)clamp_int(y, -MOUSE_LIMIT, MOUSE_LIMIT);
    web.input.mouse_buttons = (uint8_t)(buttons & 7);
    web.input.wheel_y = (int8_t)clamp_int(wheel, -WHEEL_LIMIT, WHEEL_LIMIT);
}

FOR_PAGE("web_type") void web_type(const char *text) {
    if (strlen(text) < sizeof web.input.text) memcpy(web.input.text, text, strlen(text));
}

FOR_PAGE("web_drop") void web_drop(const char *name, const char *text) {
    replace_text(&dropped_name, copy_text(name));
    replace_text(&dropped_text, copy_text(text));
}

// How the cart wants its players' devices shared out: their count, plus 8 if it reads a second
// pad, plus 16 if it has claimed the letter keys.
FOR_PAGE("web_seating") int web_seating(void) {
    const MachineState *now = &web.timeline->machine.now;
    return now->players + 8 * now->reads_pad_2 + 16 * now->letters_claimed;
}

FOR_PAGE("web_is_due") bool web_is_due(void) {
    return !web.timeline->machine.now.quit && playback_is_due(web.playback);
}

// Plays a frame with what is held, and lets go of that. True if it should be heard.
FOR_PAGE("web_play") bool web_play(void) {
    playback_play(web.playback, &web.input, (DroppedFile){dropped_name, dropped_text});
    web.input = (Input){0};
    replace_text(&dropped_name, NULL);
    replace_text(&dropped_text, NULL);
    return !web.playback->slow && !web.playback->paused;
}

// A frame of sound, as left and right samples of 16 bits.
FOR_PAGE("web_sound") const Sample *web_sound(void) {
    static Synth synth;
    static Sample samples[SAMPLES_A_FRAME];
    synth_render(&synth, web.timeline->machine.now.console.ram, samples, SAMPLES_A_FRAME);
    return samples;
}

// Goes on with a replay for at most some seconds. Gives the picture as red, green, blue and alpha
// bytes, or NULL if it is the same as before.
FOR_PAGE("web_work") const uint32_t *web_work(double seconds) {
    static Picture picture;
    static unsigned pictures_seen;
    playback_work(web.playback, seconds);
    if (pictures_seen == web.playback->pictures) return NULL;
    picture = web.playback->picture;
    bool is_whole = !web.study || study_follow(web.study, seconds);
    if (is_whole) pictures_seen = web.playback->pictures;
    if (is_whole && web.study && !web.playback->probing) study_add_ghost(web.study, &picture);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++)
            picture.pixels[y][x] = __builtin_bswap32(picture.pixels[y][x] << 8 | 0xFF);
    }
    return picture.pixels[0];
}

FOR_PAGE("web_recording") const char *web_recording(void) {
    Buffer *answer = web_answer();
    timeline_record(web.timeline, 0, answer);
    return answer->data;
}
