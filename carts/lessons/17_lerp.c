// Lerp: go a share t of the way from one point to another.
// Change that share on its way in, and the trip starts and ends gently.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"

enum { CAR = 32 };                 // its first sprite
static const Vec2 LOWER = {0, 42}; // from the first lane to the second

static struct {
    Vec2 a, b;           // the two ends
    float t;             // 0 at A, 1 at B
    float share;         // t, kept from 0 to 1
    float eased;         // the share that the second car uses
    Vec2 steady, gentle; // the two cars
} state = {.a = {36, 68}, .b = {136, 38}};

static void update(void) {
    float rate = tweak("rate", 0.01f, 0, 0.1f); // t gained a frame
    if (btn(LEFT)) state.t -= rate;
    if (btn(RIGHT)) state.t += rate;
    state.t = clamp(state.t, -0.25f, 1.25f); // to stay on the screen

    Vec2 a = state.a, b = state.b;
    state.steady = vec2_lerp(a, b, state.t);
    state.share = clamp(state.t, 0, 1);
    state.eased = ease_in_out(state.share);
    state.gentle = vec2_add(vec2_lerp(a, b, state.eased), LOWER);
}

// A dot for each tenth of t shows where a car is slow and where it is fast.
static void draw_lanes(Vec2 a, Vec2 b) {
    guide_dots(a, b, GREY);
    guide_dots(vec2_add(a, LOWER), vec2_add(b, LOWER), GREY);
    for (int i = 0; i <= 10; i++) {
        Vec2 even = vec2_lerp(a, b, i / 10.0f);
        Vec2 bunched = vec2_lerp(a, b, ease_in_out(i / 10.0f));
        guide_ring(even, 1, CYAN, CYAN);
        guide_ring(vec2_add(bunched, LOWER), 1, GREEN, GREEN);
    }
    guide_label(vec2(a.x, a.y - 11), "A", WHITE);
    guide_label(vec2(b.x, b.y - 11), "B", WHITE);
}

// t goes to the right, and the share that comes of it goes up.
static Vec2 on_graph(float t, float share) {
    return vec2(lerp(164, 224, t), lerp(104, 32, share));
}

static void draw_graph(void) {
    Vec2 frame[4] = {{164, 32}, {224, 32}, {224, 104}, {164, 104}};
    Vec2 in[21], out[21], both[21];
    for (int i = 0; i <= 20; i++) {
        float t = i / 20.0f;
        in[i] = on_graph(t, ease_in(t));
        out[i] = on_graph(t, ease_out(t));
        both[i] = on_graph(t, ease_in_out(t));
    }
    guide_polygon(frame, 4, SLATE);
    guide_path(in, 21, ORANGE);
    guide_label(on_graph(0.8f, 0.3f), "in", ORANGE);
    guide_path(out, 21, BLUE);
    guide_label(on_graph(0.2f, 0.7f), "out", BLUE);
    guide_path(both, 21, GREEN);
    Vec2 now = on_graph(state.share, state.eased);
    guide_dots(on_graph(state.share, 0), now, CYAN);
    guide_point(now, GREEN);
    guide_label(on_graph(state.t, -0.15f), "t", CYAN);
}

static void draw_car(Vec2 car) {
    float angle = angle_to(state.a, state.b);
    spr_turned(CAR, car.x, car.y, angle, .colorkey = BLACK, .w = 2, .h = 2);
    guide_keep_clear(car, 8);
}

static void draw(void) {
    cls(BLACK);
    draw_lanes(state.a, state.b);
    draw_graph();
    draw_car(state.steady);
    draw_car(state.gentle);

    guide_caption("Lerp", "Left/Right change t");
    readout("t", state.t, CYAN);
    readout("eased", state.eased, GREEN);
    guide_note("ax", state.a.x);
    guide_note("ay", state.a.y);
    guide_note("bx", state.b.x);
    guide_note("by", state.b.y);
    guide_note("share", state.share);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.a, WHITE);
    guide_handle(&state.b, WHITE);
    Vec2 slider = on_graph(state.t, 0);
    if (guide_handle(&slider, CYAN)) state.t = (slider.x - 164) / 60;
}

static void tic(void) {
    update();
    draw();
    watch("x", state.steady.x);
    watch("y", state.steady.y);
    watch("t", state.t);
    watch("eased", state.eased);
    drag();
}

CART(state, .title = "Lerp", .tic = tic, .assets = "car");
