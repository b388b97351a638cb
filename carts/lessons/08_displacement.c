// Displacement: to move, make a short vector along your angle,
// and add it to your position. Do that every frame.
#include "cart.h"
#include "cart/colors.h"

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the position to the dot

    Vec2 position;
    GuideTrail trail; // where it has been
} state = {.position = {120, 68}};

// Where one frame's step leads.
static Vec2 step_forward(Vec2 position, float angle, float speed) {
    Vec2 step = vec2_from_angle(speed, angle);
    return vec2_add(position, step);
}

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    state.turned = vec2_from_angle(20, state.angle);

    float speed = tweak("speed", 0.1f, 0, 10); // pixels a frame
    state.position = step_forward(state.position, state.angle, speed);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

// One pixel, in a ring so that you can find it.
static void draw_dot(Vec2 at, int color) {
    guide_ring(at, 3, color, .fill = BLACK);
    guide_ring(at, 0.9f, color, .fill = color);
}

static void draw(void) {
    Vec2 here = state.position;
    Vec2 enlarged = vec2_scale(state.turned, 2.4f); // the step
    Vec2 corner = vec2(here.x, here.y + enlarged.y);
    Vec2 tip = vec2_add(here, enlarged);

    cls(BLACK);
    guide_axes(vec2(0, 0), 1, NAVY);
    guide_trail(&state.trail, here, CYAN); // the & lets it add to the trail
    guide_right_angle(corner, here, tip, SILVER);
    guide_line(here, corner, GREEN, "y");
    guide_line(corner, tip, RED, "x");
    guide_arrow(here, enlarged, ORANGE, "step");
    draw_dot(vec2_add(here, state.turned), YELLOW);
    draw_dot(here, WHITE);

    guide_caption("Displacement", "Left/Right turn");
    readout("angle", state.angle, ORANGE);
    readout("x", here.x, WHITE);
    readout("y", here.y, WHITE);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(state.position, 48, &state.angle, ORANGE);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    drag();
}

CART(state, .title = "Displacement", .tic = tic);
