#include "intent.h"

static const float STICK_AIMS = 0.25f;  // share of the right stick's travel
static const float STICK_FIRES = 0.85f; // likewise
enum { LONG_PRESS = 14 };               // frames of Y that make it the cannon

static Vec2 read_walk(void) {
    Vec2 walk = stick(0, LEFT_STICK);
    if (walk.x == 0 && walk.y == 0) {
        walk.x = (btn(RIGHT) || key(KEY_D)) - (btn(LEFT) || key(KEY_A));
        walk.y = (btn(DOWN) || key(KEY_S)) - (btn(UP) || key(KEY_W));
    }
    return vec2_length(walk) > 1 ? vec2_normalize(walk) : walk;
}

// The mouse aims from when it stirs until something else attacks or aims.
static Vec2 read_aim(Hands *hands, Vec2 player_on_screen) {
    Mouse now = mouse();
    Vec2 pointer = vec2(now.x, now.y), tilt = stick(0, RIGHT_STICK);
    bool stirred = vec2_distance(pointer, hands->pointer) > 0 || now.left || now.right;
    bool tilted = vec2_length(tilt) > STICK_AIMS;
    bool pressed = btn(BTN_A) || btn(BTN_B) || btn(BTN_Y) || key(KEY_Z) || key(KEY_X);
    hands->pointer = pointer;
    if (tilted || pressed) hands->pointer_aims = false;
    if (stirred) hands->pointer_aims = true;

    if (tilted) return tilt;
    return hands->pointer_aims ? vec2_sub(pointer, player_on_screen) : vec2(0, 0);
}

Intent pop_read_intent(Hands *hands, Vec2 player_on_screen) {
    bool y_tapped = !btn(BTN_Y) && hands->y_held_frames > 0 && hands->y_held_frames < LONG_PRESS;
    hands->y_held_frames = btn(BTN_Y) ? hands->y_held_frames + 1 : 0;
    bool stick_fires = vec2_length(stick(0, RIGHT_STICK)) > STICK_FIRES;
    Mouse now = mouse();

    Intent intent = {.walk = read_walk()};
    intent.aim = read_aim(hands, player_on_screen);
    intent.holds[SLASH] = now.left || btn(BTN_A) || key(KEY_Z);
    intent.holds[SHOOT] = now.right || btn(BTN_B) || key(KEY_X) || stick_fires;
    intent.holds[DASH] = key(KEY_SHIFT) || btn(BTN_X);
    intent.holds[CANNON] = key(KEY_SPACE) || hands->y_held_frames >= LONG_PRESS;
    intent.holds[VORTEX] = key(KEY_E) || now.middle || y_tapped;
    return intent;
}
