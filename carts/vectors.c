// Fun with vectors: five small ideas in one scene, each on its own key.
// It steers itself until you take over. The lessons take them one by one.
#include "cart.h"

enum { ROTATION, ATAN2, AIM, FOLLOWER, MOVE, DEMOS };
enum { CAR = 32, GREY = 3, BAR_Y = 127, BUTTON_WIDTH = 48 };
static const char *const NAMES[DEMOS] = {"rotation", "atan2", "aim",
                                         "follower", "move"};
static const int COLORS[DEMOS] = {14, 13, 6, 11, 9};
static const Vec2 SCREEN = {240, 136};
static const float RADIUS = 35;   // of the dial, in pixels
static const float CRUISE = 0.3f; // share of full lock, steering itself

static struct {
    bool off[DEMOS];
    int chosen; // the button that a pad would press, counted from 1
    bool steered, dragged; // the player has taken the wheel; the target
    Vec2 position, target;
    float angle, follower, orbit; // radians, clockwise from up
    GuideTrail trail;
} state = {.position = {120, 68}, .follower = 5.4f, .orbit = 2.3f};

static void switch_demos(void) {
    Mouse now = mouse();
    int step = btnp(DOWN) - btnp(UP);
    state.chosen = (state.chosen + step + DEMOS + 1) % (DEMOS + 1);
    for (int i = 0; i < DEMOS; i++) {
        bool pointed = now.y >= BAR_Y && now.y < SCREEN.y && now.x >= 0 &&
                       now.x / BUTTON_WIDTH == i;
        bool pressed = state.chosen == i + 1 && btnp(BTN_A);
        if (keyp(KEY_1 + i) || pressed || (pointed && now.clicked)) {
            state.off[i] = !state.off[i];
        }
    }
}

static void move_target(void) {
    Mouse now = mouse();
    if (now.left && now.x >= 0 && now.x < SCREEN.x && now.y >= 0 &&
        now.y < BAR_Y) {
        state.target = vec2(now.x, now.y);
        state.dragged = true;
    }
    if (state.dragged) return;
    state.orbit = angle_add(state.orbit, -0.006f);
    Vec2 spoke = vec2_from_angle(1, state.orbit);
    state.target = vec2(146 + 80 * spoke.x, 72 + 44 * spoke.y);
}

static void update(void) {
    float turn = tweak("turn", 0.05f, 0, 1);     // radians a frame
    float follow = tweak("follow", 0.01f, 0, 1); // radians a frame
    float speed = tweak("speed", 0.2f, 0, 10);   // pixels a frame

    if (btn(LEFT) || btn(RIGHT)) state.steered = true;
    float wheel = state.steered ? btn(RIGHT) - btn(LEFT) : CRUISE;
    if (!state.off[ROTATION])
        state.angle = angle_add(state.angle, turn * wheel);
    if (!state.off[FOLLOWER]) {
        int way = angle_dir(state.follower, state.angle);
        state.follower = angle_add(state.follower, follow * way);
    }
    if (!state.off[MOVE]) {
        Vec2 step = vec2_from_angle(speed, state.angle);
        state.position = vec2_wrap(vec2_add(state.position, step), SCREEN);
    }
}

// An arrow loses its label where a longer arrow's would cover it.
static bool is_clear(float angle, int other, float others_angle) {
    return state.off[other] || fabsf(angle_diff(angle, others_angle)) > 0.4f;
}

static void draw_target(Vec2 centre) {
    Vec2 at = state.target;
    Vec2 aim = vec2_from_angle(RADIUS - 7, angle_to(centre, at));
    guide_dots(centre, at, COLORS[AIM]);
    circ(at.x, at.y, 5, COLORS[AIM]);
    circ(at.x, at.y, 3, 15);
    circ(at.x, at.y, 1, COLORS[AIM]);
    guide_label(vec2(at.x, at.y - 10), "target", COLORS[AIM]);
    bool has_room = is_clear(vec2_angle(aim), ROTATION, state.angle);
    guide_arrow(centre, aim, COLORS[AIM], has_room ? "aim" : NULL);
}

