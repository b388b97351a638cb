// Homing: thrust along the velocity, bent a little toward the prey.
// How much it is bent is the turn rate, and a poor one can be outrun.
#include "cart.h"

static const float THRUST = 0.15f;   // pixels a frame, gained each frame
static const float TOP_SPEED = 1.5f; // pixels a frame
static const float RADIUS = 4;       // of the hunter and of the prey
static const float SHOWN = 28;       // arrows are drawn this much longer

static struct {
    Vec2 prey;
    Vec2 position, velocity; // of the hunter
    Vec2 pull;               // toward the prey, as long as the turn rate
    int caught;              // how often
    bool touching;
    GuideTrail trail;
} state = {.prey = {120, 70}, .position = {120, 23}, .velocity = {1.5f, 0}};

static void flee(void) {
    Vec2 way = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    Vec2 next = vec2_add(state.prey, vec2_normalize(way));
    state.prey = vec2_wrap(next, vec2(240, 136));
}

static void hunt(void) {
    float turn = tweak("turn", 0.5f, 0, 5);
    Vec2 to_prey = vec2_normalize(vec2_sub(state.prey, state.position));
    state.pull = vec2_scale(to_prey, turn);

    Vec2 aim = vec2_normalize(vec2_add(state.velocity, state.pull));
    Vec2 v = vec2_add(state.velocity, vec2_scale(aim, THRUST));
    if (vec2_length(v) > TOP_SPEED) {
        v = vec2_scale(vec2_normalize(v), TOP_SPEED);
    }
    state.velocity = v;
    state.position = vec2_wrap(vec2_add(state.position, v), vec2(240, 136));
}

static void count_catches(void) {
    Circle hunter = {state.position, RADIUS}, prey = {state.prey, RADIUS};
    bool touching = circles_touch(hunter, prey);
    if (touching && !state.touching) state.caught++;
    state.touching = touching;
}

static void draw(void) {
    Vec2 at = state.position, prey = state.prey;
    Vec2 velocity = vec2_scale(state.velocity, SHOWN);
    Vec2 pull = vec2_scale(state.pull, SHOWN);
    Vec2 aim = vec2_add(velocity, pull);
    float bend = angle_diff(vec2_angle(velocity), vec2_angle(aim));

    cls(0);
    guide_grid(2);
    guide_trail(&state.trail, at, 7);
    guide_dots(at, prey, 8);
    circ(prey.x, prey.y, RADIUS, 15);
    if (state.touching) circb(prey.x, prey.y, 3 * RADIUS, 6);
    circ(at.x, at.y, RADIUS, 6);
    guide_arrow(at, velocity, 13);
    guide_arrow(vec2_add(at, velocity), pull, 9);
    guide_arrow(at, aim, 14, "aim");

    guide_caption("Homing", "Arrows run from the red hunter");
    readout("speed", vec2_length(state.velocity), 13);
    readout("pull", vec2_length(state.pull), 9);
    readout("bend", bend, 14);
    readout("caught", state.caught, 15, .decimals = 0);
}

static void tic(void) {
    flee();
    hunt();
    count_catches();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("gap", vec2_distance(state.position, state.prey));
}

CART(state, .title = "Homing", .tic = tic);
