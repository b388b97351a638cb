#include "art.h"

enum { BORDER_ADDRESS = 0x3FF8, COLOR_COUNT = 16 };

static const float CRISP_ZOOM = 0.7f;

const ThemeArt THEME_ART[THEME_COUNT] = {
    [MEADOW] = {{0x5fa845, 0x3f8540, 0x77bb4d, 0x3a3c52, 0x50546b},
                {TREE, TREE, TREE, BUSH},
                {RED, WHITE},
                1.5f},
    [DESERT] = {{0xe3b26a, 0xbf854e, 0xefc783, 0x463a4a, 0x64535f},
                {CACTUS, ROCK, CACTUS, PALM},
                {ORANGE, WHITE},
                3.5f},
    [SNOW] = {{0xd5e3f2, 0x9fb3d9, 0xe8f1fb, 0x36405e, 0x4d5b7c},
              {PINE, PINE, PINE, PINE},
              {BLUE, WHITE},
              3},
    [TOWN] = {{0x272a52, 0x1f2040, 0x6e6779, 0x323452, 0x414466},
              {FLATS, SHOP, FLATS, LAMP},
              {YELLOW, INK},
              0},
    [ISLAND] = {{0xf6e4b8, 0xd3b787, 0x86d075, 0x39525c, 0x527078},
                {PALM, PALM, PALM, PALM},
                {PINK, WHITE},
                2.5f},
};

static const uint32_t FIXED_COLORS[COLOR_COUNT] = {
    [GREY] = 0x9aa3b8,   [INK] = 0x191a2e,    [WHITE] = 0xfcfaf2, [RED] = 0xe03c46,
    [ORANGE] = 0xf5872e, [YELLOW] = 0xffd645, [GREEN] = 0x23874f, [BLUE] = 0x3377dd,
    [SKY] = 0x7fd4f2,    [PINK] = 0xee77bb,   [BROWN] = 0x8c5a3c,
};

const Paint PAINTS[PAINT_COUNT] = {
    {"Cherry", RED, WHITE, RED},      {"Ocean", BLUE, WHITE, BLUE},
    {"Lemon", YELLOW, RED, YELLOW},   {"Candy", PINK, WHITE, PINK},
    {"Clover", GREEN, YELLOW, GREEN}, {"Tiger", ORANGE, YELLOW, ORANGE},
    {"Frost", SKY, BLUE, SKY},        {"Pearl", WHITE, RED, WHITE},
    {"Neon", INK, PINK, GREY},
};

const Paint *art_paint(int racer, int first_choice) {
    if (racer == 0) return &PAINTS[first_choice];
    return &PAINTS[racer == first_choice ? 0 : racer];
}

void art_use_theme(Theme theme) {
    for (int color = 0; color < COLOR_COUNT; color++)
        palette(color, color <= ROAD ? THEME_ART[theme].colors[color] : FIXED_COLORS[color]);
    poke(BORDER_ADDRESS, INK);
}

int art_metal(int medal) {
    static const int METALS[] = {ORANGE, GREY, YELLOW};
    return medal < 0 ? TAR : METALS[medal];
}

int art_trophy_metal(int place) {
    return art_metal(place > 0 ? MEDAL_COUNT - place : NO_MEDAL);
}

void art_sprite(int sprite, int size, Vec2 at, float zoom) {
    if (zoom >= CRISP_ZOOM && zoom <= 1) {
        spr(sprite, at.x - 4 * size, at.y - 4 * size, LAND, .w = size, .h = size);
    } else {
        spr_turned(sprite, at.x, at.y, 0, LAND, zoom, size, size);
    }
}

void art_use_silhouette(int color) {
    for (int other = 0; other < COLOR_COUNT; other++) pal(other, color);
}

void art_car(Model model, const Paint *paint, Vec2 at, float angle, float scale) {
    pal(RED, paint->body);
    pal(WHITE, paint->trim);
    spr_turned(SPRITE_CARS + 2 * (int)model, at.x, at.y, angle, LAND, scale, 2, 2);
    pal(RED, RED);
    pal(WHITE, WHITE);
}

void art_car_shape(Model model, int color, Vec2 at, float angle, float scale) {
    spr_turned(SPRITE_CARS + 2 * (int)model, at.x, at.y, angle, LAND, scale, 2, 2, .solid = color);
}

void art_award(int sprite, int size, int color, float x, float y, int scale) {
    if (color == TAR) art_use_silhouette(TAR); // one that is not won is only a shadow
    pal(YELLOW, color);
    spr(sprite, x, y, LAND, scale, .w = size, .h = size);
    pal_reset();
}
