// What every file of the game knows. Lengths are in pixels and times in frames. No struct in the
// state has padding, so that equal games are equal byte for byte.
#ifndef POPCALYPSE_COMMON_H
#define POPCALYPSE_COMMON_H

#include "cart.h"

typedef struct World World;   // one game: see world.h
typedef struct Lookup Lookup; // who is where: see lookup.h

enum { VIEW_WIDTH = 240, VIEW_HEIGHT = 136, HUD_HEIGHT = 11, SECOND = 60 };

// The palette of popcalypse.sprites.
// clang-format off
enum {
    BLACK, FLOOR, SLATE, GREY, WINE, RED, ORANGE, YELLOW,
    PINE, GREEN, PLUM, PURPLE, NAVY, CYAN, PINK, WHITE
};
// clang-format on

// from, moved a distance along a direction.
static inline Vec2 along(Vec2 from, Vec2 direction, float distance) {
    return vec2_add(from, vec2_scale(direction, distance));
}

// Length 1, or zero if the two are the same point.
static inline Vec2 toward(Vec2 from, Vec2 to) {
    return vec2_normalize(vec2_sub(to, from));
}

static inline Vec2 random_direction(void) {
    return vec2_from_angle(1, random_float(0, 2 * PI));
}

static inline void count_down(int *frames) {
    if (*frames > 0) --*frames;
}

#endif
