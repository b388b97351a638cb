#include "tests/shell_driver.h"

#include "tests/harness.h"
#include "tests/testing.h"

#include <ctype.h>

Shell *shell;
static App *app;
static double now = 1;

// The characters of the last picture, without spaces. Each byte has its glyph's box and colour.
enum { MAX_DRAWN = 1 << 16 };
static struct {
    char text[MAX_DRAWN];
    Rect boxes[MAX_DRAWN];
    Color colors[MAX_DRAWN];
    int length;
    bool is_stale;
} drawn;

static void note_glyph(TextSlice character, Rect box, Color color) {
    if (drawn.is_stale) drawn.length = 0;
    drawn.is_stale = false;
    for (int i = 0; i < character.length && drawn.length < MAX_DRAWN - 1; i++, drawn.length++) {
        drawn.text[drawn.length] = character.start[i];
        drawn.boxes[drawn.length] = box;
        drawn.colors[drawn.length] = color;
    }
    drawn.text[drawn.length] = '\0';
}

void window_start(AppOptions options) {
    static char data[256];
    static int count;
    snprintf(data, sizeof data, "%s",
             options.run.data_dir ? options.run.data_dir : scratch(format("data%d", count++)));
    window_end();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", false);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    options.run.data_dir = data;
    if (!options.frames) options.frames = -1;
    if (!options.run.scale) options.run.scale = 1; // drawing without a graphics card is slow
    app = app_open(&options);
    if (!app) FAIL("the window did not open");
    shell = app_shell(app);
    graphics_listen(shell->window.graphics, note_glyph);
    ticks(1);
}

int window_set_up(void **unused) {
    (void)unused;
    return 0;
}

int window_tear_down(void **unused) {
    (void)unused;
    window_end();
    return 0;
}

void window_run(const char *cart) {
    window_start((AppOptions){cart, .mute = true});
}

void window_learn(const char *lesson) {
    window_start((AppOptions){lesson, .opens_reader = true, .mute = true});
    resize(1280, 720);
}

bool window_end(void) {
    bool good = !app || app_close(app);
    app = NULL;
    shell = NULL;
    return good;
}

static bool is_busy(void) {
    const Session *session = shell->screen == SCREEN_LAUNCHER ? NULL : shell->session;
    if (session && session->incoming) SDL_Delay(5);
    return session && (session->incoming || playback_is_replaying(session->playback));
}

void ticks(int count) {
    for (; count > 0 || is_busy(); count--) step_at(now + 1.0 / FRAMES_PER_SECOND);
}

double step_at(double seconds) {
    now = seconds;
    drawn.is_stale = true;
    return app_step(app, now);
}

void resize(int width, int height) {
    SDL_SetWindowSize(shell->window.handle, width, height);
    ticks(1);
}

// ---- Input

static void send_key_with(Chord chord, bool is_down, Uint16 modifiers) {
    SDL_Scancode scancode = (SDL_Scancode)(chord & ~CTRL);
    SDL_Keysym keysym = {.scancode = scancode,
                         .sym = SDL_GetKeyFromScancode(scancode),
                         .mod = (Uint16)(modifiers | (chord & CTRL ? KMOD_LCTRL : 0))};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void send_key(Chord chord, bool is_down) {
    send_key_with(chord, is_down, 0);
}

void send_mouse(Uint32 type, int x, int y) {
    SDL_Event event = {
        .button = {.type = type, .button = SDL_BUTTON_LEFT, .clicks = 1, .x = x, .y = y}};
    if (type == SDL_MOUSEMOTION)
        event.motion = (SDL_MouseMotionEvent){.type = type, .x = x, .y = y};
    SDL_PushEvent(&event);
}

// The program frees the path.
void send_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = copy_text(path)}});
}

void tap(Chord chord) {
    send_key(chord, true);
    send_key(chord, false);
    ticks(2);
}

void tap_with_shift(Chord chord) {
    send_key_with(chord, true, KMOD_LSHIFT);
    send_key(chord, false);
    ticks(1);
}

void tap_action(Action action) {
    tap(shell->preferences.keymap.bindings[action].chords[0]);
}

void hold_for(Chord chord, int frames) {
    send_key(chord, true);
    ticks(frames);
    send_key(chord, false);
}

// A character at a time, and like a real keyboard only while text input is on.
void type_text(const char *text) {
    while (*text) {
        if (!SDL_IsTextInputActive()) FAIL("nothing takes text");
        SDL_Event event = {.text.type = SDL_TEXTINPUT};
        int length = 1;
        while (!starts_a_character(text[length])) length++;
        memcpy(event.text.text, text, (size_t)length);
        if (*text == '\n') send_key(ON(RETURN), true);
        if (*text == '\t') send_key(ON(TAB), true);
        if (*text != '\n' && *text != '\t') SDL_PushEvent(&event);
        text += length;
    }
    ticks(1);
}

void click_at(int x, int y) {
    send_mouse(SDL_MOUSEBUTTONDOWN, x, y);
    send_mouse(SDL_MOUSEBUTTONUP, x, y);
    ticks(2);
}

// ---- Looking

