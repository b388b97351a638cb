// Springs: pull harder the further away it is, and brake in proportion to
// the speed. With enough braking, it arrives and stays.
#include "cart.h"
#include "cart/colors.h"

enum { SAMPLES = 120 };            // frames that the graph shows
enum { LEVEL = 102 };              // the y at which it has the ball at home
enum { COIL = 16 };                // strokes in the drawing of the spring
static const Vec2 GRIP = {0, -28}; // from home to its handle

static struct {
    Vec2 home, ball, velocity;
    int clock;       // frames since home jumped
    float overshoot; // how far the ball has gone past it since then
    Vec2 graph[SAMPLES];
    int samples;
} state = {.home = {160, 38}, .ball = {70, 38}};

// `gap` leads from the ball to its home.
static Vec2 spring(Vec2 gap, Vec2 velocity, float stiffness, float damping) {
    Vec2 pull = vec2_scale(gap, stiffness);
    Vec2 brake = vec2_scale(velocity, damping);
    return vec2_sub(pull, brake);
}

static void update(float stiffness, float damping) {
    if (btnp(BTN_A)) {
        state.home.x = state.home.x > 120 ? 70 : 160;
        state.clock = state.samples = 0;
        state.overshoot = 0;
    }
    Vec2 gap = vec2_sub(state.home, state.ball);
    Vec2 push = spring(gap, state.velocity, stiffness, damping);
    state.velocity = vec2_add(state.velocity, push);
    state.ball = vec2_add(state.ball, state.velocity);

    float beyond = state.home.x > 120 ? -gap.x : gap.x;
    state.overshoot = fmaxf(state.overshoot, beyond);
    if (state.samples < SAMPLES) {
        Vec2 sample = vec2(state.samples * 2, LEVEL - beyond / 3);
        state.graph[state.samples++] = sample;
    }
    state.clock++;
}

// A zigzag from home to the ball.
static void draw_coil(Vec2 gap) {
    Vec2 points[COIL + 1], aside = vec2_right(vec2_normalize(gap));
    for (int i = 0; i <= COIL; i++) {
        float width = i < 2 || i > COIL - 2 ? 0 : i % 2 * 10 - 5;
        Vec2 along = vec2_lerp(state.home, state.ball, (float)i / COIL);
        points[i] = vec2_add(along, vec2_scale(aside, width));
    }
    guide_path(points, COIL + 1, YELLOW);
}

static void draw(float stiffness, float damping) {
    Vec2 gap = vec2_sub(state.home, state.ball);
    Vec2 above = vec2(state.ball.x, state.ball.y - 15);
    Vec2 below = vec2(state.ball.x, state.ball.y + 15);
    Vec2 tug = vec2_scale(gap, stiffness * 35); // enlarged, to be seen
    Vec2 rub = vec2_scale(state.velocity, damping * -35);

    cls(BLACK);
    guide_grid(NAVY);
    guide_ring(state.ball, 9, WHITE, .fill = SLATE);
    draw_coil(gap);
    guide_dots(state.home, vec2_add(state.home, GRIP), YELLOW);
    guide_label(vec2(state.home.x + 16, state.home.y - 28), "home", YELLOW);
    if (vec2_length(tug) > 2) guide_arrow(above, tug, ORANGE, "pull");
    if (vec2_length(rub) > 2) guide_arrow(below, rub, CYAN, "brake");
    guide_dots(vec2(0, LEVEL), vec2(240, LEVEL), YELLOW);
    guide_label(vec2(226, LEVEL + 8), "home", YELLOW);
    guide_path(state.graph, state.samples, WHITE);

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
    guide_tip_handle(GRIP, &state.home, 1, YELLOW);
    if (guide_handle(&state.ball, WHITE)) { // to be plucked, and let go
        state.velocity = vec2(0, 0);
        state.samples = 0;
    }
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
