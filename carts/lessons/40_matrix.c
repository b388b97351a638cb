// Matrices: say where right and down go, and every other point follows.
#include "cart.h"
#include "cart/colors.h"

enum { UNIT = 40, CORNERS = 5 }; // pixels for a length of 1; of the house
static const Vec2 ORIGIN = {120, 72};
static const Vec2 HOUSE[CORNERS] = {
    {-1, 1}, {1, 1}, {1, -0.5f}, {0, -1.4f}, {-1, -0.5f}};
static const Vec2 LAMP = {0.6f, -0.3f};

static struct {
    Vec2 right, down; // the two columns
} state = {.right = {1, 0}, .down = {0, 1}};

static Vec2 matrix_times(Vec2 right, Vec2 down, Vec2 point) {
    return vec2_add(vec2_scale(right, point.x), vec2_scale(down, point.y));
}

static void update(void) {
    state.right.x += 0.04f * (btn(RIGHT) - btn(LEFT));
    state.down.x += 0.04f * (btn(DOWN) - btn(UP));
    if (btn(BTN_A)) {
        state.right = vec2_rotate(state.right, 0.02f);
        state.down = vec2_rotate(state.down, 0.02f);
    }
}

static Vec2 on_screen(Vec2 point) {
    Vec2 moved = matrix_times(state.right, state.down, point);
    return vec2_add(ORIGIN, vec2_scale(moved, UNIT));
}

static void draw(void) {
    Vec2 house[CORNERS];
    for (int i = 0; i < CORNERS; i++) house[i] = on_screen(HOUSE[i]);
    Vec2 tile[4] = {ORIGIN, on_screen(vec2(1, 0)), on_screen(vec2(1, 1)),
                    on_screen(vec2(0, 1))};
    float area = vec2_cross(state.right, state.down);

    cls(BLACK);
    for (int i = -4; i <= 4; i++) {
        guide_line(on_screen(vec2(i, -4)), on_screen(vec2(i, 4)), NAVY);
        guide_line(on_screen(vec2(-4, i)), on_screen(vec2(4, i)), NAVY);
    }
    guide_polygon(house, CORNERS, WHITE, .fill = NAVY);
    guide_polygon(tile, 4, PEACH, .fill = PLUM);
    guide_ring(on_screen(LAMP), 3, YELLOW, .fill = YELLOW);
    guide_label(vec2_add(on_screen(LAMP), vec2(0, -8)), "lamp", YELLOW);
    guide_arrow(ORIGIN, vec2_scale(state.right, UNIT), ORANGE, "right");
    guide_arrow(ORIGIN, vec2_scale(state.down, UNIT), CYAN, "down");

    guide_caption("Matrices", "Arrows stretch and lean, Z turn");
    readout("area", area, PEACH);
}

// What the reader can drag.
static void drag(void) {
    guide_tip_handle(ORIGIN, &state.right, UNIT, ORANGE);
    guide_tip_handle(ORIGIN, &state.down, UNIT, CYAN);
}

static void tic(void) {
    update();
    draw();
    Vec2 lamp = matrix_times(state.right, state.down, LAMP);
    watch("a", state.right.x);
    watch("b", state.down.x);
    watch("c", state.right.y);
    watch("d", state.down.y);
    watch("lamp_x", lamp.x);
    watch("lamp_y", lamp.y);
    drag();
}

CART(state, .title = "Matrices", .tic = tic);
