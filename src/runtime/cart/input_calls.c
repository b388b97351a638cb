// The calls of cart.h that read pads, keys and the mouse.
#include "runtime/cart/current.h"

// A cart counts as taking text for this many frames after it has asked for some.
enum { TEXT_FRAMES = 30 };

static const Controls *current_controls(void) {
    return &current_machine->now.console.controls;
}

// Read from memory, so that a poke shows at once.
bool cart_btn(int button) {
    if (button < 0 || button >= BUTTON_COUNT) return false;
    if (button >= PAD_BUTTONS) current_machine->now.reads_pad_2 = true;
    return memory_peek(current_machine->now.console.ram, RAM_PADS * 8 + button, 1);
}

bool cart_btnp(const CartPress *call) {
    return cart_btn(call->id) &&
           controls_fires(current_controls()->button_frames[call->id], call->hold, call->period);
}

bool cart_key(int code) {
    if (code <= 0 || code >= KEY_COUNT) return false;
    current_machine->keys_read[code] = true;
    return current_controls()->key_frames[code] > 0;
}

bool cart_keyp(const CartPress *call) {
    return cart_key(call->id) &&
           controls_fires(current_controls()->key_frames[call->id], call->hold, call->period);
}

Mouse cart_mouse(void) {
    const Input *now = &current_controls()->now;
    int held = now->mouse_buttons, pressed = held & ~current_controls()->mouse_buttons_before;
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
    const int8_t *steps = current_controls()->now.sticks[player][side];
    return vec2((float)steps[0] / STICK_STEPS, (float)steps[1] / STICK_STEPS);
}

const char *cart_typed(void) {
    current_machine->now.text_until = current_machine->now.frame + TEXT_FRAMES;
    return current_controls()->now.text;
}

DroppedFile cart_dropped(void) {
    return current_machine->dropped;
}

void cart_players(int count) {
    current_machine->now.players = clamp_int(count, 1, PLAYER_COUNT);
    current_machine->now.reads_pad_2 = count > 1;
}

void cart_claim_letters(bool claimed) {
    current_machine->now.letters_claimed = claimed;
}
