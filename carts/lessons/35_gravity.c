// Gravity: a push downward in every frame. Choose how high a jump should
// go, and work out the speed that gets there.
#include "cart.h"
#include "cart/colors.h"

enum { GROUND = 116 };

static struct {
    Vec2 position, velocity; // of the feet
    float height;            // that a jump should reach, in pixels
    float reached;           // by the latest jump
    GuideTrail trail;
} state = {.position = {60, GROUND}, .height = 50};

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
    }

    state.velocity.y += gravity;
    Vec2 wanted = vec2_add(state.position, state.velocity);
    state.position = vec2_clamp(wanted, vec2(6, 0), vec2(234, GROUND));
    if (wanted.y > GROUND) state.velocity.y = 0;
    state.reached = fmaxf(state.reached, GROUND - state.position.y);
}

static void draw(float gravity) {
    Vec2 feet = state.position;
    float bar = GROUND - state.height;
    cls(BLACK);
    rect(0, GROUND, 240, 20, FOREST);
    circ(feet.x, feet.y - 6, 5, WHITE);
    guide_trail(&state.trail, feet, SILVER);
    guide_line(vec2(0, bar), vec2(240, bar), YELLOW, "height");
    guide_arrow(feet, vec2_scale(state.velocity, 8), CYAN);

    guide_caption("Gravity", "Arrows run and set height, Z jump");
    readout("height", state.height, YELLOW, .decimals = 0);
    readout("launch", jump_speed(state.height, gravity), ORANGE);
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
