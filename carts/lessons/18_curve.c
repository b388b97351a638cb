// Curve: lerp between two lerps, and a sharp corner becomes a smooth bend.
// Paint a loop of such bends into a picture, and that picture is the road.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/curve.h"

enum { CAR = 32, CORNERS = 5 }; // its first sprite; the points of TRACK
static const Vec2 TRACK[CORNERS] = {
    {204, 28}, {224, 112}, {12, 112}, {24, 26}, {76, 56}};

static struct {
    Vec2 position, velocity;
    float angle, t;
    Vec2 start, end, point; // of the bend round TRACK[0]
} state = {.position = {120, 110}, .angle = 4.71f};

static struct {
    uint8_t ground[BITMAP_BYTES(240, 136)];
    float width; // of the road that is painted there; 0 at first
} cache;

static void paint_ground(float width) {
    draw_into(bitmap(cache.ground, 240, 136));
    cls(FOREST);
    for (int i = 0; i < CORNERS * 200; i++) {
        Vec2 at = curve_loop(TRACK, CORNERS, i / 200.0f);
        circ(at.x, at.y, width / 2, SLATE);
    }
    draw_to_screen();
    cache.width = width;
}

static void drive(Vec2 car) {
    int under = bitmap_get(bitmap(cache.ground, 240, 136), car.x, car.y);
    float kept = under == FOREST ? 0.95f : 0.98f;
    if (btn(LEFT)) state.angle = angle_add(state.angle, -0.05f);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, 0.05f);
    float thrust = btn(BTN_A) || btn(UP) ? 0.02f : 0;
    Vec2 v = vec2_add(state.velocity, vec2_from_angle(thrust, state.angle));
    int way = angle_dir(vec2_angle(v), state.angle);
    state.velocity = vec2_rotate(vec2_scale(v, kept), 0.02f * way);
    state.position = vec2_wrap(vec2_add(car, state.velocity), vec2(240, 136));
}

static void update(void) {
    float width = tweak("width", 24, 2, 60); // pixels
    if (cache.width != width) paint_ground(width);
    drive(state.position);
    state.t = state.t < 1 ? state.t + 1.0f / 256 : 0;
    state.start = vec2_lerp(TRACK[CORNERS - 1], TRACK[0], 0.5f);
    state.end = vec2_lerp(TRACK[0], TRACK[1], 0.5f);
    state.point = curve_bend(state.start, TRACK[0], state.end, state.t);
}

static void draw(void) {
    Vec2 first = vec2_lerp(state.start, TRACK[0], state.t);
    Vec2 second = vec2_lerp(TRACK[0], state.end, state.t);
    blit(bitmap(cache.ground, 240, 136), 0, 0);
    for (int i = 0; i < CORNERS; i++) {
        guide_dots(TRACK[i], TRACK[(i + 1) % CORNERS], SILVER);
        circb(TRACK[i].x, TRACK[i].y, 2, WHITE);
    }
    guide_label(vec2_add(state.start, vec2(-2, -9)), "start", CYAN);
    guide_label(vec2_add(TRACK[0], vec2(20, 0)), "corner", WHITE);
    guide_label(vec2_add(state.end, vec2(13, 0)), "end", ORANGE);
    circ(state.end.x, state.end.y, 1, ORANGE);
    guide_arrow(state.start, vec2_sub(first, state.start), CYAN);
    guide_arrow(TRACK[0], vec2_sub(second, TRACK[0]), ORANGE);
    line(first.x, first.y, second.x, second.y, YELLOW);
    circ(state.point.x, state.point.y, 2, WHITE);
    spr_turned(CAR, state.position.x, state.position.y, state.angle,
               .colorkey = BLACK, .w = 2, .h = 2);
    guide_keep_clear(state.position, 6);

    guide_caption("Curve", "Left/Right steer, Z/Up throttle");
    readout("t", state.t, YELLOW);
    readout("speed", vec2_length(state.velocity), WHITE);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("point_x", state.point.x);
    watch("point_y", state.point.y);
}

CART(state, .title = "Curve", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
