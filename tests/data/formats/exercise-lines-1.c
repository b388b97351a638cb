// Velocity: the throttle changes how the car moves, not where it is.
// What it has gained it keeps, like a ship in space.
#include "cart.h"
#include "cart/colors.h"

static struct {
    Vec2 position;
    float angle; // the heading: radians, clockwise from up
    GuideTrail trail;

    Vec2 velocity; // pixels a frame
    Vec2 before;   // the velocity of the last frame, for the picture
} state = {.position = {120, 68}};

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    state.before = state.velocity;
    bool throttle = btn(BTN_A) || btn(UP);
    float thrust = tweak("thrust", 0.02f, 0, 1); // speed gained a frame
    Vec2 push = vec2_from_angle(thrust, state.angle);
    // your turn
    if (throttle) state.velocity = vec2_add(state.velocity, push);
    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 nose = vec2_add(car, vec2_from_angle(10, state.angle));
    Vec2 arrow = vec2_scale(state.velocity, 30); // the next half second
    Vec2 gained = vec2_sub(state.velocity, state.before);

    cls(BLACK);
    guide_grid(NAVY);
    guide_trail(&state.trail, car, SILVER);
    if (vec2_length(gained) > 0) { // what half a second of this would add
        Vec2 more = vec2_scale(gained, 30 * 30);
        guide_arrow(vec2_add(car, arrow), more, ORANGE, "push");
    }
    if (vec2_length(arrow) > 4) guide_arrow(car, arrow, CYAN, "velocity");
    line(car.x, car.y, nose.x, nose.y, YELLOW);
    circb(car.x, car.y, 3, WHITE);

    guide_caption("Velocity", "Left/Right steer, Z/Up throttle");
    readout("speed", vec2_length(state.velocity), CYAN);
    readout("vx", state.velocity.x, CYAN);
    readout("vy", state.velocity.y, CYAN);
    guide_note("push_x", gained.x);
    guide_note("push_y", gained.y);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("speed", vec2_length(state.velocity));
}

CART(state, .title = "Velocity", .tic = tic,
     .exercise = "velocity");