// In new memory, row by row, as 0xRRGGBB.
static uint32_t *read_pixels(Rect box) {
    uint32_t *pixels = allocated(calloc((size_t)box.w * box.h + 1, sizeof *pixels));
    SDL_Rect from = sdl_rect(box);
    if (SDL_RenderReadPixels(shell->window.renderer, &from, SDL_PIXELFORMAT_RGB888, pixels,
                             box.w * 4) != 0)
        FAIL("no pixels: %s", SDL_GetError());
    for (int i = 0; i < box.w * box.h; i++) pixels[i] &= 0xFFFFFF;
    return pixels;
}

uint32_t pixel_at(int x, int y) {
    uint32_t *pixels = read_pixels((Rect){x, y, 1, 1});
    uint32_t color = *pixels;
    free(pixels);
    return color;
}

int count_color(Rect box, uint32_t color) {
    uint32_t *pixels = read_pixels(box);
    int count = 0;
    for (int i = 0; i < box.w * box.h; i++) count += pixels[i] == color;
    free(pixels);
    return count;
}

static int color_distance(uint32_t one, uint32_t other) {
    int distance = 0;
    for (int shift = 0; shift < 24; shift += 8)
        distance += abs((int)(one >> shift & 255) - (int)(other >> shift & 255));
    return distance;
}

// A letter that was clipped or covered since has no ink that stands out from its background.
static bool glyph_shows(Rect within, int index) {
    Rect box = rect_intersection(inset(drawn.boxes[index], -1, -1), within);
    if (rect_is_empty(box)) return false;
    if (!isalnum((unsigned char)drawn.text[index])) return true;
    uint32_t *pixels = read_pixels(box);
    int nearest = 3 * 255;
    int farthest = 0;
    for (int i = 0; i < box.w * box.h; i++) {
        nearest = min_int(nearest, color_distance(pixels[i], drawn.colors[index]));
        farthest = max_int(farthest, color_distance(pixels[i], drawn.colors[index]));
    }
    free(pixels);
    return nearest < farthest / 2;
}

bool shows_text_in(Rect box, const char *text) {
    char wanted[256] = "";
    size_t length = 0;
    for (; *text && length < sizeof wanted - 1; text++) {
        if (*text != ' ') wanted[length++] = *text;
    }
    for (const char *at = strstr(drawn.text, wanted); at; at = strstr(at + 1, wanted)) {
        size_t shown = 0;
        while (shown < length && glyph_shows(box, (int)(at + shown - drawn.text))) shown++;
        if (shown == length) return true;
    }
    return false;
}

bool shows_text(const char *text) {
    Point size = window_size(&shell->window);
    return shows_text_in((Rect){0, 0, size.x, size.y}, text);
}

int pixels_not_shown(const Picture *picture) {
    Rect view = shell->ui.cart_view;
    int scale = view.w / SCREEN_WIDTH;
    uint32_t *pixels = read_pixels(view);
    int count = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++)
            count += pixels[y * scale * view.w + x * scale] != (picture->pixels[y][x] & 0xFFFFFF);
    }
    free(pixels);
    return count;
}

bool has_widget(const char *name) {
    return ui_find(&shell->ui, name);
}

Rect widget(const char *name) {
    const Region *region = ui_find(&shell->ui, name);
    if (!region) FAIL("there is no '%s' in the window", name);
    Rect box = ui_pixels(&shell->ui, region->visible);
    if (count_color(box, pixel_at(box.x + box.w / 2, box.y)) == box.w * box.h)
        FAIL("'%s' is not drawn", name);
    return box;
}

void drag(const char *name, Vec2 from, Vec2 to) {
    Rect box = widget(name);
    send_mouse(SDL_MOUSEBUTTONDOWN, box.x + (int)(from.x * (float)box.w),
               box.y + (int)(from.y * (float)box.h));
    Point end = {box.x + (int)(to.x * (float)box.w), box.y + (int)(to.y * (float)box.h)};
    if (from.x != to.x || from.y != to.y) send_mouse(SDL_MOUSEMOTION, end.x, end.y);
    send_mouse(SDL_MOUSEBUTTONUP, end.x, end.y);
    ticks(2);
}

void click(const char *name) {
    drag(name, vec2(0.5f, 0.5f), vec2(0.5f, 0.5f));
}

// ---- Reloading

static void wait_for_reload(unsigned reloads) {
    for (int wait = 0; shell->session->reloads == reloads; wait++) {
        if (wait > 600) FAIL("the cart was not loaded again");
        ticks(1);
    }
    ticks(1);
}

void write_and_wait(const char *path, const char *text) {
    file_write(path, (Bytes){text, strlen(text)}, &(LoadError){""});
    wait_for_reload(shell->session->reloads);
}

void save_and_wait(void) {
    unsigned reloads = shell->session->reloads;
    tap_action(DO_SAVE);
    wait_for_reload(reloads);
}

// ---- Pads

SDL_Joystick *pad_plug_in(const char *model) {
    SDL_VirtualJoystickDesc description = {
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, .name = model};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (!pad) FAIL("no virtual pad: %s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    ticks(2);
    return pad;
}

void pad_unplug(SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
    }
    ticks(2);
}

void pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool is_down) {
    SDL_JoystickSetVirtualButton(pad, button, is_down);
    ticks(2);
}

void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button) {
    pad_hold(pad, button, true);
    pad_hold(pad, button, false);
}

const char *showing(void) {
    return shell->screen == SCREEN_LAUNCHER ? "launcher" : shell->session->program->name;
}
