// Arrow: a vector is two numbers, so far across and so far down.
// They are two sides of a triangle, and the third side is its length.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68}; // const: it never changes

// What the cart remembers and, after the =, what that is at the start.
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

    // Off one edge of the screen, and back in at the other. (int) drops a
    // fraction, and % gives the remainder after dividing: 241 % 240 is 1.
    tip.x = (int)(tip.x + 240) % 240;
    tip.y = (int)(tip.y + 136) % 136;
    state.arrow = vec2_sub(tip, CENTRE);
}

// A square on the triangle's side from a to b, with its area written in it.
static void draw_square(Vec2 a, Vec2 b, int color, int fill) {
    Vec2 side = vec2_sub(b, a);
    Vec2 outward = vec2(-side.y, side.x);
    if (state.arrow.x * state.arrow.y > 0) outward = vec2(side.y, -side.x);
    Vec2 c = vec2_add(b, outward);
    Vec2 d = vec2_add(a, outward);
    Vec2 middle = vec2((a.x + c.x) / 2, (a.y + c.y) / 2);
    float area = side.x * side.x + side.y * side.y;
    Vec2 corners[4] = {a, b, c, d};
    guide_polygon(corners, 4, color, .fill = fill);
    if (area > 500) guide_label(middle, format("%.0f", area), color);
}

static void draw(void) {
    Vec2 across = vec2(state.arrow.x, 0);
    Vec2 down = vec2(0, state.arrow.y);
    Vec2 corner = vec2_add(CENTRE, across);
    Vec2 tip = vec2_add(corner, down);
    Vec2 inside = vec2(across.x > 0 ? -5 : 5, down.y > 0 ? 5 : -5); // labels
    float length = vec2_length(state.arrow);
    float to_mouse = vec2_distance(tip, vec2(mouse().x, mouse().y));

    cls(BLACK);
    guide_axes(CENTRE, 1, NAVY);
    draw_square(CENTRE, corner, RED, PLUM);
    draw_square(corner, tip, GREEN, PLUM);
    draw_square(tip, CENTRE, YELLOW, NAVY);
    guide_right_angle(corner, CENTRE, tip, WHITE);
    guide_arrow(CENTRE, across, RED);
    guide_arrow(corner, down, GREEN);
    guide_arrow(CENTRE, state.arrow, YELLOW);
    guide_label(vec2(CENTRE.x + across.x / 2, CENTRE.y + inside.y), "x", RED);
    guide_label(vec2(corner.x + inside.x, corner.y + down.y / 2), "y", GREEN);
    guide_point(CENTRE, WHITE);
    if (to_mouse < 10) guide_ring(tip, 10, WHITE);
    guide_handle(&tip, YELLOW); // shows where to take hold; update moves it

    guide_caption("Arrow", "Mouse drag the tip, Arrows move it");
    readout("x", state.arrow.x, RED, .decimals = 0);
    readout("y", state.arrow.y, GREEN, .decimals = 0);
    readout("length", length, YELLOW);
    guide_note("to_mouse", to_mouse);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.arrow.x);
    watch("y", state.arrow.y);
}

CART(state, .title = "Arrow", .tic = tic);
