// Rivals: a computer driver needs only a point to chase. Keep one on the
// centre line a little way ahead, and steer toward it at full throttle.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/curve.h"

enum { CAR = 32, CORNERS = 12 }; // a sprite, a count
static const Vec2 TRACK[CORNERS] = {
    {120, 48},  {104, 30},  {64, 30},  {62, 68},  {16, 62},  {16, 113},
    {140, 113}, {224, 113}, {224, 31}, {172, 31}, {172, 88}, {120, 88}};

static struct {
    Vec2 position, velocity;
    float angle;     // the heading: radians, clockwise from up
    float bait;      // the point that it chases, as a t for road_at
    int wheel;       // -1 left, 0 straight on, 1 right
    int clock, last; // frames: this lap so far, and the lap before
    GuideTrail trail;
} state = {.position = {120, 68}};

static struct {
    uint8_t scene[BITMAP_BYTES(240, 136)];
    bool painted;
} cache;

// The middle of the road: t from 0 to CORNERS is one lap.
static Vec2 road_at(float t) {
    return curve_loop(TRACK, CORNERS, t);
}

static void paint_track(void) {
    draw_into(bitmap(cache.scene, 240, 136));
    cls(FOREST);
    for (int i = 0; i < CORNERS * 100; i++) {
        Vec2 at = road_at(i / 100.0f);
        circ(at.x, at.y, 12, SLATE);
    }
    for (int i = 0; i < CORNERS * 100; i++) {
        Vec2 at = road_at(i / 100.0f);
        pix(at.x, at.y, GREY);
    }
    draw_to_screen();
    cache.painted = true;
}

static void move_bait(void) {
    float ahead = tweak("ahead", 20, 1, 60); // pixels
    while (vec2_distance(state.position, road_at(state.bait)) < ahead) {
        state.bait += 0.005f;
    }
}

// Which way to turn to face the bait: -1 left, 0 straight on, 1 right.
static int steer(Vec2 car, float angle, Vec2 bait) {
    float aim = angle_to(car, bait);
    return angle_dir(angle, aim);
}

// The car of the drift lesson, with the throttle held down.
static void drive(void) {
    state.wheel = steer(state.position, state.angle, road_at(state.bait));
    if (btn(LEFT) || btn(RIGHT)) state.wheel = btn(RIGHT) - btn(LEFT);
    state.angle = angle_add(state.angle, 0.05f * state.wheel);

    Vec2 car = state.position;
    int ground = bitmap_get(bitmap(cache.scene, 240, 136), car.x, car.y);
    Vec2 v = vec2_add(state.velocity, vec2_from_angle(0.02f, state.angle));
    v = vec2_scale(v, ground == FOREST ? 0.95f : 0.98f);
    v = vec2_rotate(v, 0.02f * angle_dir(vec2_angle(v), state.angle));
    state.velocity = v;
    state.position = vec2_wrap(vec2_add(car, v), vec2(240, 136));
}

// Laps are timed from the moment that the bait first crosses the line.
static void keep_time(void) {
    if (state.clock > 0) state.clock++;
    if (state.bait < CORNERS) return;
    state.bait -= CORNERS;
    state.last = state.clock > 0 ? state.clock - 1 : 0;
    state.clock = 1;
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 bait = road_at(state.bait);
    Vec2 start = road_at(0);

    blit(bitmap(cache.scene, 240, 136), 0, 0);
    line(start.x - 12, start.y, start.x + 12, start.y, WHITE);
    guide_trail(&state.trail, car, CYAN);
    guide_circle(car, vec2_distance(car, bait), SILVER);
    spr_turned(CAR, car.x, car.y, state.angle, BLACK, .w = 2, .h = 2);
    float to_turn = angle_diff(state.angle, angle_to(car, bait));
    guide_arc(car, 14, state.angle, to_turn, PEACH, .fill = PLUM);
    guide_arrow(car, vec2_sub(bait, car), YELLOW, "aim");
    guide_ring(bait, 2.5f, WHITE);

    guide_caption("Rivals", "Left/Right grab the wheel and let go again");
    readout("angle", state.angle, WHITE);
    readout("aim", angle_to(car, bait), YELLOW);
    readout("last", state.last / 60.0, CYAN);
    readout("wheel", state.wheel, PEACH, .decimals = 0);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.position, CYAN);
}

static void tic(void) {
    if (!cache.painted) paint_track();
    move_bait();
    drive();
    keep_time();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    watch("last", state.last / 60.0);
    drag();
}

CART(state, .title = "Rivals", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
