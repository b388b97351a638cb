// Displacement: to move, make a short vector along your angle,
// and add it to your position. Do that every frame.
#include "cart.h"

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot

    Vec2 position;
    Vec2 step; // pixels moved in this frame
    GuideTrail trail;
} state = {.position = {120, 68}};

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    state.turned = vec2_from_angle(20, state.angle);

    float speed = tweak("speed", 0.1f, 0, 10); // pixels a frame
    state.step = vec2_from_angle(speed, state.angle);
    state.position = vec2_add(state.position, state.step);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

static void draw(void) {
    Vec2 dot = vec2_add(state.position, state.turned);

    cls(0);
    guide_grid(2);
    guide_arc(state.position, 12, 0, state.angle, 8, .fill = 2);
    guide_circle(state.position, 20, 8);
    guide_trail(&state.trail, state.position, 13);
    guide_arrow(state.position, state.turned, 9, "heading");
    pix(state.position.x, state.position.y, 15);
    pix(dot.x, dot.y, 14);

    guide_caption("Displacement", "Left/Right turn");
    readout("angle", state.angle, 15);
    readout("step_x", state.step.x, 9, .decimals = 3);
    readout("step_y", state.step.y, 9, .decimals = 3);
    readout("x", state.position.x, 13);
    readout("y", state.position.y, 13);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
}

CART(state, .title = "Displacement", .tic = tic);
