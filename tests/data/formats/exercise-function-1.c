// Dot product: how far one vector reaches along another. It tells what is
// ahead of the car and what is behind, and how much of its speed is forward.
#include "cart.h"
#include "cart/colors.h"

static float my_vec2_dot(Vec2 a, Vec2 b) {
    // your turn
return a.x * b.x + a.y * b.y;
}

enum { CAR = 32 }; // its first sprite
static const Vec2 CONE = {160, 44};

static struct {
    Vec2 position, velocity;
    float angle;
    Vec2 heading;  // the same direction as a vector, of length 1
    float ahead;   // pixels to the cone, along the heading
    float forward; // pixels a frame, along the heading
} state = {.position = {120, 68}};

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
    state.ahead = my_vec2_dot(vec2_sub(CONE, state.position), state.heading);
    state.forward = my_vec2_dot(state.velocity, state.heading);
}

static void draw_cone(Vec2 car) {
    int color = state.ahead > 0 ? GREEN : RED;
    Vec2 level = vec2_add(car, vec2_scale(state.heading, state.ahead));
    line(car.x, car.y, level.x, level.y, color);
    guide_dots(CONE, level, color);
    guide_arrow(car, vec2_sub(CONE, car), PEACH);
    tri(CONE.x, CONE.y - 7, CONE.x - 4, CONE.y + 3, CONE.x + 4, CONE.y + 3,
        color);
    const char *where = state.ahead > 0 ? "ahead" : "behind";
    guide_label(vec2(CONE.x, CONE.y - 13), where, color);
}

static void draw_velocity(Vec2 car) {
    Vec2 arrow = vec2_scale(state.velocity, 45); // enlarged, to be seen
    Vec2 shadow = vec2_project(arrow, state.heading);
    guide_dots(vec2_add(car, arrow), vec2_add(car, shadow), CYAN);
    guide_arrow(car, shadow, YELLOW);
    if (vec2_length(arrow) > 12) guide_arrow(car, arrow, CYAN, "velocity");
}

static void draw(void) {
    Vec2 car = state.position;
    Vec2 far = vec2_scale(state.heading, 280);

    cls(BLACK);
    guide_dots(vec2_sub(car, far), vec2_add(car, far), GREY);
    draw_cone(car);
    draw_velocity(car);
    spr_turned(CAR, car.x, car.y, state.angle, .colorkey = BLACK, .w = 2,
               .h = 2);
    guide_keep_clear(car, 9);

    guide_caption("Dot product", "Left/Right steer, Z/Up throttle");
    readout("ahead", state.ahead, GREEN);
    readout("speed", vec2_length(state.velocity), CYAN);
    readout("forward", state.forward, YELLOW);
    guide_note("vx", state.velocity.x);
    guide_note("vy", state.velocity.y);
}

static void tic(void) {
    update();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("ahead", state.ahead);
    watch("forward", state.forward);
}

CART(state, .title = "Dot product", .tic = tic,
     .exercise = "dot");
