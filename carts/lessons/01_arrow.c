// Arrow: a vector is two numbers, so far across and so far down.
// Drawn from a starting point, it has a length and an angle too.
#include "cart.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    Vec2 arrow; // pixels; y grows down, so this one points up and right
} state = {.arrow = {40, -30}};

static void update(void) {
    Mouse now = mouse();
    bool on_screen = now.x >= 0 && now.x < 240 && now.y >= 0 && now.y < 136;
    Vec2 tip = vec2_add(CENTRE, state.arrow);
    if (on_screen && now.left) tip = vec2(now.x, now.y);
    tip.x += btn(RIGHT) - btn(LEFT);
    tip.y += btn(DOWN) - btn(UP);
    state.arrow = vec2_sub(vec2_wrap(tip, vec2(240, 136)), CENTRE);
}

static void draw(void) {
    float length = vec2_length(state.arrow);
    float angle = vec2_angle(state.arrow);
    Vec2 across = vec2(state.arrow.x, 0), down = vec2(0, state.arrow.y);
    Vec2 corner = vec2_add(CENTRE, across), tip = vec2_add(corner, down);

    cls(0);
    guide_grid(2);
    guide_dots(CENTRE, vec2(CENTRE.x, CENTRE.y - 40), 7);
    guide_arc(CENTRE, 18, 0, angle, 8, .fill = 2);
    guide_arrow(CENTRE, across, 6);
    guide_arrow(corner, down, 11);
    guide_label(vec2(CENTRE.x + across.x / 2, CENTRE.y + 6), "x", 6);
    guide_label(vec2(corner.x + 6, corner.y + down.y / 2), "y", 11);
    guide_arrow(CENTRE, state.arrow, 14);
    circb(tip.x, tip.y, 4, 15);
    pix(CENTRE.x, CENTRE.y, 15);

    guide_caption("Arrow", "Mouse drag the tip, Arrows move it");
    readout("x", state.arrow.x, 6, .decimals = 0);
    readout("y", state.arrow.y, 11, .decimals = 0);
    readout("length", length, 14);
    readout("angle", angle, 8);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.arrow.x);
    watch("y", state.arrow.y);
}

CART(state, .title = "Arrow", .tic = tic);
