#include "tests/shell_driver.h"

#include "tests/harness.h"
#include "tests/testing.h"

App *app;
static double now = 1;

void shell_open(Options options) {
    static char data[256];
    static int count;
    shell_close();
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", false);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", true);
    snprintf(data, sizeof data, "%s",
             options.run.data_dir ? options.run.data_dir : scratch(format("data%d", count++)));
    options.run.data_dir = data;
    options.frames = options.frames ? options.frames : -1;
    options.run.scale =
        options.run.scale ? options.run.scale : 1; // drawing without a graphics card is slow
    app = app_open(&options);
    if (!app) FAIL("the window did not open");
    shell_ticks(1);
}

void shell_run(const char *cart) {
    shell_open((Options){VERB_RUN, cart, .mute = true});
}

bool shell_close(void) {
    bool good = !app || app_close(app);
    app = NULL;
    return good;
}

void shell_ticks(int count) {
    for (; count > 0 || (app->player && app->player->pass != PASS_NONE); count--)
        app_step(app, now += 1.0 / FRAMES_PER_SECOND);
}

void shell_key(Chord chord, bool is_down) {
    SDL_Keysym keysym = {.scancode = (SDL_Scancode)(chord & ~CTRL),
                         .sym = SDLK_UNKNOWN,
                         .mod = chord & CTRL ? KMOD_LCTRL : 0};
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = is_down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = keysym}});
}

void shell_mouse(Uint32 type, int x, int y) {
    SDL_Event event = {.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    if (type == SDL_MOUSEMOTION)
        event.motion = (SDL_MouseMotionEvent){.type = type, .x = x, .y = y};
    SDL_PushEvent(&event);
}

// The program frees the path.
void shell_drop(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = new_text("%s", path)}});
}

void shell_tap(Chord chord) {
    shell_key(chord, true);
    shell_key(chord, false);
    shell_ticks(2);
}

void shell_click(int x, int y) {
    shell_mouse(SDL_MOUSEBUTTONDOWN, x, y);
    shell_mouse(SDL_MOUSEBUTTONUP, x, y);
    shell_ticks(2);
}

void shell_do(Action action) {
    shell_tap(app->preferences.keymap.bindings[action].chords[0]);
}

SDL_Joystick *pad_plug_in(const char *model) {
    SDL_VirtualJoystickDesc description = {
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, .name = model};
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    if (!pad) FAIL("no virtual pad: %s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    shell_ticks(2);
    return pad;
}

void pad_unplug(SDL_Joystick *pad) {
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
    }
    shell_ticks(2);
}

void pad_hold(SDL_Joystick *pad, SDL_GameControllerButton button, bool is_down) {
    SDL_JoystickSetVirtualButton(pad, button, is_down);
    shell_ticks(2);
}

void pad_tap(SDL_Joystick *pad, SDL_GameControllerButton button) {
    pad_hold(pad, button, true);
    pad_hold(pad, button, false);
}

const char *shell_showing(void) {
    return app->player ? app->player->run->program->name : "launcher";
}
