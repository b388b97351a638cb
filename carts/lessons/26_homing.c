// Homing: thrust along the velocity, bent a little toward the prey.
// How much it is bent is the turn rate, and a poor one can be outrun.
#include "cart.h"
#include "cart/colors.h"

static const float THRUST = 0.15f;   // pixels a frame, gained each frame
static const float TOP_SPEED = 1.5f; // pixels a frame
static const float RADIUS = 4;       // of the hunter and of the prey
static const float SHOWN = 26;       // arrows are drawn this much longer

static struct {
    Vec2 prey;
    Vec2 position, velocity; // of the hunter
    float turn;              // the length of the pull toward the prey
    int caught;              // how often
    bool touching;
    GuideTrail trail;
} state = {.prey = {120, 70}, .position = {120, 23}, .velocity = {1.5f, 0}};

static void flee(void) {
    Vec2 way = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    Vec2 next = vec2_add(state.prey, vec2_normalize(way));
    state.prey = vec2_wrap(next, vec2(240, 136));
}

// The direction to thrust in, with length 1.
static Vec2 homing_aim(Vec2 velocity, Vec2 to_prey, float turn) {
    Vec2 pull = vec2_scale(vec2_normalize(to_prey), turn);
    return vec2_normalize(vec2_add(velocity, pull));
}

static void hunt(void) {
    state.turn = tweak("turn", 0.5f, 0, 5);
    Vec2 to_prey = vec2_sub(state.prey, state.position);
    Vec2 aim = homing_aim(state.velocity, to_prey, state.turn);
    Vec2 v = vec2_add(state.velocity, vec2_scale(aim, THRUST));
    if (vec2_length(v) > TOP_SPEED) {
        v = vec2_scale(vec2_normalize(v), TOP_SPEED);
    }
    state.velocity = v;
    state.position = vec2_wrap(vec2_add(state.position, v), vec2(240, 136));
}

static void count_catches(void) {
    Circle hunter = {.centre = state.position, .radius = RADIUS};
    Circle prey = {.centre = state.prey, .radius = RADIUS};
    bool touching = circles_touch(hunter, prey);
    if (touching && !state.touching) state.caught++;
    state.touching = touching;
}

static void draw(void) {
    Vec2 at = state.position;
    Vec2 prey = state.prey;
    Vec2 way = vec2_normalize(vec2_sub(prey, at));
    Vec2 velocity = vec2_scale(state.velocity, SHOWN);
    Vec2 tug = vec2_scale(way, state.turn * SHOWN);
    Vec2 sum = vec2_add(velocity, tug);
    float bend = angle_diff(vec2_angle(velocity), vec2_angle(sum));

    cls(BLACK);
    guide_grid(NAVY);
    guide_trail(&state.trail, at, GREY);
    guide_dots(at, prey, BLUE);
    guide_ring(prey, RADIUS, WHITE, .fill = WHITE);
    guide_label(vec2(prey.x, prey.y + 11), "prey", WHITE);
    if (state.touching) guide_ring(prey, 3 * RADIUS, RED);
    guide_ring(at, RADIUS, RED, .fill = RED);
    guide_arrow(at, velocity, CYAN);
    guide_arrow(vec2_add(at, velocity), tug, ORANGE, "pull");
    guide_arrow(at, sum, YELLOW);
    guide_label(vec2_add(at, vec2_scale(sum, 0.6f)), "aim", YELLOW);

    guide_caption("Homing", "Arrows run from the red hunter");
    readout("speed", vec2_length(state.velocity), CYAN);
    readout("bend", bend, YELLOW);
    readout("caught", state.caught, WHITE, .decimals = 0);
    guide_note("prey_x", prey.x);
    guide_note("prey_y", prey.y);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.prey, WHITE);
    guide_tip_handle(state.position, &state.velocity, SHOWN, CYAN);
}

static void tic(void) {
    flee();
    hunt();
    count_catches();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("gap", vec2_distance(state.position, state.prey));
    drag();
}

CART(state, .title = "Homing", .tic = tic);
