#include "art.h"

enum { THEME_COLORS = ROAD + 1, BORDER_ADDRESS = 0x3FF8 };

static const uint32_t THEMED[THEME_COUNT][THEME_COLORS] = {
    [MEADOW] = {0x5fa845, 0x3f8540, 0x77bb4d, 0x3a3c52, 0x50546b},
    [DESERT] = {0xe3b26a, 0xbf854e, 0xefc783, 0x463a4a, 0x64535f},
    [SNOW] = {0xd5e3f2, 0x9fb3d9, 0xe8f1fb, 0x36405e, 0x4d5b7c},
};
static const uint32_t FIXED[16] = {
    [GREY] = 0x9aa3b8,  [INK] = 0x191a2e,    [WHITE] = 0xfcfaf2,
    [RED] = 0xe03c46,   [ORANGE] = 0xf5872e, [YELLOW] = 0xffd645,
    [GREEN] = 0x23784b, [BLUE] = 0x3377dd,   [SKY] = 0x7fd4f2,
    [PINK] = 0xee77bb,  [BROWN] = 0x8c5a3c,
};

void art_use_theme(Theme theme) {
    for (int color = 0; color < 16; color++)
        palette(color,
                color < THEME_COLORS ? THEMED[theme][color] : FIXED[color]);
    poke(BORDER_ADDRESS, INK);
}

int art_paint(int racer) {
    static const int PAINTS[] = {RED,    BLUE, YELLOW, PINK,
                                 ORANGE, SKY,  GREEN,  GREY};
    return PAINTS[wrap(racer, LENGTH_OF(PAINTS))];
}

int art_metal(int medal) {
    static const int METALS[] = {ORANGE, GREY, YELLOW};
    return medal < 0 ? TAR : METALS[medal];
}

void art_car(int model, int color, Vec2 at, float angle, float scale) {
    int id = SPRITE_CARS + 2 * model;
    spr_turned(id, at.x + 1, at.y + 1, angle, LAND, scale, 2, 2,
               .solid = TAR);
    pal(RED, color);
    spr_turned(id, at.x, at.y, angle, LAND, scale, 2, 2);
    pal(RED, RED);
}

void art_award(int sprite, int size, int color, float x, float y) {
    pal(YELLOW, color);
    spr(sprite, x, y, LAND, .w = size, .h = size);
    pal(YELLOW, YELLOW);
}
