// Laps: only the next gate counts, so the only way to finish a lap is to
// drive all the way round. The clock is a count of frames.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/curve.h"

enum { CAR = 32, CORNERS = 12 }; // its first sprite; the points of TRACK
static const Vec2 TRACK[CORNERS] = {
    {120, 48},  {104, 30},  {64, 30},  {62, 68},  {16, 62},  {16, 113},
    {140, 113}, {224, 113}, {224, 31}, {172, 31}, {172, 88}, {120, 88}};

static struct {
    Vec2 position, velocity;
    float angle, reach; // reach: how near to a gate counts, in pixels
    Vec2 gate, way;     // the next gate, and the way that the road runs there
    int gates, lap;     // gates passed in this lap; laps done
    int clock, last;    // frames: this lap so far, and the lap before
    int dragged; // the latest lap, from 1, in which the car was dragged
} state = {.position = {120, 68}};

static struct {
    uint8_t scene[BITMAP_BYTES(240, 136)];
    bool painted;
} cache;

// The drift lesson's car, with walls at the edges of the screen.
static void drive(void) {
    if (btn(LEFT)) state.angle = angle_add(state.angle, -0.05f);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, 0.05f);
    float thrust = btn(BTN_A) || btn(UP) ? 0.02f : 0;
    Vec2 v = vec2_add(state.velocity, vec2_from_angle(thrust, state.angle));
    int way = angle_dir(vec2_angle(v), state.angle);
    state.velocity = vec2_rotate(vec2_scale(v, 0.98f), 0.02f * way);
    Vec2 wanted = vec2_add(state.position, state.velocity);
    state.position = vec2_clamp(wanted, vec2(4, 4), vec2(236, 132));
    if (state.position.x != wanted.x) state.velocity.x *= -0.5f;
    if (state.position.y != wanted.y) state.velocity.y *= -0.5f;
}

static void keep_time(void) {
    state.gate = curve_loop(TRACK, CORNERS, state.gates + 1);
    Vec2 further = curve_loop(TRACK, CORNERS, state.gates + 1.01f);
    state.way = vec2_normalize(vec2_sub(further, state.gate));
    state.reach = tweak("reach", 20, 1, 60);

    if (state.clock > 0 || vec2_length(state.velocity) > 0) state.clock++;
    Vec2 from_gate = vec2_sub(state.position, state.gate);
    bool beyond = vec2_dot(from_gate, state.way) >= 0;
    bool near = vec2_length(from_gate) < state.reach;
    if (beyond && near) state.gates++;
    if (state.gates < CORNERS) return;
    state.last = state.clock;
    state.clock = 0;
    state.gates = 0;
    state.lap++;
}

static void paint_scene(void) {
    draw_into(bitmap(cache.scene, 240, 136));
    cls(FOREST);
    for (int i = 0; i < CORNERS * 40; i++) {
        Vec2 at = curve_loop(TRACK, CORNERS, i / 40.0f);
        circ(at.x, at.y, 12, SLATE);
    }
    map(.colorkey = BLACK); // trees, crowd and the finish line
    draw_to_screen();
    cache.painted = true;
}

static void draw(void) {
    Vec2 car = state.position;
    if (!cache.painted) paint_scene();
    blit(bitmap(cache.scene, 240, 136), 0, 0);
    for (int i = 1; i <= CORNERS; i++) {
        Vec2 spot = curve_loop(TRACK, CORNERS, i);
        if (i <= state.gates) guide_ring(spot, 2.5f, GREEN, .fill = GREEN);
        if (i > state.gates) guide_ring(spot, 2.5f, WHITE);
    }
    float left = vec2_angle(state.way) - PI / 2;
    guide_arc(state.gate, state.reach, left, PI, ORANGE, .fill = NAVY);
    guide_arrow(state.gate, vec2_scale(state.way, 16), YELLOW, "way");
    Vec2 to_car = vec2_sub(car, state.gate);
    guide_arrow(state.gate, to_car, PEACH, "from_gate");
    spr_turned(CAR, car.x, car.y, state.angle, .colorkey = BLACK, .w = 2,
               .h = 2);
    guide_keep_clear(car, 2);
    guide_keep_clear(state.gate, state.reach);

    guide_caption("Laps", "Left/Right steer, Z/Up throttle");
    readout("time", state.clock / 60.0, WHITE);
    readout("last", state.last / 60.0, CYAN);
    guide_note("gate_x", state.gate.x);
    guide_note("gate_y", state.gate.y);
    guide_note("past", vec2_dot(to_car, state.way));
    guide_note("dragged", state.dragged);
}

// The handle lies behind the car, so as not to hide it.
static void drag(void) {
    Vec2 behind = vec2_from_angle(-14, state.angle);
    if (guide_tip_handle(behind, &state.position, 1, PEACH))
        state.dragged = state.lap + 1;
}

static void tic(void) {
    drive();
    keep_time();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("gates", state.gates);
    watch("lap", state.lap);
    drag();
}

CART(state, .title = "Laps", .tic = tic, .assets = "car",
     .cache = CACHE(cache));
