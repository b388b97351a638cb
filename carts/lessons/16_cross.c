// Cross product: how far one vector reaches to the right of another. It
// tells which side of a line the car is on, and so when it has crossed.
#include "cart.h"
#include "cart/colors.h"

enum { CAR = 32 }; // its first sprite

static struct {
    Vec2 position, velocity;
    float angle;
    Vec2 from, to; // the gate's two posts
    float side;    // pixels to the right of the gate's line
    int count;     // crossings to the right, less those to the left
} state = {.position = {120, 68}, .from = {144, 92}, .to = {158, 44}};

// The car of the drift lesson.
static void drive(void) {
    if (btn(LEFT)) state.angle = angle_add(state.angle, -0.05f);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, 0.05f);
    bool throttle = btn(BTN_A) || btn(UP);
    Vec2 push = vec2_from_angle(tweak("thrust", 0.02f, 0, 1), state.angle);
    if (throttle) state.velocity = vec2_add(state.velocity, push);
    int way = angle_dir(vec2_angle(state.velocity), state.angle);
    state.velocity = vec2_rotate(state.velocity, 0.02f * way);
    state.velocity = vec2_scale(state.velocity, 0.98f);
    state.position = vec2_add(state.position, state.velocity);
}

// The way from one post to the other, with length 1.
static Vec2 along_gate(void) {
    return vec2_normalize(vec2_sub(state.to, state.from));
}

static void update(void) {
    Vec2 before = state.position;
    drive();
    Vec2 after = state.position;
    state.count += segment_crossing(state.from, state.to, before, after);
    state.position = vec2_wrap(state.position, vec2(240, 136));
    Vec2 to_car = vec2_sub(state.position, state.from);
    state.side = vec2_cross(along_gate(), to_car);
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 from = state.from, to = state.to;
    Vec2 far = vec2_scale(along_gate(), 280);
    Vec2 right = vec2_right(along_gate());
    Vec2 on_line = vec2_sub(car, vec2_scale(right, state.side));
    Vec2 nearest = segment_nearest(from, to, car);
    int color = state.side > 0 ? GREEN : RED;

    cls(BLACK);
    guide_grid(NAVY);
    guide_dots(vec2_sub(from, far), vec2_add(from, far), GREY);
    guide_label(vec2_sub(to, vec2_scale(right, 28)), "left", RED);
    guide_label(vec2_add(to, vec2_scale(right, 28)), "right", GREEN);
    guide_arrow(from, vec2_scale(right, 36), BLUE, "a turned");
    guide_arrow(from, vec2_sub(car, from), PEACH, "b");
    guide_right_angle(on_line, from, car, SILVER);
    guide_line(on_line, car, color, "side");
    guide_line(from, to, YELLOW);
    guide_arrow(from, vec2_scale(along_gate(), 36), YELLOW, "a");
    guide_ring(nearest, 3, WHITE);
    spr_turned(CAR, car.x, car.y, state.angle, .colorkey = BLACK, .w = 2,
               .h = 2);
    guide_keep_clear(car, 9);

    guide_caption("Cross product", "Left/Right steer, Z/Up throttle");
    readout("side", state.side, color);
    readout("count", state.count, YELLOW, .decimals = 0);
    guide_note("gate", vec2_distance(from, to));
    guide_note("ax", along_gate().x);
    guide_note("ay", along_gate().y);
    guide_note("bx", car.x - state.from.x);
    guide_note("by", car.y - state.from.y);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.from, YELLOW);
    guide_handle(&state.to, YELLOW);
    guide_handle(&state.position, PEACH);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("side", state.side);
    watch("count", state.count);
    drag();
}

CART(state, .title = "Cross product", .tic = tic, .assets = "car");
