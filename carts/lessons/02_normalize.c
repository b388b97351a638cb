// Normalize: two keys at once make a longer step than one key does.
// Divide a vector by its own length, and only its direction is left.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68};
static const int RACE_FRAMES = 40;
static const float ZOOM = 1.5f; // the race is drawn this much larger

static struct {
    Vec2 keys;      // from the keys, each part is -1, 0 or 1
    Vec2 raw, fair; // from the centre to each runner
    int frames;     // of this race, so far
} state = {.keys = {1, -1}};

static void start_race(Vec2 keys) {
    state.keys = keys;
    state.raw = vec2(0, 0);
    state.fair = vec2(0, 0);
    state.frames = 0;
}

static void run_one_frame(void) {
    float speed = tweak("speed", 1, 0, 1.4f); // pixels a frame
    if (state.frames == RACE_FRAMES) return;
    state.frames++;

    state.raw = vec2_add(state.raw, vec2_scale(state.keys, speed));

    Vec2 direction = vec2_normalize(state.keys);
    state.fair = vec2_add(state.fair, vec2_scale(direction, speed));
}

static void update(void) {
    Vec2 keys = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    if (btnp(LEFT) || btnp(RIGHT) || btnp(UP) || btnp(DOWN)) start_race(keys);
    run_one_frame();
}

static void draw(void) {
    Vec2 raw = vec2_scale(state.raw, ZOOM);
    Vec2 fair = vec2_scale(state.fair, ZOOM);
    Vec2 end = vec2_add(CENTRE, raw);
    Vec2 corner = vec2(end.x, CENTRE.y);
    Vec2 unit = vec2_normalize(state.keys);
    Vec2 square[4] = {{60, 8}, {180, 8}, {180, 128}, {60, 128}};

    cls(BLACK);
    guide_grid(NAVY);
    guide_polygon(square, 4, GREY);
    guide_circle(CENTRE, 40 * ZOOM, GREEN);
    guide_dots(CENTRE, corner, SILVER);
    guide_dots(corner, end, SILVER);
    guide_right_angle(corner, CENTRE, end, SILVER);
    guide_arrow(CENTRE, raw, RED, "raw");
    guide_arrow(CENTRE, fair, GREEN, "fair");
    guide_point(CENTRE, WHITE);

    guide_caption("Normalize", "Arrows start a race");
    readout("raw", vec2_length(state.raw), RED, .decimals = 1);
    readout("fair", vec2_length(state.fair), GREEN, .decimals = 1);
    guide_note("length", vec2_length(state.keys));
    guide_note("unit_x", unit.x);
    guide_note("unit_y", unit.y);
}

// Dragging the handle shows how a race with any step would end.
static void drag(void) {
    Vec2 keys = state.keys;
    if (guide_tip_handle(CENTRE, &keys, 40 * ZOOM, RED)) {
        start_race(keys);
        while (state.frames < RACE_FRAMES) run_one_frame();
    }
}

static void tic(void) {
    update();
    draw();
    watch("keys_x", state.keys.x);
    watch("keys_y", state.keys.y);
    watch("fair_x", state.fair.x);
    watch("fair_y", state.fair.y);
    watch("frames", state.frames);
    drag();
}

CART(state, .title = "Normalize", .tic = tic);
