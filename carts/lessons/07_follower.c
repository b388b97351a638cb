// Follower: turn toward another angle a little each frame.
// angle_dir says which way round is shorter, even across the wrap.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot

    float follower; // an angle that chases the first
    float steady;   // another, which never steps too far
} state;

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    state.turned = vec2_from_angle(20, state.angle);

    float follow = tweak("follow", 0.01f, 0, 1); // radians a frame
    int way = angle_dir(state.follower, state.angle);
    state.follower = angle_add(state.follower, follow * way);

    state.steady = angle_toward(state.steady, state.angle, follow);
}

// One pixel, in a ring so that you can find it.
static void draw_dot(Vec2 at, int color) {
    guide_ring(at, 3, color, .fill = BLACK);
    guide_ring(at, 0.9f, color, .fill = color);
}

static void draw(void) {
    Vec2 chaser = vec2_from_angle(40, state.follower);
    Vec2 mark = vec2_add(CENTRE, vec2_from_angle(49, state.steady));
    float gap = angle_diff(state.follower, state.angle);

    cls(BLACK);
    guide_grid(NAVY);
    guide_dial(CENTRE, 56, GREY);
    guide_arc(CENTRE, 30, state.follower, gap, BLUE, .fill = NAVY);
    guide_arrow(CENTRE, vec2_scale(state.turned, 2.8f), ORANGE, "angle");
    guide_arrow(CENTRE, chaser, GREEN, "follower");
    guide_point(mark, CYAN);
    draw_dot(vec2_add(CENTRE, vec2_from_angle(10, state.follower)), GREEN);
    draw_dot(vec2_add(CENTRE, state.turned), YELLOW);
    guide_point(CENTRE, WHITE);

    guide_caption("Follower", "Left/Right turn");
    readout("angle", state.angle, ORANGE);
    readout("follower", state.follower, GREEN);
    readout("gap", gap, BLUE);
    guide_note("way", angle_dir(state.follower, state.angle));
    guide_note("steady", state.steady);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(CENTRE, 56, &state.angle, ORANGE);
    if (guide_angle_handle(CENTRE, 40, &state.follower, GREEN)) {
        state.steady = state.follower;
    }
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("follower", state.follower);
    drag();
}

CART(state, .title = "Follower", .tic = tic);
