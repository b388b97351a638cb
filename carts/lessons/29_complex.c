// Complex: keep a turn as its cosine and sine, not as an angle. It then
// turns any point, or adds to another turn, with only four products.
#include "cart.h"
#include "cart/colors.h"

enum { POINTS = 8, RADIUS = 56 }; // a count, pixels
static const Vec2 DIAL = {76, 68}, SHIP = {196, 68};

// A ship that faces right. The last point repeats the first.
static const Vec2 HULL[POINTS + 1] = {{36, 0},    {8, 9},   {-20, 26},
                                      {-14, 8},   {-24, 0}, {-14, -8},
                                      {-20, -26}, {8, -9},  {36, 0}};

static struct {
    Complex turn;  // how far the ship has turned
    Complex twice; // that turn, done two times
} state = {.turn = {.re = 1, .im = 0}};

static void update(void) {
    Complex clockwise = complex_from_angle(tweak("step", 0.02f, 0, 0.2f));
    Complex back = complex_conjugate(clockwise);
    if (btn(RIGHT)) state.turn = complex_mul(state.turn, clockwise);
    if (btn(LEFT)) state.turn = complex_mul(state.turn, back);
    state.turn = complex_normalize(state.turn);
    state.twice = complex_mul(state.turn, state.turn);
}

static void draw_dial(void) {
    Vec2 arrow = vec2(RADIUS * state.turn.re, RADIUS * state.turn.im);
    Vec2 down = vec2_right(arrow);
    Vec2 twice = vec2(RADIUS * state.twice.re, RADIUS * state.twice.im);
    Vec2 foot = vec2(DIAL.x + arrow.x, DIAL.y);

    guide_axes(DIAL, 0, NAVY);
    guide_circle(DIAL, RADIUS, GREY);
    guide_arc(DIAL, 14, PI / 2, complex_angle(state.turn), WHITE, NAVY);
    guide_arrow(DIAL, down, ORANGE, "down");
    guide_arrow(DIAL, twice, BLUE, "twice");
    guide_right_angle(foot, DIAL, vec2_add(DIAL, arrow), SILVER);
    guide_line(DIAL, foot, RED, "re");
    guide_line(foot, vec2_add(DIAL, arrow), GREEN, "im");
    guide_arrow(DIAL, arrow, YELLOW, "turn");
}

static void draw_ship(void) {
    Vec2 outline[POINTS + 1];
    for (int i = 0; i <= POINTS; i++) {
        outline[i] = vec2_add(SHIP, complex_rotate(state.turn, HULL[i]));
    }
    guide_path(outline, POINTS + 1, CYAN);
    Vec2 lamp = vec2_add(SHIP, complex_rotate(state.turn, vec2(-20, 26)));
    guide_ring(lamp, 2.5f, WHITE, .fill = WHITE);
}

static void draw(void) {
    cls(BLACK);
    draw_dial();
    draw_ship();
    guide_caption("Complex", "Left/Right turn");
    readout("re", state.turn.re, RED);
    readout("im", state.turn.im, GREEN);
    readout("angle", complex_angle(state.turn), WHITE);
}

// What the reader can drag.
static void drag(void) {
    Vec2 tip = vec2(state.turn.re, state.turn.im);
    if (guide_tip_handle(DIAL, &tip, RADIUS, YELLOW)) {
        state.turn = complex_normalize((Complex){tip.x, tip.y});
    }
}

static void tic(void) {
    update();
    draw();
    watch("re", state.turn.re);
    watch("im", state.turn.im);
    watch("twice_re", state.twice.re);
    watch("twice_im", state.twice.im);
    drag();
}

CART(state, .title = "Complex", .tic = tic);
