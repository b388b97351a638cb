// Rotation: turn any vector by an angle. See where "right" and "down" go,
// and then walk the same x and y along the turned ones.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68};
static const float AXIS = 56; // pixels for an axis of length 1

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot
    Vec2 corner; // of the car, before it is turned
} state = {.corner = {20, 30}};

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
    float x = state.corner.x, y = state.corner.y;
    Vec2 body[3] = {on_car(0, -38), on_car(x, y), on_car(-x, y)};
    guide_polygon(body, 3, BLUE, .fill = NAVY);
    guide_line(CENTRE, on_car(x, 0), RED);
    guide_dots(on_car(x, 0), on_car(x, y), GREEN);
    guide_right_angle(on_car(x, 0), CENTRE, on_car(x, y), SILVER);
    guide_label(on_car(x * 1.3f, y * 1.3f), "corner", CYAN);
    guide_line(CENTRE, vec2_add(CENTRE, state.turned), ORANGE);
}

// An axis is the long side of a triangle. The cosine lies along its old way.
static void draw_triangle(Vec2 axis, Vec2 old_way, int color) {
    Vec2 tip = vec2_add(CENTRE, vec2_scale(axis, AXIS));
    float along = AXIS * cos(state.angle);
    Vec2 foot = vec2_add(CENTRE, vec2_scale(old_way, along));
    guide_line(CENTRE, foot, color, "cos");
    guide_line(foot, tip, color, "sin");
    guide_right_angle(foot, CENTRE, tip, color);
}

// One pixel, in a ring so that you can find it.
static void draw_dot(Vec2 at, int color) {
    guide_ring(at, 3, color, .fill = BLACK);
    guide_ring(at, 0.9f, color, .fill = color);
}

static void draw(void) {
    Vec2 right = vec2_rotate(vec2(1, 0), state.angle);
    Vec2 down = vec2_rotate(vec2(0, 1), state.angle);
    Vec2 corner = vec2_rotate(state.corner, state.angle);

    cls(BLACK);
    guide_axes(CENTRE, 0, NAVY);
    guide_circle(CENTRE, AXIS, GREY);
    if (option("show", "car")[0] == 'c') {
        guide_arc(CENTRE, AXIS, 0, state.angle, WHITE);
        draw_car();
    } else {
        guide_arc(CENTRE, 16, PI / 2, state.angle, WHITE, .fill = NAVY);
        draw_triangle(right, vec2(1, 0), PEACH);
        draw_triangle(down, vec2(0, 1), SILVER);
    }
    guide_arrow(CENTRE, vec2_scale(right, AXIS), RED, "right");
    guide_arrow(CENTRE, vec2_scale(down, AXIS), GREEN, "down");
    draw_dot(vec2_add(CENTRE, state.turned), YELLOW);
    guide_point(CENTRE, WHITE);

    guide_caption("Rotation", "Left/Right turn");
    readout("angle", state.angle, WHITE);
    readout("x", state.turned.x, ORANGE);
    readout("y", state.turned.y, ORANGE);
    guide_note("old_x", state.corner.x);
    guide_note("old_y", state.corner.y);
    guide_note("corner_x", corner.x);
    guide_note("corner_y", corner.y);
}

// What the reader can drag.
static void drag(void) {
    float angle = state.angle;
    if (guide_angle_handle(CENTRE, AXIS, &angle, WHITE)) {
        state.angle += remainderf(angle - state.angle, 2 * PI); // no jump
    }
    if (option("show", "car")[0] != 'c') return;
    Vec2 corner = vec2_rotate(state.corner, state.angle);
    if (guide_tip_handle(CENTRE, &corner, 1, CYAN)) {
        state.corner = vec2_rotate(corner, -state.angle);
    }
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("dot_x", CENTRE.x + state.turned.x);
    watch("dot_y", CENTRE.y + state.turned.y);
    drag();
}

CART(state, .title = "Rotation", .tic = tic);
