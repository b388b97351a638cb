// Dot product: how far one vector reaches along another. It tells what is
// ahead of the car and what is behind, and how much of its speed is forward.
#include "cart.h"
#include "cart/colors.h"

#include <string.h>

enum { CAR = 32 };              // its first sprite
static const float VIEW = 0.6f; // radians that the driver sees to each side

static struct {
    Vec2 position, velocity, cone;
    float angle;
    Vec2 heading;  // the same direction as a vector, of length 1
    float ahead;   // pixels to the cone, along the heading
    float forward; // pixels a frame, along the heading
} state = {.position = {120, 68}, .cone = {160, 44}};

// The car of the friction lesson. It has no grip, so it slides a lot.
static void drive(void) {
    if (btn(LEFT)) state.angle = angle_add(state.angle, -0.05f);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, 0.05f);
    bool throttle = btn(BTN_A) || btn(UP);
    Vec2 push = vec2_from_angle(0.02f, state.angle);
    if (throttle) state.velocity = vec2_add(state.velocity, push);
    float friction = tweak("friction", 0.98f, 0, 1);
    state.velocity = vec2_scale(state.velocity, friction);
    state.position = vec2_add(state.position, state.velocity);
    state.position = vec2_wrap(state.position, vec2(240, 136));
}

static void update(void) {
    drive();
    state.heading = vec2_from_angle(1, state.angle);
    Vec2 arrow = vec2_sub(state.cone, state.position);
    state.ahead = vec2_dot(state.heading, arrow);
    state.forward = vec2_dot(state.velocity, state.heading);
}

// Where the shadow of a point falls on the car's line.
static Vec2 shadow_of(Vec2 point) {
    Vec2 arrow = vec2_sub(point, state.position);
    return vec2_add(state.position, vec2_project(arrow, state.heading));
}

static void draw_cone(Vec2 car, int color) {
    Vec2 cone = state.cone, level = shadow_of(cone);
    guide_dots(cone, level, SILVER);
    guide_right_angle(level, car, cone, SILVER);
    guide_arrow(car, vec2_sub(cone, car), PEACH, "cone");
    guide_line(car, level, color, state.ahead > 0 ? "ahead" : "behind");
    guide_point(level, color);
}

// The way to the cone in two legs, and their shadows, laid beside the line.
static void draw_legs(Vec2 car) {
    Vec2 corner = vec2(state.cone.x, car.y);
    Vec2 middle = shadow_of(corner), end = shadow_of(state.cone);
    Vec2 aside = vec2_from_angle(4, state.angle - PI / 2);
    guide_line(car, corner, BLUE, "x");
    guide_line(corner, state.cone, ORANGE, "y");
    guide_dots(corner, middle, BLUE);
    guide_arrow(vec2_add(car, aside), vec2_sub(middle, car), BLUE);
    aside = vec2_scale(aside, 2);
    guide_arrow(vec2_add(middle, aside), vec2_sub(end, middle), ORANGE);
}

static void draw_view(Vec2 car) {
    Vec2 toward = vec2_normalize(vec2_sub(state.cone, car));
    float cosine = vec2_dot(state.heading, toward);
    bool seen = cosine > cos(VIEW);
    float between = angle_diff(state.angle, vec2_angle(toward));
    guide_arc(car, 100, state.angle - VIEW, 2 * VIEW, BLUE, .fill = NAVY);
    guide_arc(car, 26, state.angle, between, ORANGE);
    Vec2 rim = vec2_add(car, vec2_from_angle(50, state.angle - 0.8f));
    guide_label(rim, seen ? "I see it!" : "not in view", BLUE);
}

static void draw_velocity(Vec2 car) {
    Vec2 arrow = vec2_scale(state.velocity, 45); // enlarged, to be seen
    Vec2 shadow = vec2_project(arrow, state.heading);
    guide_dots(vec2_add(car, arrow), vec2_add(car, shadow), CYAN);
    guide_arrow(car, shadow, YELLOW);
    if (vec2_length(arrow) > 12) guide_arrow(car, arrow, CYAN, "velocity");
}

// Beside the lesson's text, the step that is being read chooses what shows.
static bool shows(const char *part) {
    return strcmp(option("show", "velocity"), part) == 0;
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 far = vec2_scale(state.heading, 280);
    int color = state.ahead > 0 ? GREEN : RED;

    cls(BLACK);
    guide_grid(NAVY);
    guide_dots(vec2_sub(car, far), vec2_add(car, far), GREY);
    guide_arrow(car, vec2_scale(state.heading, 52), WHITE, "heading");
    if (shows("view")) draw_view(car);
    if (shows("legs")) draw_legs(car);
    draw_cone(car, color);
    if (shows("velocity")) draw_velocity(car);
    spr_turned(CAR, car.x, car.y, state.angle, .colorkey = BLACK, .w = 2,
               .h = 2);
    guide_keep_clear(car, 9);

    guide_caption("Dot product", "Left/Right steer, Z/Up throttle");
    readout("ahead", state.ahead, color);
    readout("speed", vec2_length(state.velocity), CYAN);
    readout("forward", state.forward, YELLOW);
    guide_note("dx", state.cone.x - car.x);
    guide_note("dy", state.cone.y - car.y);
    guide_note("distance", vec2_distance(state.cone, car));
    guide_note("vx", state.velocity.x);
    guide_note("vy", state.velocity.y);
}

// What the reader can drag.
static void drag(void) {
    guide_handle(&state.cone, PEACH);
    guide_angle_handle(state.position, 52, &state.angle, WHITE);
    if (shows("velocity")) {
        guide_tip_handle(state.position, &state.velocity, 45, CYAN);
    }
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("ahead", state.ahead);
    watch("forward", state.forward);
    drag();
}

CART(state, .title = "Dot product", .tic = tic, .assets = "car");
