// Fun with vectors: five small ideas that move a car, added one at a time.
// It steers itself until you take over. The lessons explain each of them.
#include "cart.h"
#include "cart/colors.h"

enum { ROTATION, ATAN2, AIM, FOLLOWER, MOVE, IDEAS };
enum { CAR_SPRITE = 32, BAR_Y = 127, BUTTON_WIDTH = 48 };
enum { FRAMES_PER_IDEA = 210 };
static const Vec2 SCREEN = {240, 136};
static const float RADIUS = 35;   // the heading's length, in pixels
static const float ZOOM = 1.5f;   // arrows are drawn this much longer
static const float CRUISE = 0.3f; // share of a full turn of the wheel

static const struct {
    const char *name;
    int color;
    const char *keys, *sentence;
} IDEA[IDEAS] = {
    {"rotation", YELLOW, "Left/Right steer",
     "An angle says which way the car faces."},
    {"atan2", CYAN, "Left/Right steer",
     "Two distances give that angle back."},
    {"aim", RED, "Click move target", "The aim always points at the target."},
    {"follower", GREEN, "Left/Right steer",
     "The follower slowly chases the heading."},
    {"move", ORANGE, "1-5 ideas off and on",
     "Many tiny steps add up to a drive."},
};

static struct {
    Vec2 position, target;
    float angle, follower, orbit; // radians, clockwise from up
    GuideTrail trail;
    bool steered, dragged; // the player has taken the wheel; the target

    int newest; // the last idea that has appeared
    int topic;  // the idea that the sentence is about
    int waited; // frames since the topic changed
    int chosen; // the button that a pad would press, counted from 1
    bool off[IDEAS];
} state = {.position = {120, 68}, .follower = 5.4f, .orbit = 2.3f};

// ---- Update

static void introduce(int idea) {
    if (idea > state.newest) state.newest = idea;
    state.topic = idea;
    state.waited = 0;
}

static void add_ideas(void) {
    if (state.newest == MOVE) return;
    state.waited++;
    if (state.waited > FRAMES_PER_IDEA) introduce(state.newest + 1);
}

static void switch_ideas(void) {
    Mouse now = mouse();
    int step = btnp(DOWN) - btnp(UP);
    state.chosen = (state.chosen + step + IDEAS + 1) % (IDEAS + 1);
    if (step != 0 && state.chosen > 0) introduce(state.chosen - 1);
    for (int i = 0; i < IDEAS; i++) {
        bool pointed = now.y >= BAR_Y && now.y < SCREEN.y && now.x >= 0 &&
                       now.x / BUTTON_WIDTH == i;
        bool pressed = state.chosen == i + 1 && btnp(BTN_A);
        if (keyp(KEY_1 + i) || pressed || (pointed && now.clicked)) {
            state.off[i] = !state.off[i];
            introduce(i);
        }
    }
}

static void move_target(bool is_turning) {
    Mouse now = mouse();
    if (now.left && !is_turning && now.x >= 0 && now.x < SCREEN.x &&
        now.y >= 0 && now.y < BAR_Y) {
        state.target = vec2(now.x, now.y);
        state.dragged = true;
        if (state.newest < AIM) introduce(AIM);
    }
    if (state.dragged) return;
    state.orbit = angle_add(state.orbit, -0.006f);
    Vec2 spoke = vec2_from_angle(1, state.orbit);
    state.target = vec2(146 + 80 * spoke.x, 72 + 44 * spoke.y);
}

// How much the keys change the angle in one frame.
static float steering(bool left, bool right, float turn) {
    float change = 0;
    if (left) change -= turn;
    if (right) change += turn;
    return change;
}

static void drive(void) {
    float turn = tweak("turn", 0.05f, 0, 1);     // radians a frame
    float follow = tweak("follow", 0.01f, 0, 1); // radians a frame
    float speed = tweak("speed", 0.2f, 0, 10);   // pixels a frame

    if (btn(LEFT) || btn(RIGHT)) state.steered = true;
    float change = turn * CRUISE;
    if (state.steered) change = steering(btn(LEFT), btn(RIGHT), turn);
    if (!state.off[ROTATION]) state.angle = angle_add(state.angle, change);

    if (!state.off[FOLLOWER]) {
        int way = angle_dir(state.follower, state.angle);
        state.follower = angle_add(state.follower, follow * way);
    }
    if (!state.off[MOVE]) {
        Vec2 step = vec2_from_angle(speed, state.angle);
        state.position = vec2_wrap(vec2_add(state.position, step), SCREEN);
    }
}

// ---- Draw

// Beside the lesson's text, the step that is being read chooses the idea.
static int step_idea_or(int otherwise) {
    int idea = option("idea", "")[0] - '1';
    return idea >= 0 && idea < IDEAS ? idea : otherwise;
}

