#include "studio/session/devices.h"

#include <stdlib.h>
#include <string.h>

enum { SCANCODE_A = 4, SCANCODE_Z = 29, LEFT_CTRL = 224, RIGHT_CTRL = 228 };
enum { PRESSED = 16000, DEAD_ZONE = 5000 }; // of PAD_RANGE

const ButtonKeys DEFAULT_BUTTON_KEYS = {.solo = {82, 81, 80, 79, 29, 27, 4, 22},
                                        .shared = {{26, 22, 4, 7, 225}, {82, 81, 80, 79, 229}}};

// The scancodes of the console's keys from KEY_0 on, in the order of console/keys.h.
// clang-format off
static const uint8_t SCANCODES[KEY_COUNT - KEY_0] = {
    39, 30, 31, 32, 33, 34, 35, 36, 37, 38,          // 0 to 9
    45, 46, 47, 48, 49, 51, 52, 53, 54, 55, 56,      // minus to slash
    44, 43, 40, 42, 76, 73, 75, 78, 74, 77,          // space to end
    82, 81, 80, 79, 57, 224, 225, 226, 41,           // the arrows, caps lock to escape
    58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69,  // F1 to F12
    98, 89, 90, 91, 92, 93, 94, 95, 96, 97,          // the keypad's digits
    87, 86, 85, 84, 88, 99,                          // and its other keys
};
// clang-format on

// ---- The keyboard, the mouse and touch

int scancode_of_key(int key) {
    return key < KEY_0 ? SCANCODE_A + key - KEY_A : SCANCODES[key - KEY_0];
}

void devices_set_key(Devices *devices, int scancode, bool is_down) {
    if (scancode <= 0 || scancode >= SCANCODE_COUNT) return;
    devices->held[scancode] = is_down;
    devices->tapped[scancode] |= is_down;
}

void devices_type(Devices *devices, const char *text) {
    size_t used = strlen(devices->text);
    if (used + strlen(text) < sizeof devices->text)
        memcpy(devices->text + used, text, strlen(text) + 1);
}

void devices_set_mouse(Devices *devices, unsigned held) {
    devices->mouse_tapped |= held & ~devices->mouse_held;
    devices->mouse_held = held;
}

void devices_set_touch(Devices *devices, unsigned held) {
    devices->touch_tapped |= held & ~devices->touch_held;
    devices->touch_held = held;
}

static void forget_presses(Devices *devices) {
    memset(devices->tapped, 0, sizeof devices->tapped);
    devices->mouse_tapped = devices->touch_tapped = 0;
    devices->wheel_x = devices->wheel_y = 0;
    for (int seat = 0; seat < PLAYER_COUNT; seat++) devices->seats[seat].tapped = 0;
}

void devices_forget_taps(Devices *devices) {
    forget_presses(devices);
    devices->text[0] = '\0';
}

void devices_release(Devices *devices) {
    devices_forget_taps(devices);
    memset(devices->held, 0, sizeof devices->held);
    devices->mouse_held = devices->touch_held = 0;
    for (Seat *seat = devices->seats; seat < devices->seats + PLAYER_COUNT; seat++) {
        for (PadControl button = PAD_UP; button < PAD_CONTROLS; button++) seat->values[button] = 0;
    }
}

// ---- Pads

static unsigned buttons_of_pad(const Seat *seat) {
    static const int PRESSES[PAD_OTHER_BUTTON] = {[PAD_LEFT_X] = RIGHT,
                                                  [PAD_LEFT_Y] = DOWN,
                                                  [PAD_RIGHT_X] = -1,
                                                  [PAD_RIGHT_Y] = -1,
                                                  [PAD_LEFT_TRIGGER] = BTN_B,
                                                  [PAD_RIGHT_TRIGGER] = BTN_A,
                                                  [PAD_UP] = UP,
                                                  [PAD_DOWN] = DOWN,
                                                  [PAD_LEFT] = LEFT,
                                                  [PAD_RIGHT] = RIGHT,
                                                  [PAD_A] = BTN_A,
                                                  [PAD_B] = BTN_B,
                                                  [PAD_X] = BTN_X,
                                                  [PAD_Y] = BTN_Y,
                                                  [PAD_LEFT_SHOULDER] = BTN_X,
                                                  [PAD_RIGHT_SHOULDER] = BTN_Y};
    unsigned held = 0;
    if (seat->values[PAD_LEFT_X] < -PRESSED) held |= 1U << LEFT;
    if (seat->values[PAD_LEFT_Y] < -PRESSED) held |= 1U << UP;
    for (int control = 0; control < COUNT(PRESSES); control++) {
        if (PRESSES[control] >= 0 && seat->values[control] > PRESSED)
            held |= 1U << PRESSES[control];
    }
    return held;
}

static Seat *seat_of(Devices *devices, int id) {
    for (Seat *seat = devices->seats; seat < devices->seats + devices->seat_count; seat++) {
        if (seat->is_plugged_in && seat->pad.id == id) return seat;
    }
    return NULL;
}

