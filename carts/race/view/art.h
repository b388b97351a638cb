// The game's colours and where its sprites are on the sheet.
#ifndef RACE_ART_H
#define RACE_ART_H

#include "../track/track.h"

// The first three and the road's two change with the theme. LAND is
// see-through in sprites.
// clang-format off
enum {
    LAND, LAND_DARK, LAND_LIGHT, TAR, ROAD, GREY, INK, WHITE,
    RED, ORANGE, YELLOW, GREEN, BLUE, SKY, PINK, BROWN
};

enum {
    SPRITE_CARS = 0,     // 2 by 2 each, in the order of Model; the body is RED
    SPRITE_TYRE = 8, SPRITE_BOLLARD, SPRITE_MEDAL, SPRITE_POINTER, SPRITE_ARROW, SPRITE_WARNING,
    SPRITE_TROPHY = 14,  // 2 by 2; YELLOW, as the medal is
    SPRITE_SCENERY = 32, // 2 by 2 each, 8 to a row
    SPRITE_ICONS = 96,   // the editor's
    SPRITE_WARM = 128, SPRITE_WHEELS = 192, // the logo: 16 by 4 each
};
// clang-format on

void art_use_theme(Theme theme);

static inline int art_scenery_sprite(int scenery) {
    return SPRITE_SCENERY + scenery / 8 * 32 + scenery % 8 * 2;
}

// The colour of the racer with an index.
int art_paint(int racer);

// Of bronze, silver and gold.
int art_metal(int medal);

// A car with its centre at a place on the screen.
void art_car(int model, int color, Vec2 at, float angle, float scale);

// A sprite of size by size whose YELLOW is drawn in another colour.
void art_award(int sprite, int size, int color, float x, float y);

#endif
