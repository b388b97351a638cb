// Prototype: the same car, and now a reason to drive it well:
// a track, gates to pass in order, a clock, walls and an engine.
#include "cart.h"

enum { CAR = 32 }; // its first sprite
static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";

enum { CORNERS = 12, BEST_LAP = 0 }; // BEST_LAP is a place in pmem
enum { ENGINE, TYRES, LAP, WALL };   // each a sound and its channel
static const Vec2 TRACK[CORNERS] = {
    {120, 48},  {104, 30},  {64, 30},  {62, 68},  {16, 62},  {16, 113},
    {140, 113}, {224, 113}, {224, 31}, {172, 31}, {172, 88}, {120, 88}};

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity; // pixels a frame
    float kept;    // the share of it that friction left in this frame
    int facing;    // 0 to 15, clockwise from up

    int gates, lap;  // gates passed in this lap; laps done
    int clock, last; // frames: this lap so far, and the lap before
} state = {.position = {120, 68}};

// Painted once. It could be painted again, so it need not be state.
static struct {
    uint8_t road[BITMAP_BYTES(240, 136)], scene[BITMAP_BYTES(240, 136)];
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

// Rolls a round brush along the road, swapping inks every 6 pixels.
static void paint_road(int radius, int ink, int other_ink) {
    float travelled = 0;
    for (int i = 1; i <= CORNERS * 100; i++) {
        Vec2 at = road_at(i / 100.0f);
        travelled += vec2_distance(road_at((i - 1) / 100.0f), at);
        circ(at.x, at.y, radius, (int)travelled / 6 % 2 ? ink : other_ink);
    }
}

static void paint_track(void) {
    draw_into(bitmap(cache.road, 240, 136));
    paint_road(12, 1, 1);
    draw_into(bitmap(cache.scene, 240, 136));
    cls(5);
    paint_road(12, 6, 15); // the kerbs
    paint_road(10, 3, 3);
    paint_road(0, 7, 3);
    map(.colorkey = 0); // trees, crowd and the starting line
    draw_to_screen();
    cache.painted = true;
}

static bool on_grass(Vec2 at) {
    return !bitmap_get(bitmap(cache.road, 240, 136), at.x, at.y);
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
    state.kept = friction;
    if (on_grass(state.position)) state.kept = dirt_friction;
    if (btn(BTN_B) || btn(DOWN)) state.kept = brake_friction;
    state.velocity = vec2_scale(state.velocity, state.kept);

    float grip = tweak("grip", 0.02f, 0, 1); // radians a frame
    int way = angle_dir(vec2_angle(state.velocity), state.angle);
    state.velocity = vec2_rotate(state.velocity, grip * way);

    state.position = vec2_add(state.position, state.velocity);
}

// A wall sends the car back at half the speed it came in with.
static void bounce(float *place, float *speed, float low, float high) {
    if (*place >= low && *place <= high) return;
    if (fabsf(*speed) > 0.2f) sfx(WALL, .channel = WALL, .duration = 12);
    *place = *place < low ? low : high;
    *speed *= -0.5f;
}

// The way the road runs through the next gate, with length 1.
static Vec2 gate_way(void) {
    float t = state.gates + 1;
    return vec2_normalize(vec2_sub(road_at(t + 0.01f), road_at(t)));
}

static void keep_time(void) {
    if (state.clock > 0 || vec2_length(state.velocity) > 0) state.clock++;
    Vec2 from_gate = vec2_sub(state.position, road_at(state.gates + 1));
    bool beyond = vec2_dot(from_gate, gate_way()) >= 0;
    if (beyond && vec2_length(from_gate) < 20) state.gates++;
    if (state.gates < CORNERS) return;

    bool is_best = !pmem(BEST_LAP) || (uint32_t)state.clock < pmem(BEST_LAP);
    if (is_best) pmem_set(BEST_LAP, state.clock);
    sfx(LAP, .note = is_best ? 72 : 60, .channel = LAP, .duration = 30);
    state.last = state.clock;
    state.gates = state.clock = 0;
    state.lap++;
}

static void make_noise(void) {
    float speed = vec2_length(state.velocity);
    float sideways =
        vec2_cross(state.velocity, vec2_from_angle(1, state.angle));
    tone(ENGINE, 45 + 110 * speed, btn(BTN_A) || btn(UP) ? 10 : 4, ENGINE);
    if (fabsf(sideways) > 0.35f) tone(TYRES, 900 + 500 * speed, 3, TYRES);
}

static void draw_gate(void) {
    Vec2 gate = road_at(state.gates + 1);
    Vec2 to_gate = vec2_sub(gate, state.position);
    Vec2 side = vec2_scale(vec2_rotate(gate_way(), PI / 2), 12);
    guide_dots(vec2_sub(gate, side), vec2_add(gate, side), 14);
    circ(gate.x - side.x, gate.y - side.y, 2, 14);
    circ(gate.x + side.x, gate.y + side.y, 2, 14);
    if (vec2_dot(to_gate, gate_way()) < -20) { // it was missed
        guide_arrow(state.position, vec2_scale(vec2_normalize(to_gate), 20),
                    14, "gate");
    }
}

// The four pictures lie side by side on the sheet, each 2 by 2 sprites.
static void draw_car(Vec2 centre, int facing) {
    int picture = facing % 4, quarter_turns = facing / 4;
    spr(CAR + 2 * picture, centre.x - 8, centre.y - 8, .colorkey = 0,
        .rotate = quarter_turns, .w = 2, .h = 2);
}

static void draw(void) {
    Vec2 car = state.position;

    blit(bitmap(cache.scene, 240, 136), 0, 0);
    guide_trail(&state.trail, car, 1);
    draw_gate();
    draw_car(car, state.facing);
    if (state.lap > 0 && state.clock < 120) {
        const char *news =
            (uint32_t)state.last == pmem(BEST_LAP) ? "BEST LAP!" : "LAP";
        guide_label(vec2(120, 8), news, state.clock / 8 % 2 ? 14 : 15);
    }

    guide_caption("Prototype", KEYS);
    readout("time", state.clock / 60.0, 15);
    readout("last", state.last / 60.0, 13);
    readout("best", pmem(BEST_LAP) / 60.0, 14);
    readout("lap", state.lap, 15, .decimals = 0);
}

static void tic(void) {
    if (!cache.painted) paint_track();
    drive();
    bounce(&state.position.x, &state.velocity.x, 4, 236);
    bounce(&state.position.y, &state.velocity.y, 4, 132);
    keep_time();
    make_noise();
    state.facing = facing_from_degrees(state.angle * 180 / PI, 16);
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    watch("lap", state.lap);
}

CART(state, .title = "Prototype", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
