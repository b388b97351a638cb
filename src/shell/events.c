// Decides whom each of SDL's events is for: the menu, the launcher, the shell or the cart.
#include "shell/app.h"

#include "desktop/files.h"
#include "desktop/notice.h"

#include <stdlib.h>

// The button that a key stands for in the menu and the launcher, or -1.
static int menu_button(const App *app, SDL_Scancode scancode) {
    switch (scancode) {
    case SDL_SCANCODE_UP: return UP;
    case SDL_SCANCODE_DOWN: return DOWN;
    case SDL_SCANCODE_LEFT: return LEFT;
    case SDL_SCANCODE_RIGHT: return RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return BTN_A;
    default: break;
    }
    for (int button = 0; button < PAD_BUTTONS; button++) {
        if (app->preferences.keymap.bindings[DO_SOLO + button].chords[0] == (Chord)scancode)
            return button;
    }
    return -1;
}

static bool cart_has_input(const App *app) {
    return app->player && !app->menu.is_open;
}

static void press(App *app, int button) {
    if (app->menu.is_open) {
        menu_press(app, button);
    } else if (!app->player) {
        launcher_press(app, button);
    }
}

static Action action_of(const App *app, Chord chord) {
    for (Action action = DO_MENU; action < ACTION_COUNT; action++) {
        const Chord *chords = app->preferences.keymap.bindings[action].chords;
        if ((chords[0] == chord || chords[1] == chord) && app_can(app, action)) return action;
    }
    return NO_ACTION;
}

// False if the key is the cart's.
static bool take_key(App *app, const SDL_KeyboardEvent *event) {
    Chord chord =
        (Chord)event->keysym.scancode | (event->keysym.mod & (KMOD_CTRL | KMOD_GUI) ? CTRL : 0);
    if (!chord) return true;
    if (app->menu.is_open && app->menu.awaits_key) {
        if (!event->repeat) menu_bind(app, chord);
        return true;
    }
    Action action = action_of(app, chord);
    if (action != NO_ACTION) {
        bool repeats = action >= DO_SCROLL_UP && action != DO_PAUSE && action != DO_SLOW;
        if (app->menu.is_open && action != DO_MENU && !event->repeat) menu_close(app);
        if (!event->repeat || repeats) app_do(app, action);
        return true;
    }
    if (cart_has_input(app)) return false;
    int button = menu_button(app, event->keysym.scancode);
    if (button >= 0 && (!event->repeat || button <= RIGHT)) press(app, button);
    return true;
}

// A cart is run, and a track opens the cart that knows it; any other text goes to the running cart.
static void take_drop(App *app, const char *path) {
    const BuiltIn *opener = program_opener(path);
    const Cart *running = app->player ? app->player->run->program->cart : NULL;
    bool runs_opener =
        running && running->opens && opener && strcmp(running->opens, opener->cart->opens) == 0;
    if (program_knows(path) || (opener && !runs_opener) || !running) {
        app_start(app, path, NULL, false);
        return;
    }
    LoadError error;
    char *text = file_read(path, SAVE_LIMIT, NULL, &error);
    if (!text) {
        notify("%s", error.message);
        return;
    }
    free(app->dropped_name);
    free(app->dropped_text);
    app->dropped_name = allocated(strdup(base_name(path)));
    app->dropped_text = text;
}

// False if the event is the cart's.
static bool take_mouse(App *app, const SDL_Event *event) {
    Ui *ui = &app->ui;
    if (event->type != SDL_MOUSEWHEEL) {
        SDL_Point at = event->type == SDL_MOUSEMOTION
                           ? window_pixel(&app->window, event->motion.x, event->motion.y)
                           : window_pixel(&app->window, event->button.x, event->button.y);
        ui->pointer = (SDL_Point){at.x / ui->zoom, at.y / ui->zoom};
        ui->moved = true;
        // Beside the picture the pointer is working the shell, unless the cart is being dragged in.
        bool is_carts =
            !workbench_shows(app) || SDL_PointInRect(&at, &app->view) || app->devices.mouse_held;
        if (app->view.w && is_carts && !ui->held) app->devices.mouse_at = view_pixel(app->view, at);
    }
    SDL_Point pixel = {ui->pointer.x * ui->zoom, ui->pointer.y * ui->zoom};
    bool is_carts =
        cart_has_input(app) &&
        (!workbench_shows(app) || (SDL_PointInRect(&pixel, &app->view) && !app->player->paused));
    bool is_left = event->button.button == SDL_BUTTON_LEFT;
    if (event->type == SDL_MOUSEBUTTONUP && is_left) ui->held = false;
    if (is_carts || event->type == SDL_MOUSEBUTTONUP) return false;

    if (event->type == SDL_MOUSEWHEEL) ui->wheel += event->wheel.y;
    if (event->type == SDL_MOUSEBUTTONDOWN && is_left) {
        ui->clicked = ui->held = true;
        ui->pressed_at = ui->pointer;
    }
    return true;
}

// False if the event goes on to the devices.
static bool take(App *app, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: return app->is_done = true;
    case SDL_KEYDOWN: return app->swallows_text = take_key(app, &event->key);
    case SDL_TEXTINPUT: return app->swallows_text;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: return take_mouse(app, event);
    case SDL_DROPFILE:
        take_drop(app, event->drop.file);
        SDL_free(event->drop.file);
        return true;
    case SDL_DROPTEXT: SDL_free(event->drop.file); return true;
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_START) app_do(app, DO_MENU);
        return false;
    default: return false;
    }
}

void app_handle(App *app, const SDL_Event *event) {
    bool is_raw_joystick =
        event->type >= SDL_JOYAXISMOTION && event->type < SDL_CONTROLLERAXISMOTION;
    if (!is_raw_joystick && event->type != SDL_CONTROLLERAXISMOTION) app->needs_drawing = true;
    if (take(app, event)) return;
    unsigned pressed = devices_event(&app->devices, event);
    for (int button = 0; button < PAD_BUTTONS; button++) {
        if (pressed >> button & 1) press(app, button), app->needs_drawing = true;
    }
}
