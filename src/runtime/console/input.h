// What the players hold during one frame, and how long they have held it.
#ifndef CONSOLE_INPUT_H
#define CONSOLE_INPUT_H

#include "runtime/console/keys.h"

#include <stdbool.h>
#include <stdint.h>

enum { PLAYER_COUNT = 4, PAD_BUTTONS = 8, BUTTON_COUNT = 32, STICK_STEPS = 100 };
enum { MOUSE_LEFT = 1, MOUSE_MIDDLE = 2, MOUSE_RIGHT = 4, MOUSE_LIMIT = 9999, WHEEL_LIMIT = 31 };

// Without padding, so that memcmp compares two.
typedef struct {
    uint32_t buttons;                  // a bit each
    uint32_t keys[3];                  // a bit for each key code
    int8_t sticks[PLAYER_COUNT][2][2]; // [player][left, right][x, y], within ±STICK_STEPS
    int16_t mouse_x, mouse_y;          // pixels; may lie off the screen
    int8_t wheel_x, wheel_y;           // notches this frame; right and away are positive
    uint8_t mouse_buttons;
    char text[13]; // typed this frame: UTF-8, padded with zeros
} Input;

typedef struct {
    Input now;
    uint8_t mouse_buttons_before;
    uint32_t button_frames[BUTTON_COUNT]; // frames held, this one included
    uint32_t key_frames[KEY_COUNT];
} Controls;

static inline bool input_key(const Input *input, int code) {
    return input->keys[code / 32] >> code % 32 & 1;
}

static inline void input_hold_key(Input *input, int code) {
    input->keys[code / 32] |= 1U << code % 32;
}

// Starts a frame: counts what is held, and shows it in memory.
void controls_update(Controls *controls, uint8_t *ram, const Input *input);

// True on the first frame held; unless hold or period is negative, again every period frames
// once hold frames have passed.
bool controls_fires(uint32_t frames_held, int hold, int period);

#endif
