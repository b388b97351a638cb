// Facing: a sprite has only a few pictures. Take the degrees to a target,
// round them to a facing, then find that facing's picture in the strip.
#include "cart.h"

enum { ROCKETS = 16, ROCKET_STRIP = 32 };
static const Vec2 UNIT = {186, 72};

static struct {
    Vec2 target, pointer; // pointer: where the mouse was a frame ago
    struct {
        float degrees, distance;
    } rockets[ROCKETS];
    unsigned fired;
} state = {.target = {222, 30}};

static void move_target(void) {
    Vec2 now = vec2(mouse().x, mouse().y);
    bool on_screen = now.x >= 0 && now.x < 240 && now.y >= 0 && now.y < 136;
    if (on_screen && vec2_distance(now, state.pointer) > 0)
        state.target = now;
    state.pointer = now;
    Vec2 step = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    state.target = vec2_wrap(vec2_add(state.target, step), vec2(240, 136));
}

static int rocket_picture(float degrees) {
    return facing_draw_index(facing_from_degrees(degrees, 16), 16, 0, true);
}

static void fly_rockets(float aim) {
    if (btnp(BTN_A, 8, 8) || mouse().clicked) {
        state.rockets[state.fired % ROCKETS].degrees = aim;
        state.rockets[state.fired++ % ROCKETS].distance = 6;
        sfx(0, .duration = 24);
    }
    for (unsigned i = 0; i < ROCKETS && i < state.fired; i++) {
        float degrees = state.rockets[i].degrees;
        float distance = state.rockets[i].distance += 2;
        Vec2 flown = vec2_from_angle(distance, degrees * PI / 180);
        Vec2 at = vec2_add(UNIT, flown);
        spr(ROCKET_STRIP + rocket_picture(degrees), at.x - 4, at.y - 4, 0);
    }
}

static void draw_sectors(int facing, float degrees) {
    guide_arc(UNIT, 46, (facing - 0.5f) * PI / 4, PI / 4, 8, .fill = 2);
    guide_arc(UNIT, 20, 0, degrees * PI / 180, 15);
    for (int i = 0; i < 8; i++) {
        Vec2 border = vec2_from_angle(46, (i + 0.5f) * PI / 4);
        Vec2 middle = vec2_from_angle(34, facing_angle(i, 8));
        guide_dots(UNIT, vec2_add(UNIT, border), 7);
        guide_label(vec2_add(UNIT, middle), format("%d", i),
                    i == facing ? 13 : 7);
    }
}

static void draw_strip(int sprite, int count, int chosen, float y,
                       int color) {
    int size = 128 / count;
    spr(sprite, 3, y, .colorkey = 0, .w = 16, .h = size / 8);
    rectb(2 + chosen * size, y - 1, size + 2, size + 2, color);
    for (int i = 0; i < count; i += count / 8) {
        guide_label(vec2(3 + (i + 0.5f) * size, y + size + 5),
                    format("%d", i), i == chosen ? color : 7);
    }
}

static void tic(void) {
    move_target();
    int offset = (int)roundf(tweak("offset", 2, 0, 7)); // the one facing up
    float degrees = facing_degrees(UNIT, state.target);
    int facing = facing_from_degrees(degrees, 8);
    int picture = facing_draw_index(facing, 8, offset, false);

    cls(0);
    print("unit: 8, counter-clockwise", 3, 42, 14, .small = true);
    draw_strip(0, 8, picture, 52, 14);
    print("rocket: 16, clockwise", 3, 88, 9, .small = true);
    draw_strip(ROCKET_STRIP, 16, rocket_picture(degrees), 98, 9);
    draw_sectors(facing, degrees);
    circb(state.target.x, state.target.y, 3, 6);
    fly_rockets(degrees);
    spr(2 * picture, UNIT.x - 8, UNIT.y - 8, .colorkey = 0, .w = 2, .h = 2);

    guide_caption("Facing", "Mouse/Arrows aim, Click/Z fire");
    readout("degrees", degrees, 15, .decimals = 1);
    readout("facing", facing, 13, .decimals = 0);
    readout("picture", picture, 14, .decimals = 0);
    watch("degrees", degrees);
    watch("facing", facing);
    watch("picture", picture);
    watch("rocket", rocket_picture(degrees));
}

CART(state, .title = "Facing", .tic = tic);
