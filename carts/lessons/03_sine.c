// Sine: go round a circle by some angle, and where are you? The sine says
// how far to the right of its centre, and the cosine how far up.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {68, 68};
static const float ZOOM = 1.3f;     // the circle is drawn this much larger
static const float WAVE_LEFT = 140; // where the waves begin
static const float WAVE_STEP = 15;  // pixels for one radian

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
    return vec2(WAVE_LEFT + angle * WAVE_STEP, zero_y - value * 24);
}

static void draw_waves(void) {
    const float sine_y = 36, cosine_y = 100;
    Vec2 sines[64], cosines[64];
    for (int i = 0; i < 64; i++) {
        float a = i * 2 * PI / 63;
        sines[i] = on_graph(sine_y, a, sin(a));
        cosines[i] = on_graph(cosine_y, a, cos(a));
    }
    guide_dots(on_graph(sine_y, 0, 0), on_graph(sine_y, 6.4f, 0), GREY);
    guide_dots(on_graph(cosine_y, 0, 0), on_graph(cosine_y, 6.4f, 0), GREY);
    guide_path(sines, 64, RED);
    guide_path(cosines, 64, GREEN);
    Vec2 on_sine = on_graph(sine_y, state.angle, 0);
    Vec2 on_cosine = on_graph(cosine_y, state.angle, 0);
    guide_dots(on_sine, on_cosine, BLUE);
    guide_arrow(on_sine, vec2(0, -24 * sin(state.angle)), RED);
    guide_arrow(on_cosine, vec2(0, -24 * cos(state.angle)), GREEN);
    guide_label(on_graph(sine_y, 4.71f, 0.5f), "sine", RED);
    guide_label(on_graph(cosine_y, 3.14f, 0.5f), "cosine", GREEN);
}

static void draw(void) {
    Vec2 dot = vec2_add(CENTRE, vec2_scale(state.point, ZOOM));
    Vec2 corner = vec2(CENTRE.x, dot.y);

    cls(BLACK);
    guide_dial(CENTRE, state.radius * ZOOM, GREY);
    guide_arc(CENTRE, state.radius * ZOOM, 0, state.angle, BLUE, NAVY);
    guide_right_angle(corner, CENTRE, dot, SILVER);
    guide_line(CENTRE, dot, YELLOW);
    guide_line(CENTRE, corner, GREEN, "up");
    guide_line(corner, dot, RED, "right");
    draw_waves();

    guide_caption("Sine", "Left/Right go round");
    readout("angle", state.angle, BLUE);
    readout("sine", sin(state.angle), RED);
    readout("cosine", cos(state.angle), GREEN);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(CENTRE, state.radius * ZOOM, &state.angle, YELLOW);
    Vec2 slider = on_graph(CENTRE.y, state.angle, 0);
    if (guide_handle(&slider, BLUE)) {
        float angle = (slider.x - WAVE_LEFT) / WAVE_STEP;
        if (angle >= 0 && angle < 2 * PI) state.angle = angle;
    }
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
    watch("x", state.point.x);
    watch("y", state.point.y);
    drag();
}

CART(state, .title = "Sine", .tic = tic);