// The x and y of the heading, from which atan2 finds the angle again.
static void draw_parts(Vec2 centre, Vec2 heading) {
    Vec2 corner = vec2(centre.x + heading.x, centre.y);
    guide_dots(centre, corner, COLORS[ATAN2]);
    guide_dots(corner, vec2_add(centre, heading), COLORS[ATAN2]);
    Vec2 x_at =
        vec2(centre.x + heading.x / 2, centre.y - copysignf(4, heading.y));
    Vec2 y_at =
        vec2(corner.x + copysignf(4, heading.x), centre.y + heading.y / 2);
    if (fabsf(heading.x) > 10) guide_label(x_at, "x", COLORS[ATAN2]);
    if (fabsf(heading.y) > 10) guide_label(y_at, "y", COLORS[ATAN2]);
}

static void draw_scene(Vec2 centre, Vec2 heading) {
    Vec2 follower = vec2_from_angle(RADIUS - 14, state.follower);
    cls(0);
    guide_grid(2);
    if (!state.off[ROTATION]) {
        guide_arc(centre, RADIUS, 0, state.angle, 8, .fill = 2);
        guide_dial(centre, RADIUS, 7);
    }
    if (!state.off[MOVE]) guide_trail(&state.trail, centre, COLORS[MOVE]);
    if (!state.off[ATAN2]) draw_parts(centre, heading);
    if (!state.off[AIM]) draw_target(centre);
    bool has_room =
        is_clear(state.follower, ROTATION, state.angle) &&
        is_clear(state.follower, AIM, angle_to(centre, state.target));
    const char *label = has_room ? "follower" : NULL;
    if (!state.off[FOLLOWER])
        guide_arrow(centre, follower, COLORS[FOLLOWER], label);
    if (!state.off[ROTATION])
        guide_arrow(centre, heading, COLORS[ROTATION], "heading");
    spr_turned(CAR, centre.x, centre.y, state.angle, .colorkey = 0, .w = 2,
               .h = 2);
}

static int color_of(int demo) {
    return state.off[demo] ? GREY : COLORS[demo];
}

static void draw_buttons(void) {
    rect(0, BAR_Y - 1, SCREEN.x, SCREEN.y, 0);
    for (int i = 0; i < DEMOS; i++) {
        int x = i * BUTTON_WIDTH, color = color_of(i);
        rect(x + 1, BAR_Y, BUTTON_WIDTH - 2, 8, state.off[i] ? 1 : color);
        print(format("%d %s", i + 1, NAMES[i]), x + 5, BAR_Y + 1,
              .color = state.off[i] ? 10 : 0, .small = true);
        if (state.chosen == i + 1) rectb(x, BAR_Y - 1, BUTTON_WIDTH, 10, 15);
    }
    guide_keys("Left/Right steer", 2, BAR_Y - 37);
    guide_keys("Click place target", 2, BAR_Y - 28);
    guide_keys("1-5 switch demos", 2, BAR_Y - 19);
    guide_keys("Down choose, Z switch", 2, BAR_Y - 10);
}

static void tic(void) {
    switch_demos();
    move_target();
    update();

    Vec2 heading = vec2_rotate(vec2(0, -RADIUS), state.angle);
    float aim = angle_to(state.position, state.target);
    draw_scene(state.position, heading);
    draw_buttons();
    guide_caption("Fun with vectors", "");
    readout("angle", state.angle, color_of(ROTATION));
    readout("atan2", vec2_angle(heading), color_of(ATAN2));
    readout("aim", aim, color_of(AIM));
    readout("follower", state.follower, color_of(FOLLOWER));
    readout("x", state.position.x, color_of(MOVE), .decimals = 1);
    readout("y", state.position.y, color_of(MOVE), .decimals = 1);

    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("aim", aim);
    watch("follower", state.follower);
    watch("steered", state.steered);
}

CART(state, .title = "Fun with vectors", .tic = tic, .assets = "car");
