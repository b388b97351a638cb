// Time steps: the same motion on a fast machine and on a slow one.
// A speed is multiplied by dt, but a share that is kept needs a power.
#include "cart.h"
#include "cart/colors.h"

static const float SPEED = 60;  // of the runners, in pixels a second
static const float KEPT = 0.1f; // of a puck's speed, after one second

static struct {
    int skip;  // our frames for each frame of the slow machine
    int clock; // our frames since the start of this run
    float fast, counted, timed;  // how far each runner has come
    float smooth, linear, power; // the speed of each puck
} state = {.skip = 12};

// What friction leaves of a speed after dt seconds.
static float slowed(float speed, float kept, float dt) {
    return speed * pow(kept, dt);
}

// The share to keep if the loss of one quick frame is just scaled up.
static float linear_share(float dt) {
    return 1 - (1 - pow(KEPT, 1 / 60.0)) * 60 * dt;
}

static void slow_frame(float dt) {
    state.counted += 1;
    state.timed += SPEED * dt;
    state.linear *= linear_share(dt);
    state.power = slowed(state.power, KEPT, dt);
}

static void update(void) {
    int change = btnp(RIGHT, 10, 4) - btnp(LEFT, 10, 4);
    state.skip = fmin(fmax(state.skip + change, 1), 40);
    if (change || state.clock == 170) state.clock = 0;
    if (state.clock++ == 0) {
        state.fast = state.counted = state.timed = 0;
        state.smooth = state.linear = state.power = 160;
    }
    state.fast += 1;
    state.smooth = slowed(state.smooth, KEPT, 1 / 60.0f);
    if (state.clock % state.skip == 0) slow_frame(state.skip / 60.0f);
}

static void draw_lane(float y, float amount, int color, const char *name) {
    guide_label(vec2(30, y), name, color);
    guide_arrow(vec2(62, y), vec2(amount, 0), color);
}

static void draw(void) {
    cls(BLACK);
    draw_lane(30, state.fast, WHITE, "fast");
    draw_lane(43, state.counted, RED, "per frame");
    draw_lane(56, state.timed, GREEN, "times dt");
    draw_lane(84, state.smooth, SILVER, "fast puck");
    draw_lane(97, state.linear, ORANGE, "loss x dt");
    draw_lane(110, state.power, CYAN, "power");

    guide_caption("Time steps", "Left/Right change dt");
    readout("dt", state.skip / 60.0, YELLOW, .decimals = 3);
    guide_note("share", linear_share(state.skip / 60.0f));
    guide_note("true_share", slowed(1, KEPT, state.skip / 60.0f));
}

static void tic(void) {
    update();
    draw();
    watch("timed", state.timed);
    watch("linear", state.linear);
    watch("power", state.power);
}

CART(state, .title = "Time steps", .tic = tic);
