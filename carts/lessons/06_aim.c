// Aim: to face something, subtract your place from its place,
// and take the angle of the vector that is left.
#include "cart.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot

    Vec2 target;
    Vec2 pointer; // where the mouse was a frame ago
} state = {.target = {120, 30}};

static void move_target(void) {
    Mouse now = mouse();
    bool on_screen = now.x >= 0 && now.x < 240 && now.y >= 0 && now.y < 136;
    bool moved = now.x != state.pointer.x || now.y != state.pointer.y;
    state.pointer = vec2(now.x, now.y);
    if (on_screen && (moved || now.left)) state.target = state.pointer;
    state.target.x += btn(RIGHT) - btn(LEFT);
    state.target.y += btn(DOWN) - btn(UP);
    state.target = vec2_wrap(state.target, vec2(240, 136));
}

static void update(void) {
    move_target();
    state.angle = angle_to(CENTRE, state.target);

    state.turned = vec2_from_angle(20, state.angle);
}

static void draw(void) {
    Vec2 dot = vec2_add(CENTRE, state.turned);

    cls(0);
    guide_grid(2);
    guide_dial(CENTRE, 48, 7);
    guide_arc(CENTRE, 42, 0, state.angle, 8, .fill = 2);
    guide_circle(CENTRE, 20, 8);
    guide_dots(CENTRE, state.target, 6);
    circb(state.target.x, state.target.y, 4, 6);
    circ(state.target.x, state.target.y, 1, 15);
    guide_arrow(CENTRE, state.turned, 9);
    pix(CENTRE.x, CENTRE.y, 15);
    pix(dot.x, dot.y, 14);

    guide_caption("Aim", "Mouse/Arrows move the target");
    readout("angle", state.angle, 15);
    readout("dx", state.target.x - CENTRE.x, 6, .decimals = 0);
    readout("dy", state.target.y - CENTRE.y, 6, .decimals = 0);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
}

CART(state, .title = "Aim", .tic = tic);
