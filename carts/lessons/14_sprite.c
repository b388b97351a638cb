// Sprite: a picture cannot point every way, so show the nearest of 16.
// Four are drawn, and quarter turns of those make the other twelve.
#include "cart.h"
#include "cart/colors.h"

enum { CAR = 32 }; // its first sprite
static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up

    Vec2 velocity; // pixels a frame
    float kept;    // the share of it that friction left in this frame
    int facing;    // 0 to 15, clockwise from up
} state = {.position = {120, 68}};

static bool on_dirt(Vec2 place) {
    return place.x > 120;
}

// The velocity, turned by grip radians toward the heading.
static Vec2 gripped(Vec2 velocity, float heading, float grip) {
    int way = angle_dir(vec2_angle(velocity), heading);
    return vec2_rotate(velocity, grip * way);
}

static void update(void) {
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
    if (on_dirt(state.position)) state.kept = dirt_friction;
    if (btn(BTN_B) || btn(DOWN)) state.kept = brake_friction;
    state.velocity = vec2_scale(state.velocity, state.kept);

    float grip = tweak("grip", 0.02f, 0, 1); // radians a frame
    state.velocity = gripped(state.velocity, state.angle, grip);

    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
    state.facing = facing_from_degrees(state.angle * 180 / PI, 16);
}

// The four pictures lie side by side on the sheet, each 2 by 2 sprites.
static void draw_car(Vec2 centre, int facing) {
    int picture = facing % 4;
    int quarter_turns = facing / 4;
    spr(CAR + 2 * picture, centre.x - 8, centre.y - 8, .colorkey = BLACK,
        .rotate = quarter_turns, .w = 2, .h = 2);
}

// The four pictures, and under them the two ways to turn a car.
static void draw_panel(void) {
    rect(158, 36, 80, 58, NAVY);
    for (int i = 0; i < 4; i++) draw_car(vec2(171 + 18 * i, 48), i);
    rectb(162 + 18 * (state.facing % 4), 39, 18, 18, GREEN);
    spr_turned(CAR, 180, 71, state.angle, .colorkey = BLACK, .w = 2, .h = 2);
    guide_label(vec2(180, 86), "turned", YELLOW);
    draw_car(vec2(216, 71), state.facing);
    guide_label(vec2(216, 86), "nearest", GREEN);
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(32, state.angle));

    cls(BLACK);
    rect(120, 0, 120, 136, BROWN);
    draw_panel();
    guide_dots(car, nose, YELLOW);
    for (int i = 0; i < 16; i++) {
        Vec2 spot = vec2_add(car, vec2_from_angle(22, i * PI / 8));
        guide_ring(spot, 0.7f, SILVER, .fill = SILVER);
        if (i == state.facing) guide_ring(spot, 3, GREEN);
    }
    draw_car(car, state.facing);
    guide_keep_clear(car, 20);

    guide_caption("Sprite", KEYS);
    readout("angle", state.angle, YELLOW);
    readout("facing", state.facing, GREEN, .decimals = 0);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(state.position, 32, &state.angle, YELLOW);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    watch("facing", state.facing);
    drag();
}

CART(state, .title = "Sprite", .tic = tic, .assets = "car");
