// Transforms: say where each part sits on its parent, and let the toolbox
// work out where that is in the world. Move the parent, and all follow.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"

static const Vec2 MOUNT = {0, 7}; // the turret's place on the car

static struct {
    Vec2 position, target;
    float angle, steering; // radians: of the car, and of its front wheels
    float scale, stretch;  // 1 is the usual size
    float swivel;          // radians: of the turret on the car

    // A Cvvs is a transform: a position, a rotation and a size, together.
    Cvvs car, turret, barrel; // in the world
} state = {
    .position = {120, 72}, .target = {200, 40}, .scale = 1, .stretch = 1};

static void drive(void) {
    float speed = tweak("speed", 0.8f, 0, 3) * (btn(UP) - btn(DOWN));
    float lock = tweak("lock", 0.6f, 0, 1.5f) * (btn(RIGHT) - btn(LEFT));
    state.steering = lerp(state.steering, lock, 0.15f);
    state.angle = angle_add(state.angle, state.steering * speed / 20);
    Vec2 next = vec2_add(state.position, vec2_from_angle(speed, state.angle));
    state.position = vec2_wrap(next, vec2(240, 136));

    float grow = 0.01f * (btn(BTN_B) - btn(BTN_A));
    float lengthen = 0.01f * (btn(BTN_Y) - btn(BTN_X));
    state.scale = clamp(state.scale + grow, 0.4f, 2.5f);
    state.stretch = clamp(state.stretch + lengthen, 0.4f, 2.5f);
}

static void place_parts(void) {
    state.car = cvvs_at(state.position, state.angle);
    state.car.scale = state.scale;
    state.car.stretch = vec2(1, state.stretch);

    // The turret needs the target's direction as the car sees it.
    Vec2 pivot = cvvs_transform_point(state.car, MOUNT);
    Vec2 aim = vec2_sub(state.target, pivot);
    Vec2 aim_on_car = cvvs_inverse_transform_direction(state.car, aim);
    state.swivel = vec2_angle(aim_on_car);

    state.turret = cvvs_mul(state.car, cvvs_at(MOUNT, state.swivel));
    state.barrel = cvvs_mul(state.turret, cvvs_at(vec2(0, -13), 0));
}

// A box that reaches x to each side of a part's centre, and y to each end.
static void draw_box(Cvvs part, float x, float y, int fill, int edge) {
    Vec2 p[4] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    for (int i = 0; i < 4; i++) p[i] = cvvs_transform_point(part, p[i]);
    guide_polygon(p, 4, edge, fill);
}

static void draw_wheel(Vec2 place, float angle) {
    Cvvs wheel = cvvs_mul(state.car, cvvs_at(place, angle));
    draw_box(wheel, 2.5f, 6, SLATE, SILVER);
}

static void draw(void) {
    Cvvs windscreen = cvvs_mul(state.car, cvvs_at(vec2(0, -12), 0));
    Vec2 lamp = cvvs_transform_point(state.car, vec2(7, -19));

    draw_wheel(vec2(-15, -14), state.steering);
    draw_wheel(vec2(15, -14), state.steering);
    draw_wheel(vec2(-15, 14), 0);
    draw_wheel(vec2(15, 14), 0);
    draw_box(state.car, 11, 22, NAVY, BLUE);
    draw_box(windscreen, 8, 2, CYAN, CYAN);
    guide_point(lamp, WHITE);
    guide_dots(state.barrel.position, state.target, RED);
    guide_label(vec2_add(state.target, vec2(0, -10)), "target", RED);
    draw_box(state.barrel, 1, 8, YELLOW, YELLOW);
    draw_box(state.turret, 6, 6, BROWN, ORANGE);
    guide_keep_clear(state.position, 22 * state.scale * state.stretch);

    guide_caption("Transforms",
                  "Arrows drive, Z/X scale, A/S stretch, Click aim");
    readout("scale", state.scale, GREEN);
    readout("stretch", state.stretch, CYAN);
    readout("swivel", state.swivel, ORANGE);
    guide_note("turret", angle_add(0, complex_angle(state.turret.rotation)));
    guide_note("lamp_x", lamp.x);
    guide_note("lamp_y", lamp.y);
}

// A press that takes neither of the car's handles moves the target.
static void drag(void) {
    Vec2 target = state.target;
    guide_handle(&target, RED);
    bool turns = guide_angle_handle(state.position, 38, &state.angle, BLUE);
    bool moves = guide_handle(&state.position, BLUE);
    if (mouse().left && !turns && !moves) {
        state.target = vec2(mouse().x, mouse().y);
    }
}

static void tic(void) {
    cls(BLACK);
    guide_grid(NAVY);
    drag();
    drive();
    place_parts();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("barrel_x", state.barrel.position.x);
    watch("barrel_y", state.barrel.position.y);
}

CART(state, .title = "Transforms", .tic = tic);
