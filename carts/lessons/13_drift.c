// Drift: tyres pull the velocity round toward the heading, but only a
// little each frame. Steer faster than they can pull, and the car slides.
#include "cart.h"
#include "cart/colors.h"

static const char KEYS[] = "Left/Right steer, Z/Up throttle, X/Down brake";

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity; // pixels a frame
    float kept;    // the share of it that friction left in this frame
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
    bool moving = vec2_length(state.velocity) > 0.05f;
    float course = moving ? vec2_angle(state.velocity) : state.angle;
    float slide = angle_diff(course, state.angle);

    cls(BLACK);
    rect(120, 0, 120, 136, BROWN);
    guide_grid(NAVY);
    guide_trail(&state.trail, car, SILVER);
    draw_body(car, state.angle);
    guide_arc(car, 30, course, slide, RED, .fill = PLUM);
    if (vec2_length(arrow) > 4) guide_arrow(car, arrow, CYAN, "velocity");
    guide_line(car, nose, YELLOW);
    guide_label(vec2_add(car, vec2_from_angle(33, state.angle)), "heading",
                YELLOW);
    guide_ring(car, 4, WHITE, .fill = BLACK);

    guide_caption("Drift", KEYS);
    readout("angle", state.angle, YELLOW);
    readout("speed", vec2_length(state.velocity), CYAN);
    readout("slide", slide, RED);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(state.position, 22, &state.angle, YELLOW);
    guide_tip_handle(state.position, &state.velocity, 45, CYAN);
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

CART(state, .title = "Drift", .tic = tic);
