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
    circ(at.x, at.y, 3, BLACK);
    circb(at.x, at.y, 3, color);
    pix(at.x, at.y, color);
}

static void draw(void) {
    Vec2 here = state.position;
    Vec2 dot = vec2_add(here, state.turned);
    Vec2 enlarged = vec2_from_angle(40, state.angle); // the step
    Vec2 corner = vec2(here.x, here.y + enlarged.y);

    cls(BLACK);
    guide_grid(NAVY);
    guide_trail(&state.trail, here, CYAN); // the & lets it add to the trail
    guide_arrow(here, vec2(0, enlarged.y), GREEN);
    guide_arrow(corner, vec2(enlarged.x, 0), RED);
    guide_arrow(here, enlarged, ORANGE, "step, enlarged");
    draw_dot(dot, YELLOW);
    draw_dot(here, WHITE);

    guide_caption("Displacement", "Left/Right turn");
    readout("angle", state.angle, ORANGE);
    readout("x", here.x, WHITE);
    readout("y", here.y, WHITE);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
}

CART(state, .title = "Displacement", .tic = tic);
