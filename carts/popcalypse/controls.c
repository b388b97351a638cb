#include "controls.h"

static const float AIM_THRESHOLD = 0.25f;  // share of the right stick's travel that aims
static const float FIRE_THRESHOLD = 0.85f; // share of it that also shoots
enum { LONG_PRESS = 14 };                  // frames of Y that make it the cannon

static Vec2 read_walk(void) {
    Vec2 walk = stick(0, LEFT_STICK);
    if (walk.x == 0 && walk.y == 0) {
        walk.x = (btn(RIGHT) || key(KEY_D)) - (btn(LEFT) || key(KEY_A));
        walk.y = (btn(DOWN) || key(KEY_S)) - (btn(UP) || key(KEY_W));
    }
    return vec2_length(walk) > 1 ? vec2_normalize(walk) : walk;
}

// The mouse aims from the moment it is used until the pad or the keys attack or aim.
static Vec2 read_aim(ControlState *state, Vec2 player_on_screen) {
    Mouse now = mouse();
    Vec2 mouse_position = vec2(now.x, now.y);
    Vec2 tilt = stick(0, RIGHT_STICK);
    bool mouse_used =
        vec2_distance(mouse_position, state->mouse_position) > 0 || now.left || now.right;
    bool tilted = vec2_length(tilt) > AIM_THRESHOLD;
    bool pressed = btn(BTN_A) || btn(BTN_B) || btn(BTN_Y) || key(KEY_Z) || key(KEY_X);

    state->mouse_position = mouse_position;
    if (tilted || pressed) state->mouse_aims = false;
    if (mouse_used) state->mouse_aims = true;

    if (tilted) return tilt;
    return state->mouse_aims ? vec2_sub(mouse_position, player_on_screen) : vec2(0, 0);
}

PlayerControls pop_read_controls(ControlState *state, Vec2 player_on_screen) {
    int y_was_held = state->y_held_frames;
    bool y_tapped = !btn(BTN_Y) && y_was_held > 0 && y_was_held < LONG_PRESS;
    state->y_held_frames = btn(BTN_Y) ? y_was_held + 1 : 0;
    bool stick_fires = vec2_length(stick(0, RIGHT_STICK)) > FIRE_THRESHOLD;
    Mouse now = mouse();

    PlayerControls controls = {.walk = read_walk()};
    controls.aim = read_aim(state, player_on_screen);
    controls.is_held[SLASH] = now.left || btn(BTN_A) || key(KEY_Z);
    controls.is_held[SHOOT] = now.right || btn(BTN_B) || key(KEY_X) || stick_fires;
    controls.is_held[DASH] = key(KEY_SHIFT) || btn(BTN_X);
    controls.is_held[CANNON] = key(KEY_SPACE) || state->y_held_frames >= LONG_PRESS;
    controls.is_held[VORTEX] = key(KEY_E) || now.middle || y_tapped;
    return controls;
}
