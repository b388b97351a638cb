// Atan2: the way back, from a vector to its angle. Plain atan2(x, y)
// gets it wrong on a screen, where y grows down; vec2_angle allows for it.
#include "cart.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot

    float naive, correct; // the angle, worked out again from the vector
} state;

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    state.turned = vec2_rotate(vec2(0, -20), state.angle);
    state.naive = atan2(state.turned.x, state.turned.y);
    state.correct = vec2_angle(state.turned);
}

static void draw(void) {
    Vec2 dot = vec2_add(CENTRE, state.turned);

    cls(0);
    guide_grid(2);
    guide_dial(CENTRE, 48, 7);
    guide_arc(CENTRE, 42, 0, state.angle, 8, .fill = 2);
    guide_circle(CENTRE, 20, 8);
    guide_arrow(CENTRE, vec2_from_angle(32, state.naive), 6, "naive");
    guide_arrow(CENTRE, vec2_from_angle(42, state.correct), 11, "correct");
    guide_arrow(CENTRE, state.turned, 9);
    pix(CENTRE.x, CENTRE.y, 15);
    pix(dot.x, dot.y, 14);

    guide_caption("Atan2", "Left/Right turn");
    readout("angle", state.angle, 15);
    readout("x", state.turned.x, 9);
    readout("y", state.turned.y, 9);
    readout("naive", state.naive, 6);
    readout("correct", state.correct, 11);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("naive", state.naive);
    watch("correct", state.correct);
}

CART(state, .title = "Atan2", .tic = tic);
