// Rivals: a computer driver needs only a point to chase. Keep one on the
// centre line a little way ahead, and steer toward it at full throttle.
#include "cart.h"

enum { CAR = 32, CORNERS = 12, GRASS = 5 }; // a sprite, a count, a colour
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

// The middle of the road: t from 0 to CORNERS rounds each corner in turn.
static Vec2 road_at(float t) {
    int i = (int)t;
    float f = t - i;
    Vec2 corner = TRACK[i % CORNERS];
    Vec2 in = vec2_lerp(TRACK[(i + CORNERS - 1) % CORNERS], corner, 0.5f);
    Vec2 out = vec2_lerp(corner, TRACK[(i + 1) % CORNERS], 0.5f);
    return vec2_lerp(vec2_lerp(in, corner, f), vec2_lerp(corner, out, f), f);
}

static void paint_track(void) {
    draw_into(bitmap(cache.scene, 240, 136));
    cls(GRASS);
    for (int i = 0; i < CORNERS * 100; i++) {
        Vec2 at = road_at(i / 100.0f);
        circ(at.x, at.y, 12, 3);
    }
    for (int i = 0; i < CORNERS * 100; i++) {
        Vec2 at = road_at(i / 100.0f);
        pix(at.x, at.y, 7);
    }
    draw_to_screen();
    cache.painted = true;
}

// The whole of the driver's mind.
static void think(void) {
    float ahead = tweak("ahead", 20, 1, 60); // pixels
    while (vec2_distance(state.position, road_at(state.bait)) < ahead) {
        state.bait += 0.005f;
    }
    float aim = angle_to(state.position, road_at(state.bait));
    state.wheel = angle_dir(state.angle, aim);
    if (btn(LEFT) || btn(RIGHT)) state.wheel = btn(RIGHT) - btn(LEFT);
}

// The car of the drift lesson, with the throttle held down.
static void drive(void) {
    Vec2 p = state.position, v = state.velocity;
    int ground = bitmap_get(bitmap(cache.scene, 240, 136), p.x, p.y);
    state.angle = angle_add(state.angle, 0.05f * state.wheel);
    v = vec2_add(v, vec2_from_angle(0.02f, state.angle));
    v = vec2_scale(v, ground == GRASS ? 0.95f : 0.98f);
    v = vec2_rotate(v, 0.02f * angle_dir(vec2_angle(v), state.angle));
    state.position = vec2_wrap(vec2_add(p, v), vec2(240, 136));
    state.velocity = v;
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
    Vec2 car = state.position, bait = road_at(state.bait);

    blit(bitmap(cache.scene, 240, 136), 0, 0);
    guide_trail(&state.trail, car, 13);
    guide_circle(car, vec2_distance(car, bait), 10);
    spr_turned(CAR, car.x, car.y, state.angle, .colorkey = 0, .w = 2, .h = 2);
    guide_arrow(car, vec2_sub(bait, car), 14, "aim");
    circb(bait.x, bait.y, 2, 15);

    guide_caption("Rivals", "Left/Right grab the wheel and let go again");
    readout("angle", state.angle, 15);
    readout("aim", angle_to(car, bait), 14);
    readout("wheel", state.wheel, 12, .decimals = 0);
    readout("last", state.last / 60.0, 13);
}

static void tic(void) {
    if (!cache.painted) paint_track();
    think();
    drive();
    keep_time();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    watch("last", state.last / 60.0);
}

CART(state, .title = "Rivals", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
