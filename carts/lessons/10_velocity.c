// Velocity: the throttle changes how the car moves, not where it is.
// What it has gained it keeps, like a ship in space.
#include "cart.h"

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity; // pixels a frame
} state = {.position = {120, 68}};

static void drive(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    bool throttle = btn(BTN_A) || btn(UP);
    float thrust = tweak("thrust", 0.02f, 0, 1); // speed gained a frame
    Vec2 push = vec2_from_angle(thrust, state.angle);
    if (throttle) state.velocity = vec2_add(state.velocity, push);

    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(10, state.angle));

    cls(0);
    guide_grid(2);
    guide_trail(&state.trail, car, 7);
    Vec2 ahead = vec2_scale(state.velocity, 30); // the next half second
    if (vec2_length(ahead) > 4) guide_arrow(car, ahead, 13, "velocity");
    line(car.x, car.y, nose.x, nose.y, 14);
    circb(car.x, car.y, 3, 15);

    guide_caption("Velocity", "Left/Right steer, Z/Up throttle");
    readout("angle", state.angle, 14);
    readout("speed", vec2_length(state.velocity), 13);
    readout("vx", state.velocity.x, 13);
    readout("vy", state.velocity.y, 13);
}

static void tic(void) {
    drive();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
}

CART(state, .title = "Velocity", .tic = tic);
