// Fractions and structs: a float keeps what an int drops, and a struct
// keeps things together that belong together.
#include "cart.h"
#include "cart/colors.h"

static struct {
    int whole_x;
    Vec2 ball; // a struct of two floats, x and y
} state = {.whole_x = 20, .ball = {20, 90}};

// The point half way between two others.
static Vec2 middle(Vec2 a, Vec2 b) {
    Vec2 result = {(a.x + b.x) / 2, (a.y + b.y) / 2};
    return result;
}

static void tic(void) {
    float speed = tweak("speed", 0.5f, 0, 3);
    bool is_going = btn(RIGHT) && state.ball.x < 220;
    if (is_going) state.whole_x += speed;
    if (is_going) state.ball.x += speed;

    Vec2 whole = {state.whole_x, 46};
    Vec2 between = middle(whole, state.ball);
    cls(NAVY);
    guide_axes((Vec2){0, 0}, 1, SLATE);
    guide_dots(whole, state.ball, SILVER);
    guide_ring(whole, 9, ORANGE, .fill = ORANGE);
    guide_label((Vec2){whole.x, whole.y - 16}, "int", ORANGE);
    guide_ring(state.ball, 9, CYAN, .fill = CYAN);
    guide_label((Vec2){state.ball.x, state.ball.y + 16}, "float", CYAN);
    guide_point(between, WHITE);
    guide_label((Vec2){between.x + 18, between.y - 5}, "middle", WHITE);

    guide_caption("Fractions", "Right go");
    readout("whole", state.whole_x, ORANGE, .decimals = 0);
    readout("exact", state.ball.x, CYAN);
    watch("middle_x", between.x);
    watch("middle_y", between.y);
}

CART(state, .title = "Fractions and structs", .tic = tic);
