#include "desktop/screens/events.h"

#include "desktop/screens/inspector/stage.h"
#include "studio/storage/notice.h"

#include <stdlib.h>

static bool top_wants_text(const Shell *shell) {
    return shell_top(shell)->wants_text && shell_top(shell)->wants_text(shell);
}

// ---- Keys

// The first player's button that a key is bound to, or -1.
static int player_button(const Shell *shell, Chord chord) {
    for (int button = 0; button < PAD_BUTTONS; button++) {
        if (shell->preferences.keymap.bindings[DO_SOLO + button].chords[0] == chord) return button;
    }
    return -1;
}

// The button that a key stands for in a menu, or -1.
static int menu_button(const Shell *shell, SDL_Scancode scancode) {
    switch (scancode) {
    case SDL_SCANCODE_UP: return UP;
    case SDL_SCANCODE_DOWN: return DOWN;
    case SDL_SCANCODE_LEFT: return LEFT;
    case SDL_SCANCODE_RIGHT: return RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE: return BTN_A;
    default: return player_button(shell, (Chord)scancode);
    }
}

// A key that someone has given to a button stays that button's, whatever action has it by default.
static Action action_of(const Shell *shell, Chord chord) {
    for (Action action = 0; action < ACTION_COUNT && player_button(shell, chord) < 0; action++) {
        const Chord *chords = shell->preferences.keymap.bindings[action].chords;
        if ((chords[0] == chord || chords[1] == chord) && shell_can(shell, action)) return action;
    }
    return NO_ACTION;
}

// False if the key is the cart's.
static bool handle_key(Shell *shell, const SDL_KeyboardEvent *event) {
    KeyPress press = key_press_of(event);
    Chord chord = (Chord)event->keysym.scancode | (press.ctrl ? CTRL : 0);
    const Screen *top = shell_top(shell);
    if (!chord || (top->handle_key && top->handle_key(shell, press, chord))) return true;

    // The menu's own keys come first: Enter is also the next step of the reader beneath it.
    int button = menu_button(shell, event->keysym.scancode);
    bool is_for_overlay = shell->overlay != NO_SCREEN && button >= 0 && !press.ctrl;
    Action action = is_for_overlay ? NO_ACTION : action_of(shell, chord);
    if (action != NO_ACTION) {
        if (event->repeat && !shell->preferences.keymap.bindings[action].repeats) return true;
        if (shell->overlay != NO_SCREEN && action != DO_MENU) shell_overlay(shell, NO_SCREEN);
        shell_do(shell, action);
        return true;
    }
    if (!top->press) return top_wants_text(shell);
    if (button >= 0 && (!event->repeat || button <= RIGHT)) top->press(shell, button);
    return true;
}

// X11 sends text for Alt with a key, and for Ctrl with a letter that is not Latin. AltGr, and
// Option on a Mac, do type, but never the character that the key has by itself.
static bool is_shortcut(SDL_Keysym key, const char *text) {
    if (key.mod & (KMOD_CTRL | KMOD_GUI) && !(key.mod & KMOD_ALT)) return true;
    bool is_left_alt = key.mod & KMOD_LALT && !(key.mod & KMOD_CTRL);
    if (is_left_alt && strcmp(SDL_GetPlatform(), "Mac OS X") != 0) return true;
    return key.mod & KMOD_ALT && key.sym == *text;
}

// ---- Dropped files

// A cart is run, and a track opens the cart that knows it; any other text goes to the running cart.
static void open_dropped_file(Shell *shell, const char *path) {
    if (shell_top(shell)->handle_file && shell_top(shell)->handle_file(shell, path)) return;
    Session *session = shell->screen == SCREEN_LAUNCHER ? NULL : shell->session;
    const BuiltIn *opener = program_opener(path);
    const Cart *running = session ? session->program->code->cart : NULL;
    bool runs_opener =
        running && running->opens && opener && strcmp(running->opens, opener->cart->opens) == 0;
    if (program_knows(path) || (opener && !runs_opener) || !running) {
        shell_open_cart(shell, path, NULL);
        return;
    }
    LoadError error;
    char *text = file_read(path, SAVE_LIMIT, NULL, &error);
    if (!text) {
        notify("%s", error.message);
        return;
    }
    session_drop_file(session, base_name(path), text);
    free(text);
}

// ---- The mouse

// Beside the picture the pointer is working the shell, unless the cart is being dragged in.
static void move_pointer(Shell *shell, Point at) {
    Ui *ui = &shell->ui;
    ui->pointer = (Point){(int)((float)at.x / ui->zoom), (int)((float)at.y / ui->zoom)};
    Rect view = stage_view(ui);
    bool is_carts =
        shell->screen == SCREEN_PLAY || rect_contains(view, at) || shell->devices.mouse_held;
    if (!view.w || !is_carts || ui->dragged.kinds) return;
    Point pixel = view_pixel(view, at);
    shell->devices.mouse_x = pixel.x;
    shell->devices.mouse_y = pixel.y;
}

