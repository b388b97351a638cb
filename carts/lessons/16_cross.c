// Cross product: how far one vector reaches to the right of another. It
// tells which side of a line the car is on, and so when it has crossed.
#include "cart.h"
#include "cart/colors.h"

enum { CAR = 32 };                  // its first sprite
static const Vec2 FROM = {144, 92}; // the gate's two posts
static const Vec2 TO = {158, 44};

static struct {
    Vec2 position, velocity;
    float angle;
    float side; // pixels to the right of the gate's line
    int count;  // crossings to the right, less those to the left
} state = {.position = {120, 68}};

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
    return vec2_normalize(vec2_sub(TO, FROM));
}

static void update(void) {
    Vec2 before = state.position;
    drive();
    state.count += segment_crossing(FROM, TO, before, state.position);
    state.position = vec2_wrap(state.position, vec2(240, 136));
    state.side = vec2_cross(along_gate(), vec2_sub(state.position, FROM));
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 far = vec2_scale(along_gate(), 140);
    Vec2 right = vec2_right(along_gate());
    Vec2 on_line = vec2_sub(car, vec2_scale(right, state.side));
    Vec2 nearest = segment_nearest(FROM, TO, car);
    int color = state.side > 0 ? GREEN : RED;

    cls(BLACK);
    guide_dots(vec2_sub(FROM, far), vec2_add(FROM, far), GREY);
    guide_label(vec2(132, 24), "left", RED);
    guide_label(vec2(192, 24), "right", GREEN);
    guide_arrow(FROM, vec2_scale(right, 20), BLUE);
    guide_arrow(FROM, vec2_sub(car, FROM), PEACH);
    guide_label(vec2_scale(vec2_add(FROM, car), 0.5f), "b", PEACH);
    line(on_line.x, on_line.y, car.x, car.y, color);
    line(FROM.x, FROM.y, TO.x, TO.y, YELLOW);
    guide_arrow(FROM, vec2_scale(along_gate(), 20), YELLOW);
    guide_label(vec2(140, 78), "a", YELLOW);
    circ(FROM.x, FROM.y, 2, YELLOW);
    circ(TO.x, TO.y, 2, YELLOW);
    circb(nearest.x, nearest.y, 4, WHITE);
    spr_turned(CAR, car.x, car.y, state.angle, .colorkey = BLACK, .w = 2,
               .h = 2);
    guide_keep_clear(car, 9);

    guide_caption("Cross product", "Left/Right steer, Z/Up throttle");
    readout("side", state.side, color);
    readout("count", state.count, YELLOW, .decimals = 0);
    guide_note("ax", along_gate().x);
    guide_note("ay", along_gate().y);
    guide_note("bx", car.x - FROM.x);
    guide_note("by", car.y - FROM.y);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("side", state.side);
    watch("count", state.count);
}

CART(state, .title = "Cross product", .tic = tic, .assets = "car");
