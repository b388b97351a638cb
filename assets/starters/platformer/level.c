#include "level.h"

#include "cart.h"
#include "cart/colors.h"

enum { CLOUD_SPRITE = 64, MOON_SPRITE = 68 };

static const struct {
    const char *name;
    int sky, far_hills, near_hills;
    bool is_night;
} LEVELS[LEVEL_COUNT] = {
    {"Acorn Hill", CYAN, BLUE, FOREST, false},
    {"Moon Rocks", NAVY, PLUM, BLACK, true},
};

void play_sound(Sound sound) {
    sfx(sound, .duration = 60, .channel = 3);
}

const char *level_name(int level) {
    return LEVELS[level].name;
}

int level_top(int level) {
    return level * LEVEL_ROWS * TILE;
}

bool is_wall(int column, int row) {
    if (column < 0 || column >= LEVEL_COLUMNS) return true;
    return fget(mget(column, row), SOLID);
}

bool is_floor(int column, int row) {
    return is_wall(column, row) || fget(mget(column, row), PLANK);
}

// The columns and rows under a box, with both ends included.
typedef struct {
    int left, top, right, bottom;
} Cells;

static Cells cells_under(Box box) {
    Vec2 end = vec2_add(box.position, box.size);
    return (Cells){floorf(box.position.x / TILE),
                   floorf(box.position.y / TILE), ceilf(end.x / TILE) - 1,
                   ceilf(end.y / TILE) - 1};
}

bool level_touches(Box box, TileFlag flag) {
    Cells cells = cells_under(box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (fget(mget(column, row), flag)) return true;
        }
    }
    return false;
}

static Vec2 take_from(Cells cells, int tile) {
    for (int column = cells.left; column <= cells.right; column++) {
        for (int row = cells.top; row <= cells.bottom; row++) {
            if (mget(column, row) != tile) continue;
            mset(column, row, 0);
            return vec2((column + 0.5f) * TILE, (row + 1) * TILE);
        }
    }
    return vec2(0, 0);
}

bool level_collect(Box box, int tile) {
    return take_from(cells_under(box), tile).x > 0;
}

Vec2 level_take(int level, int tile) {
    int top = level * LEVEL_ROWS;
    Cells all = {0, top, LEVEL_COLUMNS - 1, top + LEVEL_ROWS - 1};
    return take_from(all, tile);
}

// Two waves of different lengths add up to hills that do not seem to repeat.
static void draw_hills(float scroll, int y, int color) {
    for (int x = 0; x < 240; x++) {
        float along = x + scroll;
        float height = 9 * sinf(along / 31) + 4 * sinf(along / 13 + y);
        rect(x, y - height, 1, 136, color);
    }
}

// What is far away scrolls by a smaller share of the view's way.
void level_draw_backdrop(int level, float view_x) {
    cls(LEVELS[level].sky);
    if (LEVELS[level].is_night) {
        for (int i = 0; i < 40; i++)
            pix(i * 97 % 240, i * i * 7 % 67, i % 3 ? BLUE : WHITE);
        spr(MOON_SPRITE, 196, 14, .colorkey = BLACK, .w = 2, .h = 2);
    } else {
        for (int i = 0; i < 5; i++) {
            spr(CLOUD_SPRITE, 14 + i * 71 - view_x / 8, 6 + i * 23 % 40,
                .colorkey = BLACK, .w = 4, .h = 2);
        }
    }
    draw_hills(view_x / 4, 74, LEVELS[level].far_hills);
    draw_hills(view_x / 2, 100, LEVELS[level].near_hills);
}

void level_draw(int level) {
    map(0, level * LEVEL_ROWS, LEVEL_COLUMNS, LEVEL_ROWS, 0, level_top(level),
        .colorkey = BLACK);
}
