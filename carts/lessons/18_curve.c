// Curve: lerp between two lerps, and a sharp corner becomes a smooth bend.
// Paint a loop of such bends into a picture, and that picture is the road.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/curve.h"

#include <string.h>

enum { CAR = 32, CORNERS = 5 }; // its first sprite; the points of the track

static struct {
    Vec2 track[CORNERS];
    Vec2 position, velocity;
    float angle, t;
    Vec2 start, end, point; // of the bend round track[0]
} state = {.track = {{204, 28}, {224, 112}, {12, 112}, {24, 26}, {76, 56}},
           .position = {120, 110},
           .angle = 4.71f};

static struct {
    uint8_t ground[BITMAP_BYTES(240, 136)];
    Vec2 track[CORNERS]; // of the road that is painted there
    float width;         // likewise; 0 at first
} cache;

static void paint_ground(float width) {
    draw_into(bitmap(cache.ground, 240, 136));
    cls(FOREST);
    for (int i = 0; i < CORNERS * 200; i++) {
        Vec2 at = curve_loop(state.track, CORNERS, i / 200.0f);
        circ(at.x, at.y, width / 2, SLATE);
    }
    draw_to_screen();
    memcpy(cache.track, state.track, sizeof cache.track);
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
    bool moved = false;
    for (int i = 0; i < CORNERS; i++)
        moved |= vec2_distance(cache.track[i], state.track[i]) > 0;
    if (cache.width != width || moved) paint_ground(width);
    drive(state.position);
    state.t = state.t < 1 ? state.t + 1.0f / 256 : 0;
    Vec2 corner = state.track[0];
    state.start = vec2_lerp(state.track[CORNERS - 1], corner, 0.5f);
    state.end = vec2_lerp(corner, state.track[1], 0.5f);
    state.point = curve_bend(state.start, corner, state.end, state.t);
}

static void draw(void) {
    Vec2 corner = state.track[0];
    Vec2 first = vec2_lerp(state.start, corner, state.t);
    Vec2 second = vec2_lerp(corner, state.end, state.t);
    Vec2 bend[25];
    for (int i = 0; i <= 24; i++) {
        bend[i] = curve_bend(state.start, corner, state.end, i / 24.0f);
    }
    blit(bitmap(cache.ground, 240, 136), 0, 0);
    for (int i = 0; i < CORNERS; i++) {
        guide_dots(state.track[i], state.track[(i + 1) % CORNERS], SILVER);
    }
    guide_label(vec2_add(state.start, vec2(-2, -9)), "start", CYAN);
    guide_label(vec2_add(corner, vec2(20, 0)), "corner", WHITE);
    guide_label(vec2_add(state.end, vec2(13, 0)), "end", ORANGE);
    guide_point(state.end, ORANGE);
    guide_arrow(state.start, vec2_sub(first, state.start), CYAN);
    guide_arrow(corner, vec2_sub(second, corner), ORANGE);
    guide_line(first, second, YELLOW);
    guide_path(bend, 25, WHITE);
    guide_ring(state.point, 2.5f, WHITE, .fill = WHITE);
    spr_turned(CAR, state.position.x, state.position.y, state.angle,
               .colorkey = BLACK, .w = 2, .h = 2);
    guide_keep_clear(state.position, 6);

    guide_caption("Curve", "Left/Right steer, Z/Up throttle");
    readout("t", state.t, YELLOW);
    readout("speed", vec2_length(state.velocity), WHITE);
}

// What the reader can drag.
static void drag(void) {
    for (int i = 0; i < CORNERS; i++) guide_handle(&state.track[i], WHITE);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("point_x", state.point.x);
    watch("point_y", state.point.y);
    drag();
}

CART(state, .title = "Curve", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
