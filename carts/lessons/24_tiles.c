// Tiles: walls are squares on a map. Try a step along x, then one along y,
// and take back whichever ends in a wall. What is left is a slide.
#include "cart.h"
#include "cart/colors.h"
#include "toolbox/box.h"

enum { TILE = 16 }; // pixels: the map's 8, drawn twice as large
enum { SOLID = 0 }; // the flag that tiles.sprites sets on the wall's sprite

static struct {
    Box box;
    Vec2 way;   // what the keys ask for: each part is -1, 0 or 1
    Vec2 moved; // how far the box really went in this frame
} state = {.box = {.position = {26, 58}, .size = {12, 12}}};

static struct {
    uint8_t scene[BITMAP_BYTES(240, 136)];
    bool painted;
} cache;

static bool is_wall(int column, int row) {
    return fget(mget(column, row), SOLID);
}

static bool is_blocked(void) {
    return box_in_wall(state.box, TILE, is_wall);
}

// Moves the box by at most one pixel along each axis.
static void step(Vec2 way) {
    state.box.position.x += way.x;
    if (is_blocked()) state.box.position.x -= way.x;
    state.box.position.y += way.y;
    if (is_blocked()) state.box.position.y -= way.y; // x keeps its step
}

static void update(void) {
    int speed = (int)roundf(tweak("speed", 1, 1, 40)); // pixels a frame
    Vec2 before = state.box.position;
    state.way = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    for (int i = 0; i < speed; i++) step(state.way);
    state.moved = vec2_sub(state.box.position, before);
}

// The tiles under the box: the only ones that box_in_wall asks about.
static void draw_tiles_under(Box box) {
    int left = (int)box.position.x / TILE;
    int top = (int)box.position.y / TILE;
    int right = (int)(box.position.x + box.size.x - 1) / TILE;
    int bottom = (int)(box.position.y + box.size.y - 1) / TILE;
    for (int row = top; row <= bottom; row++) {
        for (int column = left; column <= right; column++) {
            rect(column * TILE + 1, row * TILE + 1, TILE - 1, TILE - 1, NAVY);
        }
    }
    readout("column", left, BLUE, .decimals = 0);
    readout("row", top, BLUE, .decimals = 0);
}

static void paint_scene(void) {
    draw_into(bitmap(cache.scene, 240, 136));
    map(0, 0, .scale = 2);
    rect(0, 0, 240, 20, BLACK); // trim the outer walls, to fit the words
    rect(0, 124, 240, 12, BLACK);
    draw_to_screen();
    cache.painted = true;
}

static void draw(void) {
    Vec2 at = state.box.position, size = state.box.size;
    Vec2 centre = vec2_add(at, vec2_scale(size, 0.5f));
    Vec2 wish = vec2_scale(state.way, 24);
    Vec2 end = box_move(state.box, wish, TILE, is_wall).box.position;

    if (!cache.painted) paint_scene();
    blit(bitmap(cache.scene, 240, 136), 0, 0);
    draw_tiles_under(state.box);
    rectb(end.x, end.y, size.x, size.y, GREEN);
    rect(at.x, at.y, size.x, size.y, is_blocked() ? RED : YELLOW);
    guide_arrow(centre, wish, WHITE);

    guide_caption("Tiles", "Arrows move");
    guide_note("way_x", state.way.x);
    guide_note("way_y", state.way.y);
    guide_note("moved_x", state.moved.x);
    guide_note("moved_y", state.moved.y);
}

// What the reader can drag. The box follows as far as the walls let it.
static void drag(void) {
    Vec2 centre = vec2_add(state.box.position, vec2(6, 6));
    Vec2 to = centre;
    if (!guide_handle(&to, YELLOW)) return;
    state.box = box_move(state.box, vec2_sub(to, centre), TILE, is_wall).box;
}

static void tic(void) {
    update();
    draw();
    watch("x", state.box.position.x);
    watch("y", state.box.position.y);
    drag();
}

CART(state, .title = "Tiles", .tic = tic, .cache = CACHE(cache));
