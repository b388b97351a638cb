#include "desktop/platform/devices.h"

#define ON(name) SDL_SCANCODE_##name

void devices_release(Devices *devices) {
    *devices = (Devices){.mouse_at = devices->mouse_at,
                         .pads = devices->pads,
                         .keyboard_plays = devices->keyboard_plays};
    for (Seat *seat = devices->pads.seats; seat < devices->pads.seats + PLAYER_COUNT; seat++) {
        seat->buttons = seat->tapped = 0;
    }
}

unsigned devices_event(Devices *devices, const SDL_Event *event) {
    uint8_t mouse_bit = (uint8_t)(SDL_BUTTON(clamp_int(event->button.button, 1, 4)) & 7);
    switch (event->type) {
    case SDL_KEYDOWN:
        if (event->key.repeat) break;
        devices->held[event->key.keysym.scancode] = devices->tapped[event->key.keysym.scancode] =
            true;
        break;
    case SDL_KEYUP: devices->held[event->key.keysym.scancode] = false; break;
    case SDL_TEXTINPUT:
        if (strlen(devices->text) + strlen(event->text.text) < sizeof devices->text) {
            SDL_strlcat(devices->text, event->text.text, sizeof devices->text);
        }
        break;
    case SDL_MOUSEBUTTONDOWN:
        devices->mouse_held |= mouse_bit;
        devices->mouse_tapped |= mouse_bit;
        break;
    case SDL_MOUSEBUTTONUP: devices->mouse_held &= ~mouse_bit; break;
    case SDL_MOUSEWHEEL:
        devices->wheel.x += event->wheel.x;
        devices->wheel.y += event->wheel.y;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) devices_release(devices);
        break;
    default: return pads_event(&devices->pads, event);
    }
    return 0;
}

static bool is_down(const Devices *devices, Chord chord) {
    int scancode = chord & ~CTRL;
    return scancode && (devices->held[scancode] || devices->tapped[scancode]);
}

static void take_keys(const Devices *devices, Input *input) {
    for (int code = KEY_A; code < KEY_COUNT; code++) {
        int scancode = scancode_of_key(code);
        bool has_twin = code == KEY_CTRL || code == KEY_SHIFT || code == KEY_ALT;
        if (is_down(devices, scancode) ||
            (has_twin && is_down(devices, scancode + ON(RCTRL) - ON(LCTRL)))) {
            input_hold_key(input, code);
        }
    }
}

// The buttons of the actions from first to end, a bit each.
static uint32_t buttons_of(const Devices *devices, const Keymap *keymap, Action first, Action end,
                           bool skip_letters) {
    uint32_t buttons = 0;
    for (Action action = first; action < end; action++) {
        Chord chord = keymap->bindings[action].chords[0];
        if (skip_letters && chord >= ON(A) && chord <= ON(Z)) continue;
        buttons |= (uint32_t)is_down(devices, chord) << (action - first);
    }
    return buttons;
}

static void take_buttons(Devices *devices, const Keymap *keymap, const MachineState *cart,
                         Input *input) {
    int pads = devices->pads.count;
    int on_keyboard = cart->players > 1 ? clamp_int(cart->players - pads, 0, 2) : 0;
    if (on_keyboard == 2) {
        input->buttons = buttons_of(devices, keymap, DO_FIRST_OF_TWO, DO_SECOND_OF_TWO, false) |
                         buttons_of(devices, keymap, DO_SECOND_OF_TWO, DO_MENU, false)
                             << PAD_BUTTONS;
    } else {
        input->buttons =
            buttons_of(devices, keymap, DO_SOLO, DO_FIRST_OF_TWO, cart->letters_claimed);
    }
    // A cart that has not said how many play may still read a second player.
    if (input->buttons) devices->keyboard_plays = true;
    if (cart->players == 0 && devices->keyboard_plays && pads == 1) on_keyboard = 1;
    for (int seat = 0; seat < pads; seat++) {
        pads_take(&devices->pads, seat, cart->reads_pad_2 ? on_keyboard + seat : 0, input);
    }
}

Input devices_take(Devices *devices, const Keymap *keymap, const MachineState *cart) {
    Input input = {
        .mouse_x = (int16_t)clamp_int(devices->mouse_at.x, -MOUSE_LIMIT, MOUSE_LIMIT),
        .mouse_y = (int16_t)clamp_int(devices->mouse_at.y, -MOUSE_LIMIT, MOUSE_LIMIT),
        .wheel_x = (int8_t)clamp_int(devices->wheel.x, -WHEEL_LIMIT, WHEEL_LIMIT),
        .wheel_y = (int8_t)clamp_int(devices->wheel.y, -WHEEL_LIMIT, WHEEL_LIMIT),
        .mouse_buttons = devices->mouse_held | devices->mouse_tapped,
    };
    take_keys(devices, &input);
    take_buttons(devices, keymap, cart, &input);

    // Whole characters only; the rest waits for the next frame.
    size_t taken = SDL_utf8strlcpy(input.text, devices->text, sizeof input.text);
    memmove(devices->text, devices->text + taken, sizeof devices->text - taken);
    memset(devices->tapped, 0, sizeof devices->tapped);
    devices->mouse_tapped = 0;
    devices->wheel = (SDL_Point){0, 0};
    return input;
}
