// Dirt: a surface is nothing but a different friction.
// Look at what is under the car, and pick the number to match.
#include "cart.h"

static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity; // pixels a frame
    float kept;    // the share of it that friction left in this frame
} state = {.position = {120, 68}};

static void drive(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    bool throttle = btn(BTN_A) || btn(UP);
    float thrust = tweak("thrust", 0.02f, 0, 1); // speed gained a frame
    Vec2 push = vec2_from_angle(thrust, state.angle);
    if (throttle) state.velocity = vec2_add(state.velocity, push);

    float friction = tweak("friction", 0.98f, 0, 1);
    float dirt_friction = tweak("dirt_friction", 0.95f, 0, 1);
    float brake_friction = tweak("brake_friction", 0.94f, 0, 1);
    state.kept = friction;
    if (state.position.x > 120) state.kept = dirt_friction;
    if (btn(BTN_B) || btn(DOWN)) state.kept = brake_friction;
    state.velocity = vec2_scale(state.velocity, state.kept);

    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(10, state.angle));

    cls(0);
    rect(120, 0, 120, 136, 5);
    guide_grid(2);
    guide_label(vec2(60, 118), "asphalt", 10);
    guide_label(vec2(180, 118), "dirt", 11);
    guide_trail(&state.trail, car, 7);
    Vec2 ahead = vec2_scale(state.velocity, 30); // the next half second
    if (vec2_length(ahead) > 4) guide_arrow(car, ahead, 13, "velocity");
    line(car.x, car.y, nose.x, nose.y, 14);
    circb(car.x, car.y, 3, 15);

    guide_caption("Dirt", KEYS);
    readout("angle", state.angle, 14);
    readout("speed", vec2_length(state.velocity), 13);
    readout("kept", state.kept, 9, .decimals = 3);
}

static void tic(void) {
    drive();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
}

CART(state, .title = "Dirt", .tic = tic);
