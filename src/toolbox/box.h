// Boxes that stay upright, and how they move among a map's square tiles.
// toolbox.h does not include this header, so that a program with a Box of
// its own keeps compiling. In a cart:
//
//     #include "toolbox/box.h"
//
//     static bool is_wall(int column, int row) {
//         return fget(mget(column, row), 0); // the tile's flag 0 is set
//     }
//
//     BoxMove moved = box_move(state.player, state.velocity, 8, is_wall);
//     state.player = moved.box;
//     state.velocity = moved.velocity;
#ifndef TOOLBOX_BOX_H
#define TOOLBOX_BOX_H

#include "vec2.h"

#include <stdbool.h>

// The limits of box_move and box_in_wall, in pixels, along x and along y.
enum {
    BOX_MAX_POSITION = 10000000, // either way from 0
    BOX_MAX_SIZE = 10000,
    BOX_MAX_MOVE = 100000,
};

// A box holds its left and top edges, but not its right and bottom ones. So
// one of size 8 fits exactly into a gap of one 8-pixel tile.
typedef struct {
    Vec2 position; // of the top left corner
    Vec2 size;     // width and height, both above 0
} Box;

// Says whether the tile in a column and a row is solid. Tile (0, 0) has its
// top left corner at (0, 0). It is also asked about tiles beyond the map.
typedef bool WallTest(int column, int row);

typedef struct {
    Box box;       // where it ends
    Vec2 velocity; // as given, but 0 along an axis on which it was stopped
    bool left, right, top, bottom; // which of its sides ran into a wall
} BoxMove;

static inline Vec2 box_centre(Box box) {
    return vec2_add(box.position, vec2_scale(box.size, 0.5f));
}

// Whether two boxes share any area. Lying side by side is not enough.
bool box_overlaps(Box a, Box b);

// Whether any tile under the box is solid. Tiles are tile_size pixels wide,
// 1 or more. A box beyond the limits, or with NaN in it, is in no wall.
bool box_in_wall(Box box, int tile_size, WallTest *is_wall);

// Moves a box by one frame's velocity. A wall stops only the part of the
// move that points into it, so the box slides along walls. It ends flush
// with the wall, never inside it, and passes through none at any speed. If
// it meets nothing, it ends at exactly position + velocity.
//
// A box that starts inside a wall can leave it, but enters no new tile of
// it. A move longer than BOX_MAX_MOVE is cut short. A box beyond the limits,
// or a velocity that is not finite, gives no move and a velocity of 0.
BoxMove box_move(Box box, Vec2 velocity, int tile_size, WallTest *is_wall);

#endif
