// Prototype: the car, the road and the laps of the last lessons, together.
// Two things make it a game: sound, and a best time that is saved.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/curve.h"

enum { CAR = 32, CORNERS = 12 };   // its first sprite; the points of TRACK
enum { BEST_LAP = 0 };             // which of the saved numbers it is
enum { ENGINE, TYRES, LAP, WALL }; // each a sound and its channel
static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";
static const Vec2 TRACK[CORNERS] = {
    {120, 48},  {104, 30},  {64, 30},  {62, 68},  {16, 62},  {16, 113},
    {140, 113}, {224, 113}, {224, 31}, {172, 31}, {172, 88}, {120, 88}};

static struct {
    Vec2 position, velocity;
    float angle;     // the heading: radians, clockwise from up
    int gates, lap;  // gates passed in this lap; laps done
    int clock, last; // frames: this lap so far, and the lap before
} state = {.position = {120, 68}};

// One picture to look the road up in, and a prettier one to show.
static struct {
    uint8_t road[BITMAP_BYTES(240, 136)], scene[BITMAP_BYTES(240, 136)];
    bool painted;
} cache;

static Vec2 road_at(float t) {
    return curve_loop(TRACK, CORNERS, t);
}

// Rolls a round brush along the road, swapping colours every 6 pixels.
static void paint_road(int radius, int color, int other_color) {
    float travelled = 0;
    for (int i = 1; i <= CORNERS * 100; i++) {
        Vec2 at = road_at(i / 100.0f);
        travelled += vec2_distance(road_at((i - 1) / 100.0f), at);
        int stripe = (int)travelled / 6;
        circ(at.x, at.y, radius, stripe % 2 == 1 ? color : other_color);
    }
}

static void paint_track(void) {
    draw_into(bitmap(cache.road, 240, 136));
    cls(FOREST);
    paint_road(12, SLATE, SLATE);
    draw_into(bitmap(cache.scene, 240, 136));
    cls(FOREST);
    paint_road(12, RED, WHITE); // the kerbs
    paint_road(10, SLATE, SLATE);
    paint_road(0, GREY, SLATE);
    map(.colorkey = BLACK); // trees, crowd and the finish line
    draw_to_screen();
    cache.painted = true;
}

static bool on_grass(Vec2 at) {
    return bitmap_get(bitmap(cache.road, 240, 136), at.x, at.y) == FOREST;
}

static void drive(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    bool throttle = btn(BTN_A) || btn(UP);
    float thrust = tweak("thrust", 0.02f, 0, 1); // speed gained a frame
    Vec2 push = vec2_from_angle(thrust, state.angle);
    if (throttle) state.velocity = vec2_add(state.velocity, push);

    float friction = tweak("friction", 0.98f, 0, 1);
    float dirt_friction = tweak("dirt_friction", 0.95f, 0, 1);
    float brake_friction = tweak("brake_friction", 0.94f, 0, 1);
    float kept = friction;
    if (on_grass(state.position)) kept = dirt_friction;
    if (btn(BTN_B) || btn(DOWN)) kept = brake_friction;
    state.velocity = vec2_scale(state.velocity, kept);

    float grip = tweak("grip", 0.02f, 0, 1); // radians a frame
    int way = angle_dir(vec2_angle(state.velocity), state.angle);
    state.velocity = vec2_rotate(state.velocity, grip * way);
}

// A wall sends the car back at half the speed that it came in with.
static float bounce(float speed) {
    if (fabsf(speed) > 0.2f) sfx(WALL, .channel = WALL, .duration = 12);
    return speed * -0.5f;
}

static void move(void) {
    Vec2 wanted = vec2_add(state.position, state.velocity);
    Vec2 car = vec2_clamp(wanted, vec2(4, 4), vec2(236, 132));
    if (car.x != wanted.x) state.velocity.x = bounce(state.velocity.x);
    if (car.y != wanted.y) state.velocity.y = bounce(state.velocity.y);
    state.position = car;
}

// Both are in frames. A best of 0 means that no lap has been saved yet.
static bool is_record(int time, int best) {
    return best == 0 || time < best;
}

static void finish_lap(void) {
    bool record = is_record(state.clock, (int)pmem(BEST_LAP));
    if (record) pmem_set(BEST_LAP, state.clock);
    sfx(LAP, .note = record ? 72 : 60, .channel = LAP, .duration = 30);
    state.last = state.clock;
    state.clock = 0;
    state.gates = 0;
    state.lap++;
}

// The way that the road runs through the next gate, with length 1.
static Vec2 gate_way(void) {
    float t = state.gates + 1;
    return vec2_normalize(vec2_sub(road_at(t + 0.01f), road_at(t)));
}

static void keep_time(void) {
    if (state.clock > 0 || vec2_length(state.velocity) > 0) state.clock++;
    Vec2 from_gate = vec2_sub(state.position, road_at(state.gates + 1));
    bool beyond = vec2_dot(from_gate, gate_way()) >= 0;
    if (beyond && vec2_length(from_gate) < 20) state.gates++;
    if (state.gates == CORNERS) finish_lap();
}

static void make_noise(void) {
    float speed = vec2_length(state.velocity);
    int volume = btn(BTN_A) || btn(UP) ? 10 : 4;
    tone(ENGINE, 45 + 110 * speed, volume, ENGINE);

    Vec2 heading = vec2_from_angle(1, state.angle);
    float sideways = vec2_cross(heading, state.velocity);
    if (fabsf(sideways) > 0.35f) tone(TYRES, 900 + 500 * speed, 3, TYRES);
    guide_note("sideways", sideways);
}

static void update(void) {
    if (!cache.painted) paint_track();
    drive();
    move();
    keep_time();
    make_noise();
}

static void draw_gate(void) {
    Vec2 gate = road_at(state.gates + 1);
    Vec2 to_gate = vec2_sub(gate, state.position);
    Vec2 side = vec2_scale(vec2_right(gate_way()), 12);
    guide_dots(vec2_sub(gate, side), vec2_add(gate, side), YELLOW);
    guide_point(vec2_sub(gate, side), YELLOW);
    guide_point(vec2_add(gate, side), YELLOW);
    if (vec2_dot(to_gate, gate_way()) < -20) { // it was missed
        Vec2 back = vec2_scale(vec2_normalize(to_gate), 20);
        guide_arrow(state.position, back, YELLOW, "gate");
    }
}

static void draw(void) {
    Vec2 car = state.position;
    int facing = facing_from_degrees(state.angle * 180 / PI, 16);
    int best = (int)pmem(BEST_LAP);

    blit(bitmap(cache.scene, 240, 136), 0, 0);
    draw_gate();
    spr(CAR + 2 * (facing % 4), car.x - 8, car.y - 8, .colorkey = BLACK,
        .rotate = facing / 4, .w = 2, .h = 2);
    guide_keep_clear(car, 2);
    if (state.lap > 0 && state.clock < 120) {
        const char *news = state.last == best ? "BEST LAP" : "LAP";
        const char *text = format("%s %.2f", news, state.last / 60.0);
        guide_label(vec2(120, 6), text, YELLOW);
    }

    guide_caption("Prototype", KEYS);
    readout("time", state.clock / 60.0, WHITE);
    readout("best", best / 60.0, YELLOW);
    readout("lap", state.lap, WHITE, .decimals = 0);
    guide_note("last", state.last / 60.0);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    watch("lap", state.lap);
}

CART(state, .title = "Prototype", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