// A pad gets its own empty seat; else a new one; else, if all four are given out, any empty one.
static Seat *join(Devices *devices, PadName pad) {
    Seat *own = NULL;
    Seat *empty = NULL;
    for (int i = devices->seat_count - 1; i >= 0; i--) {
        if (devices->seats[i].is_plugged_in) continue;
        empty = &devices->seats[i];
        if (empty->pad.identity == pad.identity) own = empty;
    }
    Seat *seat = own ? own : empty;
    if (!own && devices->seat_count < PLAYER_COUNT) seat = &devices->seats[devices->seat_count++];
    if (seat) *seat = (Seat){.pad = pad, .is_plugged_in = true};
    return seat;
}

unsigned devices_set_pad(Devices *devices, PadName pad, PadControl control, int value) {
    Seat *seat = seat_of(devices, pad.id);
    if (!seat && abs(value) > PRESSED) seat = join(devices, pad);
    if (!seat) return 0;
    unsigned before = buttons_of_pad(seat);
    seat->values[control] = clamp_int(value, -PAD_RANGE, PAD_RANGE);
    unsigned pressed = buttons_of_pad(seat) & ~before;
    seat->tapped |= pressed;
    return pressed;
}

void devices_unplug_pad(Devices *devices, int id) {
    Seat *seat = seat_of(devices, id);
    if (seat) *seat = (Seat){.pad = seat->pad};
}

static void read_pad(const Seat *seat, int player, Input *input) {
    input->buttons |= (buttons_of_pad(seat) | seat->tapped) << PAD_BUTTONS * player;
    for (PadControl axis = PAD_LEFT_X; axis <= PAD_RIGHT_Y; axis++) {
        int value = seat->values[axis];
        int steps = (abs(value) - DEAD_ZONE) * STICK_STEPS / (PAD_RANGE - DEAD_ZONE);
        if (steps > 0)
            input->sticks[player][axis / 2][axis % 2] = (int8_t)(value < 0 ? -steps : steps);
    }
}

// ---- A frame's input

static bool is_down(const Devices *devices, int scancode) {
    return devices->held[scancode] || devices->tapped[scancode];
}

static void read_keys(const Devices *devices, Input *input) {
    for (int code = KEY_A; code < KEY_COUNT; code++) {
        int scancode = scancode_of_key(code);
        int twin = scancode >= LEFT_CTRL ? scancode + RIGHT_CTRL - LEFT_CTRL : 0;
        if (is_down(devices, scancode) || is_down(devices, twin)) input_hold_key(input, code);
    }
}

static uint32_t buttons_of_keys(const Devices *devices, const int *scancodes, int count,
                                bool skips_letters) {
    uint32_t buttons = 0;
    for (int button = 0; button < count; button++) {
        bool is_letter = scancodes[button] >= SCANCODE_A && scancodes[button] <= SCANCODE_Z;
        if (is_down(devices, scancodes[button]) && !(skips_letters && is_letter))
            buttons |= 1U << button;
    }
    return buttons;
}

// The players whom the pads do not cover get the keyboard, and come first.
static void read_buttons(Devices *devices, const ButtonKeys *keys, const MachineState *cart,
                         Input *input) {
    int pads = devices->seat_count;
    int on_keyboard = cart->players > 1 ? clamp_int(cart->players - pads, 0, 2) : 0;
    if (on_keyboard == 2) {
        input->buttons = buttons_of_keys(devices, keys->shared[0], SHARED_BUTTONS, false) |
                         buttons_of_keys(devices, keys->shared[1], SHARED_BUTTONS, false)
                             << PAD_BUTTONS;
    } else {
        input->buttons = buttons_of_keys(devices, keys->solo, PAD_BUTTONS, cart->letters_claimed);
    }
    input->buttons |= devices->touch_held | devices->touch_tapped;

    // A cart that has not said how many play may still read a second player.
    if (input->buttons) devices->keyboard_plays = true;
    if (cart->players == 0 && devices->keyboard_plays && pads == 1) on_keyboard = 1;
    for (int seat = 0; seat < pads; seat++) {
        int player = cart->reads_pad_2 ? on_keyboard + seat : 0;
        if (player < PLAYER_COUNT) read_pad(&devices->seats[seat], player, input);
    }
}

// Only whole characters go into a frame, and the rest waits for the next.
static void read_text(Devices *devices, Input *input) {
    size_t length = strlen(devices->text);
    if (length >= sizeof input->text) length = sizeof input->text - 1;
    while (length > 0 && !starts_a_character(devices->text[length])) length--;
    memcpy(input->text, devices->text, length);
    memmove(devices->text, devices->text + length, sizeof devices->text - length);
}

Input devices_read(Devices *devices, const ButtonKeys *keys, const MachineState *cart) {
    Input input = {
        .mouse_x = (int16_t)clamp_int(devices->mouse_x, -MOUSE_LIMIT, MOUSE_LIMIT),
        .mouse_y = (int16_t)clamp_int(devices->mouse_y, -MOUSE_LIMIT, MOUSE_LIMIT),
        .wheel_x = (int8_t)clamp_int(devices->wheel_x, -WHEEL_LIMIT, WHEEL_LIMIT),
        .wheel_y = (int8_t)clamp_int(devices->wheel_y, -WHEEL_LIMIT, WHEEL_LIMIT),
        .mouse_buttons = (uint8_t)(devices->mouse_held | devices->mouse_tapped),
    };
    read_keys(devices, &input);
    read_buttons(devices, keys, cart, &input);
    read_text(devices, &input);
    forget_presses(devices);
    return input;
}