static bool has_step(void) {
    return step_idea_or(IDEAS) < IDEAS;
}

static bool shows(int idea) {
    return idea <= step_idea_or(state.newest) && !state.off[idea];
}

// How far the heading reaches sideways, and how far up or down.
static void draw_parts(Vec2 car, Vec2 heading) {
    Vec2 corner = vec2(car.x + heading.x, car.y);
    guide_dots(car, corner, CYAN);
    guide_dots(corner, vec2_add(car, heading), CYAN);
    guide_right_angle(corner, car, vec2_add(car, heading), CYAN);
    if (step_idea_or(state.topic) != ATAN2) return;

    float aside = heading.y > 0 ? -6 : 6; // outside the triangle
    float beside = heading.x > 0 ? 11 : -11;
    Vec2 across = vec2(car.x + heading.x * 0.7f, car.y + aside);
    Vec2 upright = vec2(corner.x + beside, car.y + heading.y / 2);
    guide_label(across, "across", CYAN);
    guide_label(upright, heading.y > 0 ? "down" : "up", CYAN);
}

static void draw_aim(Vec2 car, float aim) {
    Vec2 at = state.target;
    guide_dots(car, at, RED);
    guide_arrow(car, vec2_from_angle(44, aim), RED, "aim");
    guide_handle(&at, RED); // move_target does the moving
    guide_label(vec2(at.x, at.y - 10), "target", RED);
}

static void draw_scene(Vec2 car, Vec2 heading, float aim) {
    Vec2 chaser = vec2_from_angle(36, state.follower);
    guide_keep_clear(car, 8);
    if (shows(ROTATION)) guide_arc(car, 22, 0, state.angle, BLUE, NAVY);
    if (shows(MOVE)) guide_trail(&state.trail, car, ORANGE);
    if (shows(ROTATION)) guide_arrow(car, heading, YELLOW, "heading");
    if (shows(ATAN2)) draw_parts(car, heading);
    if (shows(AIM)) draw_aim(car, aim);
    if (shows(FOLLOWER)) guide_arrow(car, chaser, GREEN, "follower");
    spr_turned(CAR_SPRITE, car.x, car.y, state.angle, BLACK, .w = 2, .h = 2);
}

static void draw_button(int idea) {
    int x = idea * BUTTON_WIDTH;
    int color = state.off[idea] ? SLATE : IDEA[idea].color;
    const char *text = format("%d %s", idea + 1, IDEA[idea].name);
    rect(x + 1, BAR_Y + 2, BUTTON_WIDTH - 2, 7, color);
    print(text, x + 5, BAR_Y + 3, BLACK, .small = true);
    if (state.chosen == idea + 1) rectb(x, BAR_Y + 1, BUTTON_WIDTH, 9, WHITE);
}

// A button for each idea that has appeared, and a sentence about one of them
// unless a step says it.
static void draw_bar(void) {
    const int top = BAR_Y - 6;
    int topic = step_idea_or(state.topic);
    const char *keys = IDEA[topic].keys;
    if (state.chosen > 0) keys = "Z this idea off and on";
    guide_keep_box_clear(0, top, SCREEN.x, SCREEN.y - top);
    rect(0, top, SCREEN.x, SCREEN.y - top, BLACK);
    if (!has_step()) {
        guide_keys(keys, 2, top - 9);
        print(IDEA[topic].sentence, 2, top + 1, IDEA[topic].color);
    }
    for (int i = 0; i <= step_idea_or(state.newest); i++) draw_button(i);
}

static void tic(void) {
    cls(BLACK);
    guide_grid(NAVY);
    bool is_turning = guide_angle_handle(state.position, RADIUS * ZOOM,
                                         &state.angle, YELLOW);
    if (is_turning) state.steered = true;
    add_ideas();
    switch_ideas();
    move_target(is_turning);
    drive();

    Vec2 heading = vec2_rotate(vec2(0, -RADIUS), state.angle);
    float aim = angle_to(state.position, state.target);
    draw_scene(state.position, vec2_scale(heading, ZOOM), aim);
    draw_bar();

    guide_caption("Fun with vectors", has_step() ? "Left/Right steer" : "");
    guide_note("ideas", step_idea_or(state.newest) + 1);
    guide_note("heading_x", heading.x);
    guide_note("heading_y", heading.y);
    guide_note("atan2", vec2_angle(heading));
    if (shows(ROTATION)) readout("angle", state.angle, YELLOW);
    if (shows(ATAN2)) readout("atan2", vec2_angle(heading), CYAN);
    if (shows(AIM)) readout("aim", aim, RED);
    if (shows(FOLLOWER)) readout("follower", state.follower, GREEN);

    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("aim", aim);
    watch("follower", state.follower);
    watch("steered", state.steered);
}

CART(state, .title = "Fun with vectors", .tic = tic, .assets = "car");
