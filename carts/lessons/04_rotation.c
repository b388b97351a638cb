// Rotation: turn any vector by an angle. See where "right" and "down" go,
// and then walk the same x and y along the turned ones.
#include "cart.h"
#include "cart/colors.h"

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

// Where a point of the car is on the screen, now that the car has turned.
static Vec2 on_car(float x, float y) {
    return vec2_add(CENTRE, vec2_rotate(vec2(x, y), state.angle));
}

static void draw_car(void) {
    Vec2 nose = on_car(0, -38);
    Vec2 other = on_car(-20, 30);
    Vec2 corner = on_car(20, 30);
    tri(nose.x, nose.y, corner.x, corner.y, other.x, other.y, NAVY);
    guide_dots(on_car(20, 0), corner, GREEN);
    circ(on_car(20, 0).x, on_car(20, 0).y, 1, RED);
    circ(corner.x, corner.y, 2, CYAN);
    guide_note("corner_x", corner.x - CENTRE.x);
    guide_note("corner_y", corner.y - CENTRE.y);
}

// One pixel, in a ring so that you can find it.
static void draw_dot(Vec2 at, int color) {
    circ(at.x, at.y, 3, BLACK);
    circb(at.x, at.y, 3, color);
    pix(at.x, at.y, color);
}

static void draw(void) {
    Vec2 right = vec2_rotate(vec2(1, 0), state.angle);
    Vec2 down = vec2_rotate(vec2(0, 1), state.angle);

    cls(BLACK);
    guide_grid(NAVY);
    guide_dial(CENTRE, 48, GREY);
    guide_arc(CENTRE, 41, 0, state.angle, BLUE);
    draw_car();
    guide_arrow(CENTRE, vec2_scale(right, 48), RED, "right");
    guide_arrow(CENTRE, vec2_scale(down, 48), GREEN, "down");
    guide_arrow(CENTRE, vec2_scale(state.turned, 0.8f), ORANGE);
    draw_dot(vec2_add(CENTRE, state.turned), YELLOW);
    pix(CENTRE.x, CENTRE.y, WHITE);

    guide_caption("Rotation", "Left/Right turn");
    readout("angle", state.angle, WHITE);
    readout("x", state.turned.x, ORANGE);
    readout("y", state.turned.y, ORANGE);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("dot_x", CENTRE.x + state.turned.x);
    watch("dot_y", CENTRE.y + state.turned.y);
}

CART(state, .title = "Rotation", .tic = tic);
