// Complex: keep a turn as its cosine and sine, not as an angle. It then
// turns any point, or adds to another turn, with only four products.
#include "cart.h"
#include "cart/colors.h"

enum { POINTS = 8, RADIUS = 40 }; // a count, pixels
static const Vec2 DIAL = {76, 74}, SHIP = {190, 74};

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

    guide_circle(DIAL, RADIUS, GREY);
    line(DIAL.x - RADIUS, DIAL.y, DIAL.x + RADIUS, DIAL.y, NAVY);
    line(DIAL.x, DIAL.y - RADIUS, DIAL.x, DIAL.y + RADIUS, NAVY);
    guide_arc(DIAL, 10, PI / 2, complex_angle(state.turn), WHITE);
    guide_arrow(DIAL, down, ORANGE);
    guide_arrow(DIAL, twice, BLUE, "twice");
    line(DIAL.x, DIAL.y, foot.x, foot.y, RED);
    line(foot.x, foot.y, foot.x, foot.y + arrow.y, GREEN);
    guide_arrow(DIAL, arrow, YELLOW, "turn");
}

static void draw_ship(void) {
    for (int i = 0; i < POINTS; i++) {
        Vec2 a = vec2_add(SHIP, complex_rotate(state.turn, HULL[i]));
        Vec2 b = vec2_add(SHIP, complex_rotate(state.turn, HULL[i + 1]));
        line(a.x, a.y, b.x, b.y, CYAN);
    }
    Vec2 lamp = vec2_add(SHIP, complex_rotate(state.turn, vec2(-20, 26)));
    circ(lamp.x, lamp.y, 2, WHITE);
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

static void tic(void) {
    update();
    draw();
    watch("re", state.turn.re);
    watch("im", state.turn.im);
    watch("twice_re", state.twice.re);
    watch("twice_im", state.twice.im);
}

CART(state, .title = "Complex", .tic = tic);
