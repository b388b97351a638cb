// Aim: to face something, subtract your place from its place,
// and take the angle of the vector that is left.
#include "cart.h"
#include "cart/colors.h"

static const Vec2 CENTRE = {120, 68};

static struct {
    float angle; // radians, clockwise from up
    Vec2 turned; // from the centre to the dot

    Vec2 target;
    Vec2 pointer; // where the mouse was a frame ago
} state = {.target = {120, 30}};

static void move_target(void) {
    Mouse now = mouse();
    bool on_screen = now.x >= 0 && now.x < 240 && now.y >= 0 && now.y < 136;
    bool moved = now.x != state.pointer.x || now.y != state.pointer.y;
    state.pointer = vec2(now.x, now.y);
    if (on_screen && (moved || now.left)) state.target = state.pointer;
    state.target.x += btn(RIGHT) - btn(LEFT);
    state.target.y += btn(DOWN) - btn(UP);

    // Off one edge of the screen, and back in at the other.
    state.target.x = (int)(state.target.x + 240) % 240;
    state.target.y = (int)(state.target.y + 136) % 136;
}

static void update(void) {
    move_target();
    state.angle = angle_to(CENTRE, state.target);

    state.turned = vec2_from_angle(20, state.angle);
}

// One pixel, in a ring so that you can find it.
static void draw_dot(Vec2 at, int color) {
    guide_ring(at, 3, color, .fill = BLACK);
    guide_ring(at, 0.9f, color, .fill = color);
}

static void draw(void) {
    Vec2 target = state.target;
    Vec2 gap = vec2_sub(target, CENTRE);
    Vec2 corner = vec2(CENTRE.x, target.y);

    cls(BLACK);
    guide_axes(CENTRE, 1, NAVY);
    guide_arc(CENTRE, 30, 0, state.angle, BLUE, .fill = NAVY);
    guide_right_angle(corner, CENTRE, target, CYAN);
    guide_line(CENTRE, corner, CYAN, "dy");
    guide_line(corner, target, CYAN, "dx");
    guide_arrow(CENTRE, gap, RED);
    guide_label(vec2(target.x, target.y - 10), "target", WHITE);
    guide_ring(CENTRE, 6, ORANGE, .fill = PLUM);
    guide_line(CENTRE, vec2_add(CENTRE, state.turned), ORANGE);
    guide_keep_clear(CENTRE, 6);
    guide_label(vec2(CENTRE.x, CENTRE.y + 12), "barrel", ORANGE);
    guide_handle(&target, WHITE); // move_target does the moving
    draw_dot(vec2_add(CENTRE, state.turned), YELLOW);
    guide_point(CENTRE, WHITE);

    guide_caption("Aim", "Mouse/Arrows move the target");
    readout("angle", state.angle, BLUE);
    readout("dx", gap.x, CYAN, .decimals = 0);
    readout("dy", gap.y, CYAN, .decimals = 0);
}

static void tic(void) {
    update();
    draw();
    watch("angle", state.angle);
}

CART(state, .title = "Aim", .tic = tic);
