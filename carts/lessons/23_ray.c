// Ray: a whisker is a line from the car that stops at the first thing it
// meets. Its length tells the car how much room it has in that direction.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"
#include "toolbox/ray.h"

enum { CAR = 32, CORNERS = 6, REACH = 300 }; // a sprite, a count, pixels

static const Circle PILLAR = {.centre = {110, 78}, .radius = 11};

static struct {
    Vec2 position;
    float angle;
    Ray left, ahead, right;
    Vec2 pen[CORNERS]; // a wall runs from each corner to the next
} state = {
    .position = {132, 58},
    .angle = PI / 2,
    .pen = {{50, 26}, {170, 26}, {234, 90}, {206, 123}, {34, 123}, {6, 76}}};

static Ray whisker(float angle) {
    Ray ray = ray_from_angle(state.position, angle, REACH);
    for (int i = 0; i < CORNERS; i++) {
        Vec2 a = state.pen[i], b = state.pen[(i + 1) % CORNERS];
        ray.length = ray_to_segment(ray, a, b);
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
    Vec2 car = state.position;
    Vec2 normal = vec2_normalize(vec2_right(vec2_sub(b, a))); // to the car
    float gap = vec2_dot(vec2_sub(car, a), normal);
    float closing = -vec2_dot(state.ahead.direction, normal);
    Vec2 foot = vec2_sub(car, vec2_scale(normal, gap));
    guide_dots(foot, a, SILVER);
    guide_line(a, b, WHITE);
    Vec2 on_wall = vec2_lerp(a, b, 0.85f);
    guide_arrow(on_wall, vec2_scale(normal, 16), WHITE, "normal");
    guide_right_angle(foot, car, b, ORANGE);
    guide_line(car, foot, ORANGE, "gap");
    guide_note("gap", gap);
    guide_note("closing", closing);
}

static void draw_whisker(Ray ray, const char *name, int color) {
    Vec2 end = ray_end(ray);
    bool is_alone = option("show", "all")[0] == 'o'; // only one whisker
    if (!is_alone || color == YELLOW) {
        guide_line(ray.origin, end, color, name);
        guide_point(end, color);
    }
    readout(name, ray.length, color, .decimals = 0);
    watch(name, ray.length);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.position, WHITE);
    guide_angle_handle(state.position, 20, &state.angle, YELLOW);
    guide_handle(&state.pen[1], SILVER);
    guide_handle(&state.pen[2], SILVER);
}

static void tic(void) {
    update();
    Vec2 car = state.position;
    Ray sight = ray_from_angle(car, state.angle, REACH);
    cls(BLACK);
    guide_ring(PILLAR.centre, PILLAR.radius, GREY, .fill = SLATE);
    guide_polygon(state.pen, CORNERS, GREY);
    for (int i = 0; i < CORNERS; i++) {
        Vec2 a = state.pen[i], b = state.pen[(i + 1) % CORNERS];
        if (ray_to_segment(sight, a, b) < REACH) draw_gap(a, b);
    }
    draw_whisker(state.left, "left", GREEN);
    draw_whisker(state.ahead, "ahead", YELLOW);
    draw_whisker(state.right, "right", CYAN);
    spr_turned(CAR, car.x, car.y, state.angle, BLACK, .w = 2, .h = 2);
    guide_caption("Ray", "Left/Right steer, Z/Up drive, X drive itself");
    watch("x", car.x);
    watch("y", car.y);
    drag();
}

CART(state, .title = "Ray", .tic = tic, .assets = "car");
