// Lerp: go a share t of the way from one point to another.
// Change that share on its way in, and the trip starts and ends gently.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"

enum { CAR = 32 }; // its first sprite
static const Vec2 A = {36, 68};
static const Vec2 B = {136, 38};
static const Vec2 LOWER = {0, 42}; // from the first lane to the second

static struct {
    float t;             // 0 at A, 1 at B
    float share;         // t, kept from 0 to 1
    float eased;         // the share that the second car uses
    Vec2 steady, gentle; // the two cars
} state;

static void update(void) {
    float rate = tweak("rate", 0.01f, 0, 0.1f); // t gained a frame
    if (btn(LEFT)) state.t -= rate;
    if (btn(RIGHT)) state.t += rate;
    state.t = clamp(state.t, -0.25f, 1.25f); // to stay on the screen

    state.steady = vec2_lerp(A, B, state.t);
    state.share = clamp(state.t, 0, 1);
    state.eased = ease_in_out(state.share);
    state.gentle = vec2_add(vec2_lerp(A, B, state.eased), LOWER);
}

// A dot for each tenth of t shows where a car is slow and where it is fast.
static void draw_lanes(void) {
    guide_dots(A, B, GREY);
    guide_dots(vec2_add(A, LOWER), vec2_add(B, LOWER), GREY);
    for (int i = 0; i <= 10; i++) {
        Vec2 even = vec2_lerp(A, B, i / 10.0f);
        Vec2 bunched = vec2_lerp(A, B, ease_in_out(i / 10.0f));
        circ(even.x, even.y, 1, CYAN);
        circ(bunched.x, bunched.y + LOWER.y, 1, GREEN);
    }
    guide_label(vec2(A.x, A.y - 9), "A", WHITE);
    guide_label(vec2(B.x, B.y - 9), "B", WHITE);
}

// t goes to the right, and the share that comes of it goes up.
static void draw_graph(void) {
    rectb(177, 39, 58, 58, SLATE);
    for (int i = 0; i <= 110; i++) {
        float t = i / 110.0f;
        float x = lerp(178, 233, t);
        pix(x, lerp(95, 40, ease_in(t)), ORANGE);
        pix(x, lerp(95, 40, ease_out(t)), BLUE);
        pix(x, lerp(95, 40, ease_in_out(t)), GREEN);
    }
    float now = lerp(178, 233, state.share);
    circ(now, lerp(95, 40, state.eased), 2, WHITE);
    guide_label(vec2(206, 104), "t", CYAN);
    guide_label(vec2(188, 32), "eased", GREEN);
}

static void draw_car(Vec2 car) {
    spr_turned(CAR, car.x, car.y, angle_to(A, B), .colorkey = BLACK, .w = 2,
               .h = 2);
    guide_keep_clear(car, 8);
}

static void draw(void) {
    cls(BLACK);
    draw_lanes();
    draw_graph();
    draw_car(state.steady);
    draw_car(state.gentle);

    guide_caption("Lerp", "Left/Right change t");
    readout("t", state.t, CYAN);
    readout("eased", state.eased, GREEN);
    guide_note("share", state.share);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.steady.x);
    watch("y", state.steady.y);
    watch("t", state.t);
    watch("eased", state.eased);
}

CART(state, .title = "Lerp", .tic = tic, .assets = "car");
