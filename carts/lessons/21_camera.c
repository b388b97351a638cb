// Camera: the screen is a window on a larger world. Subtract the window's
// corner from all that you draw, and let the window glide after the car.
#include "cart.h"
#include "cart/camera.h"
#include "cart/colors.h"

enum { CAR = 32, TREE = 10 };         // sprites
static const Vec2 WORLD = {960, 544}; // pixels: four screens each way
static const Vec2 HALF_SCREEN = {120, 68};

static struct {
    Vec2 position, velocity; // in the world
    float angle;
    Vec2 view; // the point of the world at the screen's top left corner
    Vec2 goal; // where the view would like to be
} state = {.position = {240, 272}, .angle = PI / 2, .view = {120, 204}};

static void drive(void) {
    state.angle = angle_add(state.angle, 0.05f * (btn(RIGHT) - btn(LEFT)));
    float thrust = btn(BTN_A) || btn(UP) ? 0.08f : 0;
    Vec2 push = vec2_from_angle(thrust, state.angle);
    state.velocity = vec2_scale(vec2_add(state.velocity, push), 0.95f);
    Vec2 next = vec2_add(state.position, state.velocity);
    state.position = vec2_clamp(next, vec2(0, 0), WORLD);
}

// The view that is centred on where the car will be in `lead` frames.
static Vec2 view_ahead(Vec2 position, Vec2 velocity, float lead) {
    Vec2 ahead = vec2_add(position, vec2_scale(velocity, lead));
    return vec2_sub(ahead, HALF_SCREEN);
}

static void move_view(void) {
    float lead = tweak("lead", 25, 0, 70);          // frames
    float follow = tweak("follow", 0.1f, 0.01f, 1); // share of the way
    state.goal = view_ahead(state.position, state.velocity, lead);
    state.view = vec2_lerp(state.view, state.goal, follow);
}

static void draw_town(void) {
    rect(-16, -16, WORLD.x + 32, WORLD.y + 32, SLATE);
    for (int y = 0; y < WORLD.y; y += 136) {
        for (int x = 0; x < WORLD.x; x += 120) {
            rect(x + 18, y + 18, 84, 100, FOREST);
            spr(TREE, x + 24, y + 26, .colorkey = BLACK, .w = 2, .h = 2);
            spr(TREE, x + 36, y + 96, .colorkey = BLACK, .w = 2, .h = 2);
            spr(TREE, x + 76, y + 80, .colorkey = BLACK, .w = 2, .h = 2);
            rect(x + 48, y, 24, 1, SILVER);
        }
    }
}

static void draw(void) {
    Vec2 car = state.position, view = state.view;
    Vec2 ahead = vec2_add(state.goal, HALF_SCREEN);
    cls(BLACK);
    camera(view.x, view.y); // from here on, places are in the world
    draw_town();
    guide_line(car, ahead, YELLOW);
    guide_ring(ahead, 3, YELLOW);
    spr_turned(CAR, car.x, car.y, state.angle, BLACK, .w = 2, .h = 2);
    guide_keep_clear(car, 8);
    guide_angle_handle(car, 22, &state.angle, WHITE);

    camera(0, 0); // back to the screen, for a map 20 times smaller
    guide_keep_box_clear(183, 93, 53, 32);
    rect(183, 93, 53, 32, BLACK);
    rect(185, 95, 49, 28, NAVY);
    rectb(185 + view.x / 20, 95 + view.y / 20, 13, 8, CYAN);
    circ(185 + car.x / 20, 95 + car.y / 20, 1, RED);

    guide_caption("Camera", "Left/Right steer, Z/Up throttle");
    readout("screen_x", car.x - view.x, WHITE, .decimals = 0);
    readout("screen_y", car.y - view.y, WHITE, .decimals = 0);
    guide_note("speed_x", state.velocity.x);
}

static void tic(void) {
    drive();
    move_view();
    draw();
    watch("x", state.position.x);
    watch("y", state.position.y);
    watch("view_x", state.view.x);
    watch("view_y", state.view.y);
}

CART(state, .title = "Camera", .tic = tic, .assets = "car");
