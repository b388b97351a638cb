// Direct drive: the simplest car moves along its heading while the
// throttle is held, and stops dead the moment it is let go.
#include "cart.h"

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;
} state = {.position = {120, 68}};

static void drive(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    bool throttle = btn(BTN_A) || btn(UP);
    float speed = tweak("speed", 1, 0, 10); // pixels a frame
    Vec2 step = vec2_from_angle(speed, state.angle);
    if (throttle) state.position = vec2_add(state.position, step);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(10, state.angle));

    cls(0);
    guide_grid(2);
    guide_trail(&state.trail, car, 7);
    line(car.x, car.y, nose.x, nose.y, 14);
    circb(car.x, car.y, 3, 15);

    guide_caption("Direct drive", "Left/Right steer, Z/Up throttle");
    readout("angle", state.angle, 14);
    readout("x", car.x, 15);
    readout("y", car.y, 15);
}

static void tic(void) {
    drive();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
}

CART(state, .title = "Direct drive", .tic = tic);
