// Bounce: everything is a circle with a mass. When two meet, they trade
// speed along the line between their centres, and the lighter changes more.
#include "cart.h"
#include "cart/colors.h"

enum { CARS = 3, TYRES = 10, POSTS = 2, BODIES = CARS + TYRES + POSTS };
static const int CAR_COLORS[CARS] = {YELLOW, RED, GREEN};

static struct {
    CircleBody bodies[BODIES]; // the cars, ours first; then tyres; then posts
    int count;                 // how many have been added
    float angles[CARS];
    BodyBump last; // our car's latest bump
    Vec2 normal;   // of that bump: length 1, from the other toward our car
} state = {.angles = {PI / 2, PI, 0}};

static void add_body(float x, float y, float radius, float mass) {
    CircleBody body = {.position = {x, y}, .radius = radius, .mass = mass};
    body.bounce = tweak("bounce", 0.7f, 0, 1); // 0 is clay, 1 is steel
    state.bodies[state.count] = body;
    state.count++;
}

static void boot(void) {
    add_body(30, 76, 7, tweak("mass", 4, 0.1f, 20)); // a tyre's mass is 1
    add_body(215, 40, 7, 4);
    add_body(60, 116, 7, 4);
    for (int row = 0; row < 4; row++) { // a triangle, as in pool
        for (int i = 0; i <= row; i++) {
            add_body(110 + 8 * row, 76 + 9 * i - 4.5f * row, 4, 1);
        }
    }
    add_body(80, 48, 5, MASS_FIXED);
    add_body(180, 100, 5, MASS_FIXED);
}

// How much a bump changes our velocity, as body_bounce works it out.
static float kick(float closing, float bounce, float ours, float theirs) {
    float share = theirs == MASS_FIXED ? 1 : theirs / (ours + theirs);
    return closing * (1 + bounce) * share;
}

static void drive(int car, int wheel, float thrust) {
    state.angles[car] = angle_add(state.angles[car], 0.05f * wheel);
    Vec2 push = vec2_from_angle(thrust, state.angles[car]);
    state.bodies[car].velocity = vec2_add(state.bodies[car].velocity, push);
}

// A rival chases a tyre, and picks another every 4 seconds.
static void drive_rival(int car) {
    int turns = (int)(time_ms() / 4000);
    Vec2 tyre = state.bodies[CARS + (turns + 4 * car) % TYRES].position;
    float aim = angle_to(state.bodies[car].position, tyre);
    drive(car, angle_dir(state.angles[car], aim), 0.015f);
}

static void note_bump(BodyBump bump) {
    if (bump.speed < 0.2f) return; // only a nudge
    sfx(0, .duration = 10, .volume = bump.speed > 1 ? 14 : 8);
    if (bump.a != 0) return; // our car was not in it
    Vec2 away = vec2_sub(state.bodies[0].position, bump.point);
    state.normal = vec2_normalize(away);
    state.last = bump;
}

static void update(void) {
    float thrust = btn(BTN_A) || btn(UP) ? 0.035f : 0;
    drive(0, btn(RIGHT) - btn(LEFT), thrust);
    for (int car = 1; car < CARS; car++) drive_rival(car);

    BodyBump bumps[BODIES];
    int bump_count = bodies_move(state.bodies, BODIES, bumps, BODIES);
    for (int i = 0; i < bump_count; i++) note_bump(bumps[i]);

    for (int i = 0; i < BODIES; i++) {
        body_confine(&state.bodies[i], vec2(1, 23), vec2(238, 124));
        state.bodies[i].velocity =
            vec2_scale(state.bodies[i].velocity, 0.98f);
    }
}

static void draw_car(Vec2 at, float angle, int color) {
    guide_circle(at, 7, BLUE);
    pal(YELLOW, color); // repaints the yellow sprite
    spr_turned(0, at.x, at.y, angle, .colorkey = BLACK, .w = 2, .h = 2);
    pal_reset();
}

static void draw_body(int i) {
    CircleBody body = state.bodies[i];
    Vec2 at = body.position;
    Vec2 arrow = vec2_scale(body.velocity, 20); // the next 20 frames
    if (vec2_length(arrow) > body.radius) guide_arrow(at, arrow, CYAN);
    if (i < CARS) {
        draw_car(at, state.angles[i], CAR_COLORS[i]);
    } else if (body.mass == MASS_FIXED) {
        guide_ring(at, body.radius, WHITE, .fill = RED); // a post
    } else {
        guide_ring(at, body.radius - 0.5f, SILVER, .fill = SLATE); // a tyre
    }
}

// Our latest bump stays on show: the two circles as they touched.
static void draw_bump(float closing, float change) {
    Vec2 spot = state.last.point, normal = state.normal;
    float radius = state.bodies[state.last.b].radius;
    Vec2 ours = vec2_add(spot, vec2_scale(normal, 7));
    Vec2 theirs = vec2_sub(spot, vec2_scale(normal, radius));
    Vec2 aside = vec2_scale(vec2_right(normal), 11);
    guide_ring(ours, 7, YELLOW);
    guide_ring(theirs, radius, WHITE);
    guide_arrow(theirs, vec2_scale(normal, radius + 28), WHITE, "normal");
    guide_arrow(vec2_add(ours, aside), vec2_scale(normal, -20 * closing),
                PEACH, "closing");
    guide_arrow(vec2_sub(ours, aside), vec2_scale(normal, 20 * change),
                ORANGE, "change");
}

static void draw(void) {
    CircleBody car = state.bodies[0];
    float closing = state.last.speed;
    float theirs = state.bodies[state.last.b].mass;
    float change = kick(closing, car.bounce, car.mass, theirs);

    cls(BLACK);
    Vec2 rink[4] = {{1, 23}, {238, 23}, {238, 124}, {1, 124}};
    guide_grid(NAVY);
    guide_polygon(rink, 4, GREY);
    for (int i = 0; i < BODIES; i++) draw_body(i);
    if (closing > 0) draw_bump(closing, change);
    guide_caption("Bounce", "Left/Right steer, Z/Up throttle");
    readout("closing", closing, PEACH);
    readout("change", change, ORANGE);
    guide_note("share", kick(1, 0, car.mass, theirs));
}

// What the reader can drag.
static void drag(void) {
    CircleBody *car = &state.bodies[0];
    guide_tip_handle(car->position, &car->velocity, 20, CYAN);
    for (int i = BODIES - POSTS; i < BODIES; i++) {
        guide_handle(&state.bodies[i].position, WHITE);
    }
}

static void tic(void) {
    update();
    draw();
    watch("x", state.bodies[0].position.x);
    watch("y", state.bodies[0].position.y);
    watch("speed", vec2_length(state.bodies[0].velocity));
    watch("closing", state.last.speed);
    drag();
}

CART(state, .title = "Bounce", .boot = boot, .tic = tic);
