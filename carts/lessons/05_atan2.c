// Atan2: the way back, from a vector to its angle. Plain atan2(x, y)
// gets it wrong on a screen, where y grows down; vec2_angle allows for it.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68};
static const float ZOOM = 2.8f; // the vector is drawn this much larger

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

// One pixel, in a ring so that you can find it.
static void draw_dot(Vec2 at, int color) {
    guide_ring(at, 3, color, .fill = BLACK);
    guide_ring(at, 0.9f, color, .fill = color);
}

static void draw(void) {
    // Each answer as an arrow, to see whether it points at the dot.
    Vec2 wrong = vec2_rotate(vec2(0, -36), state.naive);
    Vec2 back = vec2_rotate(vec2(0, -48), state.correct);
    Vec2 dot = vec2_add(CENTRE, vec2_scale(state.turned, ZOOM));
    Vec2 corner = vec2(CENTRE.x, dot.y);

    cls(BLACK);
    guide_grid(NAVY);
    guide_dial(CENTRE, 20 * ZOOM, GREY);
    guide_arc(CENTRE, 20, 0, state.angle, BLUE, .fill = NAVY);
    guide_right_angle(corner, CENTRE, dot, CYAN);
    guide_line(CENTRE, corner, CYAN, "up");
    guide_line(corner, dot, CYAN, "x");
    guide_dots(CENTRE, dot, YELLOW);
    guide_arrow(CENTRE, back, GREEN, "correct");
    guide_arrow(CENTRE, wrong, RED, "naive");
    draw_dot(vec2_add(CENTRE, state.turned), YELLOW);
    guide_point(CENTRE, WHITE);

    guide_caption("Atan2", "Left/Right turn");
    readout("angle", state.angle, BLUE);
    readout("naive", state.naive, RED);
    readout("correct", state.correct, GREEN);
    guide_note("x", state.turned.x);
    guide_note("y", state.turned.y);
    guide_note("back_x", back.x);
    guide_note("back_y", back.y);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(CENTRE, 20 * ZOOM, &state.angle, YELLOW);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("naive", state.naive);
    watch("correct", state.correct);
    drag();
}

CART(state, .title = "Atan2", .tic = tic);
