// Follower: turn toward another angle a little each frame.
// angle_dir says which way round is shorter, even across the wrap.
#include "cart.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot

    float follower; // an angle that chases the first
} state;

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);

    state.turned = vec2_from_angle(20, state.angle);

    float follow = tweak("follow", 0.01f, 0, 1); // radians a frame
    int way = angle_dir(state.follower, state.angle);
    state.follower = angle_add(state.follower, follow * way);
}

static void draw(void) {
    Vec2 dot = vec2_add(CENTRE, state.turned);
    Vec2 chaser = vec2_add(CENTRE, vec2_from_angle(10, state.follower));
    float gap = angle_diff(state.follower, state.angle);

    cls(0);
    guide_grid(2);
    guide_dial(CENTRE, 48, 7);
    guide_arc(CENTRE, 42, state.follower, gap, 8, .fill = 2);
    guide_circle(CENTRE, 20, 8);
    guide_arrow(CENTRE, vec2_from_angle(42, state.follower), 11, "follower");
    circ(chaser.x, chaser.y, 2, 5);
    guide_arrow(CENTRE, state.turned, 9);
    pix(CENTRE.x, CENTRE.y, 15);
    pix(dot.x, dot.y, 14);
    pix(chaser.x, chaser.y, 11);

    guide_caption("Follower", "Left/Right turn");
    readout("angle", state.angle, 15);
    readout("follower", state.follower, 11);
    readout("gap", gap, 8);
    readout("way", angle_dir(state.follower, state.angle), 8, .decimals = 0);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("follower", state.follower);
}

CART(state, .title = "Follower", .tic = tic);
