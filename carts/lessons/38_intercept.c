// Leading a target: aim at where it will be when the shot gets there.
// Each guess at that place gives a flight time, and so a better guess.
#include "cart.h"
#include "cart/colors.h"

static struct {
    Vec2 gun, duck, velocity; // the velocity is the duck's
    Vec2 aim, shot, shot_velocity;
    int guesses, hits;
} state = {.gun = {120, 116}, .duck = {10, 40}, .velocity = {0.9f, 0}};

// Where the duck is by the time that a shot has flown to the old guess.
static Vec2 better(Vec2 guess, Vec2 gun, Vec2 duck, Vec2 v, float speed) {
    float frames = vec2_distance(gun, guess) / speed;
    return vec2_add(duck, vec2_scale(v, frames));
}

static Vec2 guess_after(int count, float speed) {
    Vec2 guess = state.duck;
    for (int i = 0; i < count; i++)
        guess = better(guess, state.gun, state.duck, state.velocity, speed);
    return guess;
}

static void update(float speed) {
    if (btnp(UP) && state.guesses < 8) state.guesses++;
    if (btnp(DOWN) && state.guesses > 0) state.guesses--;
    state.duck = vec2_add(state.duck, state.velocity);
    state.duck = vec2_wrap(state.duck, vec2(240, 136));
    state.shot = vec2_add(state.shot, state.shot_velocity);
    bool is_flying = vec2_length(state.shot_velocity) > 0;
    if (is_flying && vec2_distance(state.shot, state.duck) < 4) {
        state.hits++;
        state.shot_velocity = vec2(0, 0);
    }

    state.aim = guess_after(state.guesses, speed);
    if (btnp(BTN_A)) {
        Vec2 way = vec2_normalize(vec2_sub(state.aim, state.gun));
        state.shot = state.gun;
        state.shot_velocity = vec2_scale(way, speed);
    }
}

static void draw(float speed) {
    Vec2 next = guess_after(state.guesses + 1, speed);
    Vec2 duck = state.duck;
    cls(BLACK);
    guide_grid(NAVY);
    guide_ring(state.gun, 9, BLUE, .fill = NAVY);
    guide_label(vec2(state.gun.x, state.gun.y + 14), "gun", BLUE);
    guide_dots(duck, next, CYAN);
    guide_arrow(duck, vec2_scale(state.velocity, 25), CYAN);
    guide_dots(state.gun, next, GREEN);
    guide_ring(next, 6, GREEN);
    guide_label(vec2(next.x, next.y - 13), "by then", GREEN);
    guide_ring(duck, 4, YELLOW, .fill = YELLOW);
    guide_label(vec2(duck.x, duck.y - 13), "duck", YELLOW);
    guide_line(state.gun, state.aim, ORANGE, "aim");
    for (int i = 1; i <= state.guesses; i++)
        guide_point(guess_after(i, speed), ORANGE);
    if (vec2_length(state.shot_velocity) > 0)
        guide_ring(state.shot, 2, WHITE, .fill = WHITE);

    guide_caption("Leading", "Up/Down guesses, Z fire");
    readout("guesses", state.guesses, ORANGE, .decimals = 0);
    readout("error", vec2_distance(state.aim, next), GREEN, .decimals = 1);
    readout("hits", state.hits, WHITE, .decimals = 0);
    guide_note("far", vec2_distance(state.gun, state.aim));
    guide_note("duck_speed", vec2_length(state.velocity));
    guide_note("duck_x", state.duck.x);
    guide_note("duck_y", state.duck.y);
    guide_note("next_x", next.x);
    guide_note("next_y", next.y);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.gun, BLUE);
    guide_tip_handle(state.duck, &state.velocity, 25, CYAN);
}

static void tic(void) {
    float speed = tweak("speed", 2, 0.5f, 6); // of a shot, in pixels a frame
    update(speed);
    draw(speed);
    watch("aim_x", state.aim.x);
    watch("aim_y", state.aim.y);
    drag();
}

CART(state, .title = "Leading a target", .tic = tic);
