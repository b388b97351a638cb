// Normalize: two keys at once make a longer step than one key does.
// Divide a vector by its own length, and only its direction is left.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68};
static const int RACE_FRAMES = 40;

static struct {
    Vec2 keys;      // each part is -1, 0 or 1
    Vec2 raw, fair; // from the centre to each runner
    int frames;     // of this race, so far
} state = {.keys = {1, -1}};

static void start_race(void) {
    state.keys = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    state.raw = vec2(0, 0);
    state.fair = vec2(0, 0);
    state.frames = 0;
}

static void update(void) {
    float speed = tweak("speed", 1, 0, 1.4f); // pixels a frame
    if (btnp(LEFT) || btnp(RIGHT) || btnp(UP) || btnp(DOWN)) start_race();
    if (state.frames == RACE_FRAMES) return;
    state.frames++;

    state.raw = vec2_add(state.raw, vec2_scale(state.keys, speed));

    Vec2 direction = vec2_normalize(state.keys);
    state.fair = vec2_add(state.fair, vec2_scale(direction, speed));
}

static void draw(void) {
    Vec2 raw = vec2_add(CENTRE, state.raw);
    Vec2 fair = vec2_add(CENTRE, state.fair);
    Vec2 corner = vec2(raw.x, CENTRE.y);
    Vec2 unit = vec2_normalize(state.keys);

    cls(BLACK);
    guide_grid(NAVY);
    rectb(CENTRE.x - 40, CENTRE.y - 40, 81, 81, PLUM);
    circb(CENTRE.x, CENTRE.y, 40, FOREST);
    guide_dots(CENTRE, corner, SILVER);
    guide_dots(corner, raw, SILVER);
    guide_keep_clear(raw, 5);
    guide_arrow(CENTRE, state.raw, RED, "raw");
    guide_arrow(CENTRE, state.fair, GREEN, "fair");
    circb(raw.x, raw.y, 5, RED);
    circb(fair.x, fair.y, 3, GREEN);
    circ(CENTRE.x, CENTRE.y, 1, WHITE);

    guide_caption("Normalize", "Arrows start a race");
    readout("raw", vec2_length(state.raw), RED, .decimals = 1);
    readout("fair", vec2_length(state.fair), GREEN, .decimals = 1);
    guide_note("length", vec2_length(state.keys));
    guide_note("unit_x", unit.x);
    guide_note("unit_y", unit.y);
}

static void tic(void) {
    update();
    draw();
    watch("keys_x", state.keys.x);
    watch("keys_y", state.keys.y);
    watch("fair_x", state.fair.x);
    watch("fair_y", state.fair.y);
    watch("frames", state.frames);
}

CART(state, .title = "Normalize", .tic = tic);
