// Direct drive: the simplest car moves along its heading while the
// throttle is held, and stops dead the moment it is let go.
#include "cart.h"
#include "cart/colors.h"

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;
} state = {.position = {120, 68}};

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    float speed = tweak("speed", 1, 0, 10); // pixels a frame
    Vec2 step = vec2_from_angle(speed, state.angle);
    bool throttle = btn(BTN_A) || btn(UP);
    if (throttle) state.position = vec2_add(state.position, step);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

// A triangle round a place, with its point along an angle.
static void draw_body(Vec2 at, float angle) {
    Vec2 corners[3] = {vec2_add(at, vec2_from_angle(22, angle)),
                       vec2_add(at, vec2_from_angle(15, angle + 2.3f)),
                       vec2_add(at, vec2_from_angle(15, angle - 2.3f))};
    guide_polygon(corners, 3, BLUE, .fill = NAVY);
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(22, state.angle));

    cls(BLACK);
    guide_axes(vec2(0, 0), 1, NAVY);
    guide_trail(&state.trail, car, SILVER);
    draw_body(car, state.angle);
    guide_line(car, nose, YELLOW);
    guide_label(vec2_add(car, vec2_from_angle(33, state.angle)), "heading",
                YELLOW);
    guide_ring(car, 4, WHITE, .fill = BLACK);

    guide_caption("Direct drive", "Left/Right steer, Z/Up throttle");
    readout("angle", state.angle, YELLOW);
    readout("x", car.x, WHITE);
    readout("y", car.y, WHITE);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(state.position, 22, &state.angle, YELLOW);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    drag();
}

CART(state, .title = "Direct drive", .tic = tic);
