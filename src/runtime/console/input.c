#include "runtime/console/input.h"

#include "runtime/console/memory.h"

#include <string.h>

enum { KEYS_IN_MEMORY = 4, BORDER_LEFT = 8, BORDER_TOP = 4 };

static void write_mouse(uint8_t *bytes, const Input *input) {
    int bits = input->mouse_buttons | (input->wheel_x & 63) << 3 | (input->wheel_y & 63) << 9;
    bytes[0] = (uint8_t)clamp_int(input->mouse_x + BORDER_LEFT, 0, 255);
    bytes[1] = (uint8_t)clamp_int(input->mouse_y + BORDER_TOP, 0, 255);
    bytes[2] = (uint8_t)bits;
    bytes[3] = (uint8_t)(bits >> 8);
}

void controls_update(Controls *controls, uint8_t *ram, const Input *input) {
    controls->mouse_buttons_before = controls->now.mouse_buttons;
    controls->now = *input;
    write_mouse(ram + RAM_MOUSE, input);

    memcpy(ram + RAM_PADS, &input->buttons, sizeof input->buttons);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        bool held = input->buttons >> button & 1;
        controls->button_frames[button] = held ? controls->button_frames[button] + 1 : 0;
    }

    memset(ram + RAM_KEYS, 0, KEYS_IN_MEMORY);
    int shown = 0;
    for (int code = 1; code < KEY_COUNT; code++) {
        bool held = input_key(input, code);
        controls->key_frames[code] = held ? controls->key_frames[code] + 1 : 0;
        if (held && shown < KEYS_IN_MEMORY) ram[RAM_KEYS + shown++] = (uint8_t)code;
    }
}

bool controls_fires(uint32_t frames_held, int hold, int period) {
    if (frames_held <= 1) return frames_held == 1;
    if (hold < 0 || period < 0) return false;
    uint32_t before = frames_held - 1;
    return before >= (uint32_t)hold && (period == 0 || before % (uint32_t)period == 0);
}
