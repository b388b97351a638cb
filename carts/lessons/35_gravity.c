// Gravity: a push downward in every frame. Choose how high a jump should
// go, and work out the speed that gets there.
#include "cart.h"
#include "cart/colors.h"

enum { GROUND = 116, RADIUS = 6 }; // pixels
enum { SHOWN = 10 };               // arrows are drawn this much longer

static struct {
    Vec2 position, velocity; // of the feet
    float height;            // that a jump should reach, in pixels
    float reached;           // by the latest jump
    float start;             // the x that it left the ground at
    GuideTrail trail;
} state = {.position = {60, GROUND}, .height = 50, .start = 60};

// The upward speed that gravity uses up in just that height.
static float jump_speed(float height, float gravity) {
    return sqrt(2 * gravity * height);
}

static void update(float gravity) {
    state.height += btn(UP) - btn(DOWN);
    state.height = fminf(fmaxf(state.height, 5), 105);
    state.velocity.x = 1.5f * (btn(RIGHT) - btn(LEFT));
    if (btn(BTN_A) && state.position.y == GROUND) {
        state.velocity.y = -jump_speed(state.height, gravity);
        state.reached = 0;
        state.start = state.position.x;
    }

    state.velocity.y += gravity;
    Vec2 wanted = vec2_add(state.position, state.velocity);
    state.position = vec2_clamp(wanted, vec2(6, 0), vec2(234, GROUND));
    if (wanted.y > GROUND) state.velocity.y = 0;
    state.reached = fmaxf(state.reached, GROUND - state.position.y);
}

static void draw(float gravity) {
    Vec2 ball = vec2(state.position.x, state.position.y - RADIUS);
    Vec2 start = vec2(state.start, GROUND - RADIUS);
    float bar = GROUND - state.height;
    float launch = jump_speed(state.height, gravity);

    cls(BLACK);
    rect(0, GROUND, 240, 20, FOREST);
    guide_grid(NAVY);
    guide_dots(vec2(0, bar), vec2(240, bar), YELLOW);
    guide_line(vec2(200, GROUND), vec2(200, bar), YELLOW, "height");
    guide_trail(&state.trail, state.position, SILVER);
    guide_arrow(start, vec2(0, -launch * SHOWN), ORANGE, "launch");
    guide_ring(ball, RADIUS, WHITE, .fill = WHITE);
    if (state.position.y < GROUND) {
        Vec2 arrow = vec2_scale(state.velocity, SHOWN);
        guide_arrow(ball, arrow, CYAN, "velocity");
    }

    guide_caption("Gravity", "Arrows run and set height, Z jump");
    readout("height", state.height, YELLOW, .decimals = 0);
    readout("launch", launch, ORANGE);
    readout("vy", state.velocity.y, CYAN);
    readout("reached", state.reached, SILVER, .decimals = 1);
}

// What the reader can drag.
static void drag(void) {
    Vec2 knob = vec2(200, GROUND - state.height);
    if (guide_handle(&knob, YELLOW)) state.height = GROUND - knob.y;
}

static void tic(void) {
    float gravity = tweak("gravity", 0.15f, 0.02f, 0.6f);
    update(gravity);
    draw(gravity);
    watch("x", state.position.x);
    watch("y", state.position.y);
    drag();
}

CART(state, .title = "Gravity", .tic = tic);
