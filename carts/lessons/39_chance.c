// Chance: random directions that are fair, and noise that wanders.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"

enum { SPARKS = 200, POSTS = 9, POINTS = 81 };
static const Vec2 BOX = {62, 46}, FOUNTAIN = {174, 46};

static struct {
    int seed;          // the same seed gives the same random numbers
    float aim, spread; // of the fountain, in radians
} state = {.spread = PI};

// A direction of length 1, up to `spread` to either side of `aim`.
static Vec2 spark_way(float roll, float aim, float spread) {
    float angle = aim + lerp(-spread, spread, roll);
    return vec2_from_angle(1, angle);
}

static void update(void) {
    if (btnp(BTN_A)) state.seed++;
    state.aim = angle_add(state.aim, 0.04f * (btn(RIGHT) - btn(LEFT)));
    state.spread += 0.04f * (btn(UP) - btn(DOWN));
    state.spread = clamp(state.spread, 0, PI);
    random_seed(state.seed);
}

static void draw_sparks(void) {
    for (int i = 0; i < SPARKS; i++) {
        float x = random_float(-1, 1);
        float y = random_float(-1, 1);
        Vec2 boxed = vec2_add(BOX, vec2_scale(vec2(x, y), 34));
        pix(boxed.x, boxed.y, ORANGE);

        Vec2 way = spark_way(random_float(0, 1), state.aim, state.spread);
        float far = random_float(12, 38);
        Vec2 fair = vec2_add(FOUNTAIN, vec2_scale(way, far));
        pix(fair.x, fair.y, CYAN);
    }
}

static void draw_noise(void) {
    float posts[POSTS + 1]; // a row of numbers: posts[0], posts[1] ...
    for (int i = 0; i <= POSTS; i++) posts[i] = random_float(97, 123);
    Vec2 jumpy[POINTS], smooth[POINTS];
    for (int i = 0; i < POINTS; i++) {
        jumpy[i] = vec2(15 + i * 1.2f, random_float(97, 123));
        int post = i / 10;
        float t = ease_in_out(i % 10 / 10.0f);
        float height = lerp(posts[post], posts[post + 1], t);
        smooth[i] = vec2(126 + i * 1.2f, height);
        if (i % 10 == 0) guide_point(smooth[i], GREEN);
    }
    guide_path(jumpy, POINTS, RED);
    guide_path(smooth, POINTS, GREEN);
}

static void draw(void) {
    cls(BLACK);
    draw_sparks();
    draw_noise();
    guide_circle(BOX, 34, SILVER);
    guide_label(vec2(BOX.x, 88), "random x and y", ORANGE);
    guide_label(vec2(FOUNTAIN.x, 88), "random angle", CYAN);
    guide_label(vec2(BOX.x, 130), "a roll for each point", RED);
    guide_label(vec2(FOUNTAIN.x, 130), "value noise", GREEN);
    guide_arc(FOUNTAIN, 39, state.aim - state.spread, 2 * state.spread, BLUE);
    guide_arrow(FOUNTAIN, vec2_from_angle(39, state.aim), WHITE);
    guide_caption("Chance", "Arrows aim and spread, Z new seed");
    readout("seed", state.seed, WHITE, .decimals = 0);
}

// What the reader can drag.
static void drag(void) {
    guide_angle_handle(FOUNTAIN, 39, &state.aim, WHITE);
    float edge = state.aim + state.spread;
    if (guide_angle_handle(FOUNTAIN, 30, &edge, BLUE)) {
        state.spread = fabsf(angle_diff(state.aim, edge));
    }
}

static void tic(void) {
    update();
    draw();
    Vec2 sample = spark_way(0.2f, state.aim, state.spread);
    watch("aim", state.aim);
    watch("spread", state.spread);
    watch("sample_x", sample.x);
    watch("sample_y", sample.y);
    drag();
}

CART(state, .title = "Chance", .tic = tic);