// False if the event is the cart's.
static bool handle_mouse(EventState *state, Shell *shell, const SDL_Event *event) {
    UiEvent passed = {.kind = UI_HOVER};
    if (event->type == SDL_MOUSEMOTION) {
        move_pointer(shell, window_pixel(&shell->window, event->motion.x, event->motion.y));
    } else if (event->type == SDL_MOUSEWHEEL) {
        passed = (UiEvent){.kind = UI_WHEEL, .wheel = event->wheel.y};
    } else {
        move_pointer(shell, window_pixel(&shell->window, event->button.x, event->button.y));
        passed = (UiEvent){.kind = event->type == SDL_MOUSEBUTTONDOWN ? UI_PRESS : UI_RELEASE,
                           .clicks = event->button.clicks,
                           .button = event->button.button <= SDL_BUTTON_RIGHT ? event->button.button
                                                                              : POINTER_NONE,
                           .is_touch = event->button.which == SDL_TOUCH_MOUSEID};
    }
    passed.shift = SDL_GetModState() & KMOD_SHIFT;
    bool is_handled = ui_dispatch(&shell->ui, passed);
    state->awaits_picture |= is_handled && passed.kind == UI_PRESS;
    if (passed.kind == UI_RELEASE) return false;
    if (is_handled || shell_top(shell)->press) return true;
    Rect view = ui_units(&shell->ui, stage_view(&shell->ui));
    return shell->screen != SCREEN_PLAY && !rect_contains(view, shell->ui.pointer);
}

// False if the event goes on to the devices.
static bool handle_event(EventState *state, Shell *shell, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT: shell->is_done = true; return true;
    case SDL_KEYDOWN: {
        state->last_key = event->key.keysym;
        bool was_typing = top_wants_text(shell);
        bool is_handled = handle_key(shell, &event->key);
        state->swallows_text = is_handled && !was_typing;
        return is_handled;
    }
    case SDL_KEYUP:
        state->swallows_text = false;
        state->last_key = (SDL_Keysym){0};
        return false;
    case SDL_TEXTINPUT:
        if (is_shortcut(state->last_key, event->text.text)) return true;
        if (state->swallows_text || !top_wants_text(shell)) return state->swallows_text;
        shell_top(shell)->handle_text(shell, event->text.text);
        return true;
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL: return handle_mouse(state, shell, event);
    case SDL_DROPFILE:
        open_dropped_file(shell, event->drop.file);
        SDL_free(event->drop.file);
        return true;
    case SDL_DROPTEXT: SDL_free(event->drop.file); return true;
    case SDL_CONTROLLERBUTTONDOWN:
        if (event->cbutton.button == SDL_CONTROLLER_BUTTON_START) shell_do(shell, DO_MENU);
        return false;
    default: return false;
    }
}

// While text input is on, an input method may swallow Z and X. So it is on only while it is wanted.
static void switch_text_input(const Shell *shell) {
    const MachineState *cart =
        shell->session && !shell_top(shell)->press ? &session_machine(shell->session)->now : NULL;
    bool is_wanted = top_wants_text(shell) || (cart && cart->text_until > cart->frame);
    if (is_wanted && !SDL_IsTextInputActive()) SDL_StartTextInput();
    if (!is_wanted && SDL_IsTextInputActive()) SDL_StopTextInput();
}

void events_poll(EventState *state, Shell *shell) {
    for (SDL_Event event; !state->awaits_picture && SDL_PollEvent(&event);) {
        bool is_raw_joystick =
            event.type >= SDL_JOYAXISMOTION && event.type < SDL_CONTROLLERAXISMOTION;
        if (!is_raw_joystick && event.type != SDL_CONTROLLERAXISMOTION) shell->needs_drawing = true;
        bool is_handled = handle_event(state, shell, &event);
        if (is_handled) switch_text_input(shell);
        unsigned pressed = is_handled ? 0 : devices_event(&shell->devices, &event);
        for (int button = 0; button < PAD_BUTTONS; button++) {
            if (!(pressed >> button & 1) || !shell_top(shell)->press) continue;
            shell_top(shell)->press(shell, button);
            shell->needs_drawing = true;
        }
    }
}

void events_answered(EventState *state, Shell *shell) {
    state->awaits_picture = false;
    window_place_input_method(&shell->window, ui_pixels(&shell->ui, shell->ui.text_cursor));
    switch_text_input(shell);
}
