// Facing: a sprite has only a few pictures. Take the degrees to a target,
// round them to a facing, then find that facing's picture in the strip.
#include "cart.h"
#include "cart/colors.h"

enum { ROCKET_STRIP = 32 }; // its first sprite; the tank's strip is at 0
static const Vec2 TANK = {186, 72};

static struct {
    Vec2 target;
    Vec2 last_mouse;     // where the mouse was a frame ago
    float degrees;       // from the tank to the target
    int facing, picture; // of the tank: 0 to 7
    int rocket_picture;  // of a rocket that is fired now: 0 to 15
    Vec2 rocket, flight; // the rocket in the air: its place and velocity
    int flying_picture;
} state = {.target = {222, 30}, .rocket = {-99, -99}};

static void move_target(void) {
    Vec2 now = vec2(mouse().x, mouse().y);
    bool on_screen = now.x >= 0 && now.x < 240 && now.y >= 0 && now.y < 136;
    bool moved = vec2_distance(now, state.last_mouse) > 0;
    if (on_screen && moved) state.target = now;
    state.last_mouse = now;
    Vec2 step = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    state.target = vec2_wrap(vec2_add(state.target, step), vec2(240, 136));
}

static void choose_pictures(void) {
    int offset = (int)roundf(tweak("offset", 2, 0, 7)); // the one facing up
    state.degrees = facing_degrees(TANK, state.target);
    state.facing = facing_from_degrees(state.degrees, 8);
    state.picture = facing_draw_index(state.facing, 8, offset, false);

    int sixteenth = facing_from_degrees(state.degrees, 16);
    state.rocket_picture = facing_draw_index(sixteenth, 16, 0, true);
}

static void fly_rocket(void) {
    if (btnp(BTN_A) || mouse().clicked) {
        state.flight = vec2_from_angle(2, state.degrees * PI / 180);
        state.rocket = vec2_add(TANK, vec2_scale(state.flight, 3));
        state.flying_picture = state.rocket_picture;
        sfx(0, .duration = 24);
    }
    state.rocket = vec2_add(state.rocket, state.flight);
}

static void draw_slices(void) {
    float slice = 2 * PI / 8; // radians
    float start = (state.facing - 0.5f) * slice;
    guide_arc(TANK, 46, start, slice, BLUE, .fill = NAVY);
    guide_arc(TANK, 20, 0, state.degrees * PI / 180, WHITE);
    for (int i = 0; i < 8; i++) {
        Vec2 border = vec2_add(TANK, vec2_from_angle(46, (i + 0.5f) * slice));
        Vec2 middle = vec2_add(TANK, vec2_from_angle(34, i * slice));
        guide_dots(TANK, border, GREY);
        guide_label(middle, format("%d", i), CYAN);
    }
}

// A tank's picture is 16 pixels wide, and a rocket's 8.
static void draw_strips(void) {
    guide_label(vec2(14, 43), "tank", YELLOW);
    spr(0, 3, 51, .colorkey = BLACK, .w = 16, .h = 2);
    rectb(2 + 16 * state.picture, 50, 18, 18, YELLOW);
    guide_label(vec2(17, 90), "rocket", ORANGE);
    spr(ROCKET_STRIP, 3, 98, .colorkey = BLACK, .w = 16);
    rectb(2 + 8 * state.rocket_picture, 97, 10, 10, ORANGE);
    for (int i = 0; i < 8; i++) {
        guide_label(vec2(11 + 16 * i, 74), format("%d", i), SILVER);
        guide_label(vec2(7 + 16 * i, 113), format("%d", 2 * i), SILVER);
    }
}

static void draw(void) {
    Vec2 rocket = vec2_sub(state.rocket, vec2(4, 4)); // its top left corner
    cls(BLACK);
    draw_strips();
    draw_slices();
    Vec2 target = state.target; // move_target does the moving
    guide_handle(&target, RED);
    if (vec2_distance(TANK, state.rocket) < 54) {
        spr(ROCKET_STRIP + state.flying_picture, rocket.x, rocket.y, BLACK);
    }
    spr(2 * state.picture, TANK.x - 8, TANK.y - 8, BLACK, .w = 2, .h = 2);

    guide_caption("Facing", "Mouse/Arrows aim, Click/Z fire");
    readout("degrees", state.degrees, WHITE, .decimals = 1);
    readout("facing", state.facing, CYAN, .decimals = 0);
    readout("picture", state.picture, YELLOW, .decimals = 0);
}

static void tic(void) {
    move_target();
    choose_pictures();
    fly_rocket();
    draw();
    watch("degrees", state.degrees);
    watch("facing", state.facing);
    watch("picture", state.picture);
    watch("rocket", state.rocket_picture);
}

CART(state, .title = "Facing", .tic = tic);
