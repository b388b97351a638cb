// The sizes, colours and small helpers that every file of the game uses.
//
// Throughout the game, lengths are in pixels and times are in frames. Names that files share begin
// with pop_, because all the built-in carts are linked into one program. No struct in the state has
// padding, so that equal games are equal byte for byte; that is why some flags are ints.
#ifndef POPCALYPSE_COMMON_H
#define POPCALYPSE_COMMON_H

#include "cart.h"

typedef struct World World;         // see world.h
typedef struct EnemyGrid EnemyGrid; // see enemy_grid.h

enum { VIEW_WIDTH = 240, VIEW_HEIGHT = 136, HUD_HEIGHT = 11 };
enum { SECOND = 60 }; // frames

// The game has a palette of its own, in popcalypse.sprites, so cart/colors.h does not apply.
// clang-format off
enum {
    BLACK, FLOOR, SLATE, GREY, WINE, RED, ORANGE, YELLOW,
    PINE, GREEN, PLUM, PURPLE, NAVY, CYAN, PINK, WHITE
};
// clang-format on

// The point that lies a distance along a direction: from + direction * distance.
static inline Vec2 along(Vec2 from, Vec2 direction, float distance) {
    return vec2_add(from, vec2_scale(direction, distance));
}

// The direction from one point to another. It has length 1, or 0 if they are the same point.
static inline Vec2 direction_to(Vec2 from, Vec2 to) {
    return vec2_normalize(vec2_sub(to, from));
}

// It has length 1.
static inline Vec2 random_direction(void) {
    return vec2_from_angle(1, random_float(0, 2 * PI));
}

// Takes one frame off a timer, which stops at 0.
static inline void count_down(int *frames) {
    if (*frames > 0) --*frames;
}

#endif
