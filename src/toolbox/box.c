#include "box.h"

#include <math.h>

// Columns or rows of tiles, both ends included.
typedef struct {
    int first, last;
} TileRange;

// The tiles under a box, along one axis. The sum is a double, so that
// rounding cannot hide a sliver of overlap.
static TileRange tiles_under(float start, float size, int tile_size) {
    double end = (double)start + size;
    return (TileRange){(int)floor((double)start / tile_size),
                       (int)ceil(end / tile_size) - 1};
}

static bool has_wall(TileRange columns, TileRange rows, WallTest *is_wall) {
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            if (is_wall(column, row)) return true;
        }
    }
    return false;
}

// Every comparison is false for NaN.
static bool is_within_limits(Box box, int tile_size) {
    return tile_size >= 1 && fabsf(box.position.x) <= BOX_MAX_POSITION &&
           fabsf(box.position.y) <= BOX_MAX_POSITION && box.size.x > 0 &&
           box.size.y > 0 && box.size.x <= BOX_MAX_SIZE &&
           box.size.y <= BOX_MAX_SIZE;
}

bool box_overlaps(Box a, Box b) {
    Vec2 a_end = vec2_add(a.position, a.size);
    Vec2 b_end = vec2_add(b.position, b.size);
    return a.position.x < b_end.x && b.position.x < a_end.x &&
           a.position.y < b_end.y && b.position.y < a_end.y;
}

bool box_in_wall(Box box, int tile_size, WallTest *is_wall) {
    if (!is_within_limits(box, tile_size)) return false;
    TileRange columns = tiles_under(box.position.x, box.size.x, tile_size);
    TileRange rows = tiles_under(box.position.y, box.size.y, tile_size);
    return has_wall(columns, rows, is_wall);
}

// The tiles that a step from one place to another enters: one column or
// row, or else an empty range.
static TileRange tiles_entered(float from, float to, float size,
                               int tile_size) {
    TileRange before = tiles_under(from, size, tile_size);
    TileRange after = tiles_under(to, size, tile_size);
    if (to > from) return (TileRange){before.last + 1, after.last};
    return (TileRange){after.first, before.first - 1};
}

// Where a box starts when it is flush with the wall that it ran into.
static float flush_with(TileRange wall, bool forward, float size,
                        int tile_size) {
    double edge = (double)tile_size * (forward ? wall.first : wall.last + 1);
    if (!forward) return (float)edge;
    float start = (float)(edge - size);
    bool rounded_into_wall = (double)start + size > edge;
    return rounded_into_wall ? nextafterf(start, -INFINITY) : start;
}

static void step_x(BoxMove *move, float x, int tile_size, WallTest *is_wall) {
    Vec2 at = move->box.position, size = move->box.size;
    TileRange columns = tiles_entered(at.x, x, size.x, tile_size);
    if (has_wall(columns, tiles_under(at.y, size.y, tile_size), is_wall)) {
        move->right = x > at.x;
        move->left = x < at.x;
        move->velocity.x = 0;
        x = flush_with(columns, move->right, size.x, tile_size);
    }
    move->box.position.x = x;
}

static void step_y(BoxMove *move, float y, int tile_size, WallTest *is_wall) {
    Vec2 at = move->box.position, size = move->box.size;
    TileRange rows = tiles_entered(at.y, y, size.y, tile_size);
    if (has_wall(tiles_under(at.x, size.x, tile_size), rows, is_wall)) {
        move->bottom = y > at.y;
        move->top = y < at.y;
        move->velocity.y = 0;
        y = flush_with(rows, move->bottom, size.y, tile_size);
    }
    move->box.position.y = y;
}

BoxMove box_move(Box box, Vec2 velocity, int tile_size, WallTest *is_wall) {
    BoxMove move = {.box = box};
    if (!is_within_limits(box, tile_size)) return move;
    if (!isfinite(velocity.x) || !isfinite(velocity.y)) return move;
    move.velocity = velocity;

    float longest = fmaxf(fabsf(velocity.x), fabsf(velocity.y));
    if (longest > BOX_MAX_MOVE) {
        velocity = vec2_scale(velocity, BOX_MAX_MOVE / longest);
        longest = BOX_MAX_MOVE;
    }

    // Steps of at most half a tile cannot jump over one. Each goes along x
    // and then along y, until a wall sets that part of the velocity to 0.
    int steps = (int)ceil(2.0 * longest / tile_size);
    for (int i = 1; i <= steps; i++) {
        Vec2 part = vec2_scale(velocity, (float)i / steps);
        Vec2 to = vec2_add(box.position, part);
        if (move.velocity.x != 0) step_x(&move, to.x, tile_size, is_wall);
        if (move.velocity.y != 0) step_y(&move, to.y, tile_size, is_wall);
    }
    return move;
}
