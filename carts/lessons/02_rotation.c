// Rotation: take a vector that points up, and turn it by an angle.
// Wherever it ends up is the way we are facing.
#include "cart.h"

static struct {
    float angle; // radians, clockwise from up
} state;

static void tic(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle -= turn;
    if (btn(RIGHT)) state.angle += turn;

    Vec2 centre = vec2(120, 68);
    Vec2 turned = vec2_rotate(vec2(0, -20), state.angle);
    Vec2 dot = vec2_add(centre, turned);

    cls(0);
    guide_grid(2);
    guide_dial(centre, 48, 7);
    guide_arc(centre, 42, 0, state.angle, 8, .fill = 2);
    guide_circle(centre, 20, 8);
    guide_arrow(centre, turned, 9, "turned");
    pix(centre.x, centre.y, 15);
    pix(dot.x, dot.y, 14);

    guide_caption("Rotation", "Left/Right turn");
    readout("angle", state.angle, 15);
    readout("x", turned.x, 9);
    readout("y", turned.y, 9);

    watch("angle", state.angle);
    watch("dot_x", dot.x);
    watch("dot_y", dot.y);
}

CART(state, .title = "Rotation", .tic = tic);
