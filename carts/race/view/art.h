// The game's colours, the cars' paints, each theme's look, and where the sprites are on the sheet.
#ifndef RACE_ART_H
#define RACE_ART_H

#include "../drive/medals.h"

// The game has a palette of its own, so it cannot use the names in cart/colors.h. The first five
// change with the theme. LAND is see-through in sprites.
// clang-format off
enum {
    LAND, LAND_DARK, LAND_LIGHT, TAR, ROAD, GREY, INK, WHITE,
    RED, ORANGE, YELLOW, GREEN, BLUE, SKY, PINK, BROWN
};

enum {
    SPRITE_LOCK = 7, SPRITE_TYRE, SPRITE_BOLLARD, SPRITE_MEDAL, SPRITE_POINTER, SPRITE_ARROW,
    SPRITE_WARNING,
    SPRITE_TROPHY = 14,   // 2 by 2; YELLOW, as the medal is
    SPRITE_ICONS = 96,    // the editor's
    SPRITE_WARM = 128, SPRITE_WHEELS = 192, // the logo: 16 by 4 each
    SPRITE_SCENERY = 256, // 2 by 2 each, 8 to a row
    SPRITE_CARS = 352,    // 2 by 2 each, in the order of Model; the body is RED and the trim WHITE
};
// clang-format on

typedef struct {
    uint32_t colors[ROAD + 1];
    Scenery growth[4]; // what stands about by itself
    int stripes[2];    // of kerbs and walls
    float creep;       // pixels by which the land may reach over the road's edge
} ThemeArt;

extern const ThemeArt THEME_ART[THEME_COUNT];

typedef struct {
    const char *name;
    int body, trim;
    int tag; // the colour that stands for it in tables and on the map
} Paint;

extern const Paint PAINTS[PAINT_COUNT];

// The paint of the racer with an index, given the one that the first has chosen. No two are alike.
const Paint *art_paint(int racer, int first_choice);

void art_use_theme(Theme theme);

static inline int art_scenery_sprite(int scenery) {
    return SPRITE_SCENERY + scenery / 8 * 32 + scenery % 8 * 2;
}

// The colour of bronze, silver or gold; a dark one for no medal.
int art_metal(int medal);

// The same for the trophy of a place in a cup; 0 is none.
int art_trophy_metal(int place);

// An upright sprite of size by size with its centre at a place. Near a zoom of 1 it is drawn pixel
// for pixel, which is both crisper and quicker.
void art_sprite(int sprite, int size, Vec2 at, float zoom);

// Draws all colours as one, until pal_reset.
void art_use_silhouette(int color);

// A car with its centre at a place on the screen.
void art_car(Model model, const Paint *paint, Vec2 at, float angle, float scale);

// Its shape in one colour.
void art_car_shape(Model model, int color, Vec2 at, float angle, float scale);

// A sprite of size by size whose YELLOW is drawn in another colour.
void art_award(int sprite, int size, int color, float x, float y, int scale);

#endif
