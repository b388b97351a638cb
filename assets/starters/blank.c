// A cart of your own. Change something and save: it runs again at once,
// with everything you have pressed so far. F2 opens the inspector.
#include "cart.h"

// All that changes lives here, so that the console can rewind it.
static struct {
    Vec2 position;
    float angle; // radians, clockwise from up
} state = {.position = {120, 68}};

static void tic(void) {
    float turn = tweak("turn", 0.06f, 0, 0.3f); // radians a frame
    float speed = tweak("speed", 1, 0, 4);      // pixels a frame

    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);
    if (btn(UP)) {
        Vec2 step = vec2_from_angle(speed, state.angle);
        state.position = vec2_add(state.position, step);
        state.position = vec2_wrap(state.position, vec2(240, 136));
    }
    if (btnp(BTN_A)) sfx(0);
    if (btnp(BTN_B)) music(0, .loop = false);

    cls(2);
    map(0, 0, .colorkey = 0);
    spr_turned(1, state.position.x, state.position.y, state.angle,
               .colorkey = 0, .scale = 2);
    print("Arrows drive, Z honks, X plays a tune", 4, 4);

    watch("x", state.position.x);
    watch("y", state.position.y);
}

CART(state, .title = "My cart", .tic = tic);
