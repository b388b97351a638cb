// Sine: go round a circle by some angle, and where are you? The sine says
// how far to the right of its centre, and the cosine how far up.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {62, 74};
static const float WAVE_LEFT = 132; // where the waves begin
static const float WAVE_SCALE = 16; // pixels for one radian, and for 1.0

static struct {
    float angle;  // radians, clockwise from up
    float radius; // pixels
    Vec2 point;   // from the centre to the dot
} state = {.angle = 0.6f};

static Vec2 on_circle(float radius, float angle) {
    float right = radius * sin(angle);
    float up = radius * cos(angle);
    // On the screen, y grows down.
    return vec2(right, -up);
}

static void update(void) {
    float turn = tweak("turn", 0.03f, 0, 1); // radians a frame
    if (btn(LEFT)) state.angle -= turn;
    if (btn(RIGHT)) state.angle += turn;
    if (state.angle < 0) state.angle += 2 * PI;
    if (state.angle >= 2 * PI) state.angle -= 2 * PI;

    state.radius = tweak("radius", 36, 10, 40);
    state.point = on_circle(state.radius, state.angle);
}

// A place on a graph: the angle goes to the right, and the value goes up.
static Vec2 on_graph(float zero_y, float angle, float value) {
    return vec2(WAVE_LEFT + angle * WAVE_SCALE, zero_y - value * WAVE_SCALE);
}

static void draw_waves(void) {
    const float sine_y = 48, cosine_y = 100;
    guide_dots(on_graph(sine_y, 0, 0), on_graph(sine_y, 6.4f, 0), GREY);
    guide_dots(on_graph(cosine_y, 0, 0), on_graph(cosine_y, 6.4f, 0), GREY);
    for (float a = 0; a < 2 * PI; a += 1 / WAVE_SCALE) {
        Vec2 s = on_graph(sine_y, a, sin(a));
        Vec2 c = on_graph(cosine_y, a, cos(a));
        pix(s.x, s.y, a <= state.angle ? RED : SLATE);
        pix(c.x, c.y, a <= state.angle ? GREEN : SLATE);
    }
    Vec2 sine = vec2(0, -WAVE_SCALE * sin(state.angle));
    Vec2 cosine = vec2(0, -WAVE_SCALE * cos(state.angle));
    guide_arrow(on_graph(sine_y, state.angle, 0), sine, RED);
    guide_arrow(on_graph(cosine_y, state.angle, 0), cosine, GREEN);
    guide_label(on_graph(sine_y, 4.71f, 0.6f), "sine", RED);
    guide_label(on_graph(cosine_y, 3.14f, 0.6f), "cosine", GREEN);
}

static void draw(void) {
    Vec2 dot = vec2_add(CENTRE, state.point);
    Vec2 corner = vec2(CENTRE.x, dot.y);

    cls(BLACK);
    guide_dial(CENTRE, state.radius, GREY);
    guide_arc(CENTRE, state.radius, 0, state.angle, BLUE, .fill = NAVY);
    line(CENTRE.x, CENTRE.y, dot.x, dot.y, YELLOW);
    guide_arrow(CENTRE, vec2(0, state.point.y), GREEN);
    guide_arrow(corner, vec2(state.point.x, 0), RED);
    circb(dot.x, dot.y, 2, YELLOW);
    draw_waves();

    guide_caption("Sine", "Left/Right go round");
    readout("angle", state.angle, BLUE);
    readout("sine", sin(state.angle), RED);
    readout("cosine", cos(state.angle), GREEN);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("x", state.point.x);
    watch("y", state.point.y);
}

CART(state, .title = "Sine", .tic = tic);
