// Rotation: take a vector that points up, and turn it by an angle.
// Wherever it ends up is the way we are facing.
#include "cart.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot
} state;

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle -= turn;
    if (btn(RIGHT)) state.angle += turn;

    state.turned = vec2_rotate(vec2(0, -20), state.angle);
}

static void draw(void) {
    Vec2 dot = vec2_add(CENTRE, state.turned);

    cls(0);
    guide_grid(2);
    guide_dial(CENTRE, 48, 7);
    guide_arc(CENTRE, 42, 0, state.angle, 8, .fill = 2);
    guide_circle(CENTRE, 20, 8);
    guide_arrow(CENTRE, state.turned, 9);
    pix(CENTRE.x, CENTRE.y, 15);
    pix(dot.x, dot.y, 14);

    guide_caption("Rotation", "Left/Right turn");
    readout("angle", state.angle, 15);
    readout("x", state.turned.x, 9);
    readout("y", state.turned.y, 9);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("dot_x", CENTRE.x + state.turned.x);
    watch("dot_y", CENTRE.y + state.turned.y);
}

CART(state, .title = "Rotation", .tic = tic);
