// Ray: a whisker is a line from the car that stops at the first thing it
// meets. Its length tells the car how much room it has in that direction.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"
#include "toolbox/ray.h"

enum { CAR = 32, CORNERS = 6, REACH = 300 }; // a sprite, a count, pixels

// A wall runs from each corner to the next. The last repeats the first.
static const Vec2 PEN[CORNERS + 1] = {
    {50, 26}, {170, 26}, {234, 90}, {206, 123}, {34, 123}, {6, 76}, {50, 26}};
static const Circle PILLAR = {.centre = {110, 78}, .radius = 11};

static struct {
    Vec2 position;
    float angle;
    Ray left, ahead, right;
} state = {.position = {132, 58}, .angle = PI / 2};

static Ray whisker(float angle) {
    Ray ray = ray_from_angle(state.position, angle, REACH);
    for (int i = 0; i < CORNERS; i++) {
        ray.length = ray_to_segment(ray, PEN[i], PEN[i + 1]);
    }
    ray.length = ray_to_circle(ray, PILLAR);
    return ray;
}

static void update(void) {
    float sides = fminf(state.left.length, state.right.length);
    float room = fminf(state.ahead.length, sides); // the shortest whisker
    float turn = 0.04f * (btn(RIGHT) - btn(LEFT));
    float lean = 0.003f * (state.right.length - state.left.length);
    if (btn(BTN_B)) turn = room < 13 ? 0.04f : clamp(lean, -0.04f, 0.04f);
    state.angle = angle_add(state.angle, turn);

    float speed = clamp((room - 10) / 10, 0, 1); // stops 10 pixels short
    Vec2 step = vec2_from_angle(speed, state.angle);
    if (btn(BTN_A) || btn(BTN_B) || btn(UP)) {
        state.position = vec2_add(state.position, step);
    }

    float spread = tweak("spread", 0.7f, 0.1f, 1.5f); // radians
    state.left = whisker(state.angle - spread);
    state.ahead = whisker(state.angle);
    state.right = whisker(state.angle + spread);
}

// The wall that the car faces, and the shortest way to its line.
static void draw_gap(Vec2 a, Vec2 b) {
    Vec2 normal = vec2_normalize(vec2_right(vec2_sub(a, b))); // outward
    float gap = vec2_dot(vec2_sub(a, state.position), normal);
    Vec2 foot = vec2_add(state.position, vec2_scale(normal, gap));
    guide_dots(foot, a, SILVER);
    line(a.x, a.y, b.x, b.y, WHITE);
    line(state.position.x, state.position.y, foot.x, foot.y, ORANGE);
    guide_note("gap", gap);
    guide_note("closing", vec2_dot(state.ahead.direction, normal));
}

static void draw_whisker(Ray ray, const char *name, int color) {
    Vec2 end = ray_end(ray);
    line(ray.origin.x, ray.origin.y, end.x, end.y, color);
    circ(end.x, end.y, 2, color);
    readout(name, ray.length, color, .decimals = 0);
    watch(name, ray.length);
}

static void tic(void) {
    update();
    Vec2 car = state.position;
    Ray sight = ray_from_angle(car, state.angle, REACH);
    cls(BLACK);
    circ(PILLAR.centre.x, PILLAR.centre.y, PILLAR.radius, GREY);
    for (int i = 0; i < CORNERS; i++) {
        Vec2 a = PEN[i], b = PEN[i + 1];
        line(a.x, a.y, b.x, b.y, GREY);
        if (ray_to_segment(sight, a, b) < REACH) draw_gap(a, b);
    }
    draw_whisker(state.left, "left", GREEN);
    draw_whisker(state.ahead, "ahead", YELLOW);
    draw_whisker(state.right, "right", CYAN);
    spr_turned(CAR, car.x, car.y, state.angle, BLACK, .w = 2, .h = 2);
    guide_caption("Ray", "Left/Right steer, Z/Up drive, X drive itself");
    watch("x", car.x);
    watch("y", car.y);
}

CART(state, .title = "Ray", .tic = tic, .assets = "car");
