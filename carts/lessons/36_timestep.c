// Time steps: the same motion on a fast machine and on a slow one.
// A speed is multiplied by dt, but a share that is kept needs a power.
#include "cart.h"
#include "cart/colors.h"

static const float SPEED = 60;   // of the runners, in pixels a second
static const float KEPT = 0.1f;  // of a puck's speed, after one second
static const float PUSHED = 160; // a puck's speed at the start

enum { START = 60, ZERO = 112 }; // the graph's corner, in pixels
enum { FRAMES = 84 };            // that it shows

static struct {
    int skip;  // our frames for each frame of the slow machine
    int clock; // our frames since the start of this run
    float fast, counted, timed; // how far each runner has come
    float linear, power;        // the speeds of the slow machine's pucks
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
        state.linear = state.power = PUSHED;
    }
    state.fast += 1;
    if (state.clock % state.skip == 0) slow_frame(state.skip / 60.0f);
}

// A runner, and the footprints of its strides so far.
static void draw_lane(float y, float far, float stride, int color,
                      const char *name) {
    guide_label(vec2(28, y), name, color);
    guide_dots(vec2(START, y), vec2(START + far, y), color);
    for (int i = 0; stride > 3 && i * stride < fmin(far, 240); i++) {
        guide_point(vec2(START + i * stride, y), color);
    }
    guide_ring(vec2(START + far, y), 4, color, .fill = color);
}

// The graph has time across, in our frames, and a puck's speed upward.
static Vec2 on_graph(int frame, float speed) {
    return vec2(START + 2 * frame, ZERO - speed * 0.33f);
}

static void draw_pucks(float dt) {
    Vec2 curve[FRAMES], corners[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        curve[i] = on_graph(i, PUSHED * pow(KEPT, i / 60.0));
    }
    guide_path(curve, FRAMES, SILVER);
    guide_label(vec2(28, 68), "fast puck", SILVER);

    int count = 0;
    float linear = PUSHED, power = PUSHED;
    for (int frame = 0; frame < FRAMES; frame += state.skip) {
        corners[count++] = on_graph(frame, linear);
        guide_point(on_graph(frame, linear), ORANGE);
        guide_ring(on_graph(frame, power), 2.5f, CYAN);
        linear *= linear_share(dt);
        power = slowed(power, KEPT, dt);
    }
    guide_path(corners, count, ORANGE);
    guide_label(vec2(28, 81), "loss x dt", ORANGE);
    guide_label(vec2(28, 94), "power", CYAN);
}

static void draw(void) {
    cls(BLACK);
    draw_lane(12, state.fast, 1, WHITE, "fast");
    draw_lane(26, state.counted, 1, RED, "per frame");
    draw_lane(40, state.timed, state.skip, GREEN, "times dt");
    guide_arrow(on_graph(0, 0), vec2(0, -62), GREY);
    guide_label(vec2(START + 16, 54), "speed", GREY);
    guide_arrow(on_graph(0, 0), vec2(174, 0), GREY, "time");
    guide_line(on_graph(0, 0), on_graph(state.skip, 0), YELLOW);
    guide_label(vec2(START + state.skip, ZERO + 8), "dt", YELLOW);
    draw_pucks(state.skip / 60.0f);

    guide_caption("Time steps", "Left/Right change dt");
    readout("dt", state.skip / 60.0, YELLOW, .decimals = 3);
    guide_note("share", linear_share(state.skip / 60.0f));
    guide_note("true_share", slowed(1, KEPT, state.skip / 60.0f));
}

// What the reader can drag.
static void drag(void) {
    Vec2 end = on_graph(state.skip, 0);
    if (!guide_handle(&end, YELLOW)) return;
    state.skip = fmin(fmax((end.x - START) / 2, 1), 40);
    state.clock = 0;
}

static void tic(void) {
    update();
    draw();
    watch("timed", state.timed);
    watch("linear", state.linear);
    watch("power", state.power);
    drag();
}

CART(state, .title = "Time steps", .tic = tic);
