// Dirt: a surface is nothing but a different friction.
// Look at what is under the car, and pick the number to match.
#include "cart.h"
#include "cart/colors.h"

static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity;   // pixels a frame
    float kept;      // the share of it that friction left in this frame
    float top_speed; // what full throttle would reach, keeping that share
} state = {.position = {120, 68}};

static bool on_dirt(Vec2 place) {
    return place.x > 120;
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
    state.top_speed = thrust * state.kept / (1 - state.kept);

    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

// A triangle round a place, with its point along an angle.
static void draw_body(Vec2 at, float angle) {
    Vec2 corners[3] = {vec2_add(at, vec2_from_angle(22, angle)),
                       vec2_add(at, vec2_from_angle(15, angle + 2.3f)),
                       vec2_add(at, vec2_from_angle(15, angle - 2.3f))};
    guide_polygon(corners, 3, BLUE, .fill = NAVY);
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(22, state.angle));
    Vec2 arrow = vec2_scale(state.velocity, 45); // the next 45 frames

    cls(BLACK);
    rect(120, 0, 120, 136, BROWN);
    guide_axes(vec2(0, 0), 1, NAVY);
    guide_trail(&state.trail, car, SILVER);
    draw_body(car, state.angle);
    guide_label(vec2(60, 118), "asphalt", SILVER);
    guide_label(vec2(180, 118), "dirt", PEACH);
    guide_circle(car, state.top_speed * 45, PEACH);
    if (vec2_length(arrow) > 4) guide_arrow(car, arrow, CYAN, "velocity");
    guide_line(car, nose, YELLOW);
    guide_label(vec2_add(car, vec2_from_angle(33, state.angle)), "heading",
                YELLOW);
    guide_ring(car, 4, WHITE, .fill = BLACK);

    guide_caption("Dirt", KEYS);
    readout("speed", vec2_length(state.velocity), CYAN);
    readout("kept", state.kept, ORANGE, .decimals = 3);
    readout("top", state.top_speed, PEACH);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(state.position, 22, &state.angle, YELLOW);
    guide_handle(&state.position, WHITE);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
    drag();
}

CART(state, .title = "Dirt", .tic = tic);
