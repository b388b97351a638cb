// Springs: pull harder the further away it is, and brake in proportion to
// the speed. With enough braking, it arrives and stays.
#include "cart.h"
#include "cart/colors.h"

enum { SAMPLES = 120 }; // frames that the graph shows

static struct {
    Vec2 home, ball, velocity;
    int clock;       // frames since home jumped
    float overshoot; // how far the ball has gone past it since then
    Vec2 graph[SAMPLES];
} state = {.home = {180, 45}, .ball = {60, 45}};

// `gap` leads from the ball to its home.
static Vec2 spring(Vec2 gap, Vec2 velocity, float stiffness, float damping) {
    Vec2 pull = vec2_scale(gap, stiffness);
    Vec2 brake = vec2_scale(velocity, damping);
    return vec2_sub(pull, brake);
}

static void update(float stiffness, float damping) {
    if (btnp(BTN_A)) {
        state.home.x = state.home.x > 120 ? 60 : 180;
        state.clock = 0;
        state.overshoot = 0;
    }
    Vec2 gap = vec2_sub(state.home, state.ball);
    Vec2 push = spring(gap, state.velocity, stiffness, damping);
    state.velocity = vec2_add(state.velocity, push);
    state.ball = vec2_add(state.ball, state.velocity);

    float beyond = state.home.x > 120 ? -gap.x : gap.x;
    state.overshoot = fmaxf(state.overshoot, beyond);
    if (state.clock < SAMPLES)
        state.graph[state.clock] = vec2(state.clock * 2, 102 + beyond / -5);
    state.clock++;
}

static void draw(float stiffness, float damping) {
    Vec2 gap = vec2_sub(state.home, state.ball);
    Vec2 above = vec2(state.ball.x, state.ball.y - 12);
    Vec2 below = vec2(state.ball.x, state.ball.y + 12);
    cls(BLACK);
    circ(state.ball.x, state.ball.y, 6, WHITE);
    guide_line(state.ball, state.home, YELLOW);
    guide_arrow(above, vec2_scale(gap, stiffness * 25), ORANGE, "pull");
    guide_arrow(below, vec2_scale(state.velocity, damping * -25), CYAN);
    guide_dots(vec2(0, 102), vec2(240, 102), YELLOW);
    guide_path(state.graph, fmin(state.clock, SAMPLES), WHITE);

    guide_caption("Springs", "Z move home");
    readout("gap", vec2_length(gap), YELLOW, .decimals = 1);
    readout("overshoot", state.overshoot, WHITE, .decimals = 1);
    guide_note("speed", vec2_length(state.velocity));
    guide_note("clock", state.clock);
    guide_note("home_x", state.home.x);
    guide_note("home_y", state.home.y);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.home, YELLOW);
}

static void tic(void) {
    float stiffness = tweak("stiffness", 0.02f, 0, 0.2f);
    float damping = tweak("damping", 0.05f, 0, 1);
    update(stiffness, damping);
    draw(stiffness, damping);
    watch("x", state.ball.x);
    watch("y", state.ball.y);
    drag();
}

CART(state, .title = "Springs", .tic = tic);
