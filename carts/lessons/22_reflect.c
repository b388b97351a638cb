// Reflect: split a velocity into a part along a wall and a part into it.
// Turn the second part round to bounce, or throw it away to slide.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"

static const Vec2 HIT = {120, 92}; // where the ball meets the wall
static const float SHOWN = 80;     // arrows are drawn this much longer

static struct {
    Vec2 shot;   // the velocity before the hit
    float tilt;  // of the wall: radians, clockwise from level
    Vec2 normal; // length 1, straight out of the wall
    Vec2 out;    // the velocity after the hit
    int clock;   // frames since the hit; negative before it
} state = {.shot = {0.8f, 0.6f}, .clock = -90};

static void update(void) {
    state.tilt += 0.01f * (btn(RIGHT) - btn(LEFT));
    state.tilt = clamp(state.tilt, -1.2f, 0.5f);
    state.normal = vec2_from_angle(1, state.tilt);

    Vec2 mirrored = vec2_reflect(state.shot, state.normal);
    Vec2 sliding = vec2_slide(state.shot, state.normal);
    state.out = vec2_lerp(sliding, mirrored, tweak("bounce", 1, 0, 1));

    state.clock++;
    if (state.clock > 70) state.clock = -90; // shoot again
}

// The wall lies 4 pixels behind the hit, which is the ball's radius.
static void draw_wall(void) {
    Vec2 middle = vec2_sub(HIT, vec2_scale(state.normal, 4));
    Vec2 half = vec2_from_angle(400, state.tilt + PI / 2);
    Vec2 a = vec2_sub(middle, half), b = vec2_add(middle, half);
    Vec2 deep = vec2_scale(state.normal, -10);
    Vec2 wall[4] = {a, b, vec2_add(b, deep), vec2_add(a, deep)};
    guide_polygon(wall, 4, -1, .fill = PLUM);
    guide_line(a, b, SILVER);
}

static void draw(void) {
    Vec2 velocity = state.clock < 0 ? state.shot : state.out;
    Vec2 ball = vec2_add(HIT, vec2_scale(velocity, state.clock));
    Vec2 in = vec2_scale(state.shot, SHOWN);
    Vec2 into = vec2_project(in, state.normal);
    Vec2 along = vec2_sub(in, into);
    Vec2 out = vec2_scale(state.out, SHOWN);
    Vec2 start = vec2_sub(HIT, in);

    cls(BLACK);
    guide_grid(NAVY);
    draw_wall();
    guide_ring(ball, 3.5f, PEACH, .fill = PEACH);
    guide_right_angle(vec2_add(start, into), start, HIT, SILVER);
    guide_arrow(start, into, RED);
    guide_arrow(vec2_add(start, into), along, GREEN);
    guide_label(vec2_add(start, vec2_scale(into, 0.5f)), "into", RED);
    guide_label(vec2_sub(HIT, vec2_scale(along, 0.5f)), "along", GREEN);
    guide_arrow(start, in, CYAN);
    guide_label(vec2_add(start, vec2_scale(in, 0.4f)), "velocity", CYAN);
    guide_arrow(HIT, out, YELLOW, "out");
    guide_arrow(HIT, vec2_scale(state.normal, 36), WHITE, "normal");

    guide_caption("Reflect", "Left/Right tilt the wall");
    readout("tilt", state.tilt, SILVER);
    readout("dot", vec2_dot(state.shot, state.normal), RED);
    guide_note("vx", state.shot.x);
    guide_note("vy", state.shot.y);
    guide_note("normal_x", state.normal.x);
    guide_note("normal_y", state.normal.y);
}

// What the reader can drag.
static void drag(void) {
    guide_tip_handle(HIT, &state.shot, -SHOWN, CYAN); // the arrow's tail
    Vec2 middle = vec2_sub(HIT, vec2_scale(state.normal, 4));
    float along = state.tilt + PI / 2;
    if (guide_angle_handle(middle, 72, &along, SILVER)) {
        state.tilt = along - PI / 2;
    }
}

static void tic(void) {
    update();
    draw();
    watch("tilt", state.tilt);
    watch("out_x", state.out.x);
    watch("out_y", state.out.y);
    drag();
}

CART(state, .title = "Reflect", .tic = tic);
