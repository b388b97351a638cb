// The calls of cart.h that read pads, keys and the mouse.
#include "cart/machine.h"

static const Controls *const controls = &machine.now.console.controls;

// Read from memory, so that a poke shows at once.
bool cart_btn(int button) {
    if (button < 0 || button >= BUTTON_COUNT) return false;
    if (button >= PAD_BUTTONS) machine.now.reads_pad_2 = true;
    return memory_peek(machine.now.console.ram, RAM_PADS * 8 + button, 1);
}

bool cart_btnp(const CartPress *call) {
    return cart_btn(call->id) &&
           controls_fires(controls->button_frames[call->id], call->hold, call->period);
}

bool cart_key(int code) {
    return code > 0 && code < KEY_COUNT && controls->key_frames[code] > 0;
}

bool cart_keyp(const CartPress *call) {
    return cart_key(call->id) &&
           controls_fires(controls->key_frames[call->id], call->hold, call->period);
}

Mouse cart_mouse(void) {
    const Input *now = &controls->now;
    int held = now->mouse_buttons, pressed = held & ~controls->mouse_buttons_before;
    return (Mouse){
        .x = now->mouse_x,
        .y = now->mouse_y,
        .left = held & MOUSE_LEFT,
        .middle = held & MOUSE_MIDDLE,
        .right = held & MOUSE_RIGHT,
        .scroll_x = now->wheel_x,
        .scroll_y = now->wheel_y,
        .clicked = pressed & MOUSE_LEFT,
        .right_clicked = pressed & MOUSE_RIGHT,
    };
}

Vec2 cart_stick(int player, int side) {
    if (player < 0 || player >= PLAYER_COUNT || side < 0 || side > 1) return vec2(0, 0);
    const int8_t *steps = controls->now.sticks[player][side];
    return vec2((float)steps[0] / STICK_STEPS, (float)steps[1] / STICK_STEPS);
}

const char *cart_typed(void) {
    return controls->now.text;
}

DroppedFile cart_dropped(void) {
    return machine.dropped;
}

void cart_players(int count) {
    machine.now.players = clamp_int(count, 1, PLAYER_COUNT);
    machine.now.reads_pad_2 = count > 1;
}

void cart_claim_letters(bool claimed) {
    machine.now.letters_claimed = claimed;
}
