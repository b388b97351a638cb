// Transforms: say where each part sits on its parent, and let cvvs_mul
// work out where that is in the world. Scale is inherited; stretch is not.
#include "cart.h"

static struct {
    Vec2 position, target;
    float angle, steering; // radians
    float scale, stretch;
} state = {{120, 72}, {200, 40}, .scale = 1, .stretch = 1};

static float grown(float size, int way) {
    return fminf(fmaxf(size + 0.01f * way, 0.4f), 2.5f);
}

static void drive(void) {
    float speed = tweak("speed", 0.8f, 0, 3) * (btn(UP) - btn(DOWN));
    float lock = tweak("lock", 0.6f, 0, 1.5f) * (btn(RIGHT) - btn(LEFT));
    state.steering += (lock - state.steering) * 0.15f;
    state.angle = angle_add(state.angle, state.steering * speed / 20);
    Vec2 step = vec2_from_angle(speed, state.angle);
    state.position =
        vec2_wrap(vec2_add(state.position, step), vec2(240, 136));

    state.scale = grown(state.scale, btn(BTN_B) - btn(BTN_A));
    state.stretch = grown(state.stretch, btn(BTN_Y) - btn(BTN_X));
    if (mouse().left) state.target = vec2(mouse().x, mouse().y);
}

// A box about the part's own origin, x to either side and y fore and aft.
static void draw_box(Cvvs part, float x, float y, int fill, int edge) {
    Vec2 p[] = {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
    for (int i = 0; i < 4; i++) p[i] = cvvs_transform_point(part, p[i]);
    tri(p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y, fill);
    tri(p[0].x, p[0].y, p[2].x, p[2].y, p[3].x, p[3].y, fill);
    for (int i = 0; i < 4; i++) {
        line(p[i].x, p[i].y, p[(i + 1) % 4].x, p[(i + 1) % 4].y, edge);
    }
}

static void draw_wheel(Cvvs car, Vec2 place, float angle) {
    draw_box(cvvs_mul(car, cvvs_at(place, angle)), 2.5f, 6, 3, 10);
}

static void tic(void) {
    drive();
    Cvvs car = cvvs_at(state.position, state.angle);
    car.scale = state.scale;
    car.stretch = vec2(1, state.stretch);

    // The turret needs the target's direction as the car sees it.
    Vec2 mount = vec2(0, 7);
    Vec2 aim = vec2_sub(state.target, cvvs_transform_point(car, mount));
    float swivel = vec2_angle(cvvs_inverse_transform_direction(car, aim));
    Cvvs turret = cvvs_mul(car, cvvs_at(mount, swivel));
    Cvvs barrel = cvvs_mul(turret, cvvs_at(vec2(0, -13), 0));

    cls(0);
    guide_grid(2);
    for (int side = -1; side <= 1; side += 2) {
        draw_wheel(car, vec2(15 * side, -14), state.steering);
        draw_wheel(car, vec2(15 * side, 14), 0);
    }
    draw_box(car, 11, 22, 2, 8);
    draw_box(cvvs_mul(car, cvvs_at(vec2(0, -12), 0)), 8, 2, 13, 13);
    guide_dots(barrel.position, state.target, 6);
    circb(state.target.x, state.target.y, 3, 6);
    draw_box(barrel, 1, 8, 14, 14);
    draw_box(turret, 6, 6, 4, 9);

    guide_caption("Transforms",
                  "Arrows drive, Z/X scale, A/S stretch, Click aim");
    readout("scale", state.scale, 11);
    readout("stretch", state.stretch, 13);
    readout("car", state.angle, 8);
    readout("swivel", swivel, 9);
    readout("turret", angle_wrap(complex_angle(turret.rotation)), 14);
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("angle", state.angle);
    watch("barrel_x", barrel.position.x);
    watch("barrel_y", barrel.position.y);
}

CART(state, .title = "Transforms", .tic = tic);
