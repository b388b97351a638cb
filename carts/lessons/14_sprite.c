// Sprite: a picture cannot point every way, so show the nearest of 16.
// Four are drawn, and quarter turns of those make the other twelve.
#include "cart.h"

enum { CAR = 32 }; // its first sprite
static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity; // pixels a frame
    float kept;    // the share of it that friction left in this frame
    int facing;    // 0 to 15, clockwise from up
} state = {.position = {120, 68}};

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
    if (state.position.x > 120) state.kept = dirt_friction;
    if (btn(BTN_B) || btn(DOWN)) state.kept = brake_friction;
    state.velocity = vec2_scale(state.velocity, state.kept);

    float grip = tweak("grip", 0.02f, 0, 1); // radians a frame
    int way = angle_dir(vec2_angle(state.velocity), state.angle);
    state.velocity = vec2_rotate(state.velocity, grip * way);

    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

// The four pictures lie side by side on the sheet, each 2 by 2 sprites.
static void draw_car(Vec2 centre, int facing) {
    int picture = facing % 4, quarter_turns = facing / 4;
    spr(CAR + 2 * picture, centre.x - 8, centre.y - 8, .colorkey = 0,
        .rotate = quarter_turns, .w = 2, .h = 2);
}

static void draw(void) {
    Vec2 car = state.position;
    bool moving = vec2_length(state.velocity) > 0.05f;
    float course = moving ? vec2_angle(state.velocity) : state.angle;
    float slide = angle_diff(course, state.angle);

    cls(0);
    rect(120, 0, 120, 136, 5);
    guide_grid(2);
    guide_label(vec2(60, 118), "asphalt", 10);
    guide_label(vec2(180, 118), "dirt", 11);
    guide_trail(&state.trail, car, 7);
    guide_arc(car, 16, course, slide, 6, .fill = 1);
    Vec2 ahead = vec2_scale(state.velocity, 30); // the next half second
    if (vec2_length(ahead) > 4) guide_arrow(car, ahead, 13, "velocity");
    draw_car(car, state.facing);
    for (int i = 0; i < 4; i++) draw_car(vec2(11 + 18 * i, 48), i);
    rectb(2 + 18 * (state.facing % 4), 39, 18, 18, 11);

    guide_caption("Sprite", KEYS);
    readout("angle", state.angle, 14);
    readout("speed", vec2_length(state.velocity), 13);
    readout("kept", state.kept, 9, .decimals = 3);
    readout("slide", slide, 6);
    readout("facing", state.facing, 11, .decimals = 0);
}

static void tic(void) {
    drive();
    state.facing = facing_from_degrees(state.angle * 180 / PI, 16);
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    watch("facing", state.facing);
}

CART(state, .title = "Sprite", .tic = tic, .assets = "car");
