#include "landmarks.h"

#include "art.h"

typedef enum { END, BOX, OVAL, TRI, LINE } ShapeKind;

// A box is x, y, w, h; an oval its centre and two radii; a triangle or a line its corners.
typedef struct {
    ShapeKind kind;
    int color;
    float numbers[6];
} Shape;

typedef struct {
    Vec2 at;
    float zoom;
    int frame;
} Pen;

// A shape drawn at each of these offsets, and then once more on top, has an outline.
static const Vec2 OUTLINE_OFFSETS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

enum { NO_SHADOW = -1, OWN_COLORS = -1, MAX_BODY_SHAPES = 9, MAX_DETAILS = 16 };

typedef struct {
    int shadow;
    void (*animate)(Pen pen);        // draws its moving parts, if it has any
    Shape body[MAX_BODY_SHAPES + 1]; // these have an outline and the shadow
    Shape details[MAX_DETAILS + 1];
} LandmarkArt;

static void draw_shape(Pen pen, Shape shape) {
    float n[6];
    for (int i = 0; i < LENGTH_OF(n); i++) n[i] = floorf(shape.numbers[i] * pen.zoom + 0.5f);
    float x = pen.at.x, y = pen.at.y;
    switch (shape.kind) {
    case BOX: rect(x + n[0], y + n[1], n[2], n[3], shape.color); break;
    case OVAL: elli(x + n[0], y + n[1], n[2], n[3], shape.color); break;
    case TRI: tri(x + n[0], y + n[1], x + n[2], y + n[3], x + n[4], y + n[5], shape.color); break;
    default: line(x + n[0], y + n[1], x + n[2], y + n[3], shape.color); break;
    }
}

static void draw_shapes(Pen pen, const Shape *shapes, Vec2 offset, int color) {
    pen.at = vec2_add(pen.at, rounded(offset));
    for (; shapes->kind != END; shapes++) {
        Shape shape = *shapes;
        if (color != OWN_COLORS) shape.color = color;
        draw_shape(pen, shape);
    }
}

// ---- Moving parts

static void draw_smoke(Pen pen, Vec2 from, float size, int color) {
    enum { PUFFS = 4, LIFE = 120 };
    for (int i = 0; i < PUFFS; i++) {
        float age = (float)((pen.frame + i * LIFE / PUFFS) % LIFE) / LIFE;
        float radius = size * 4 * age * (1 - age);
        draw_shape(
            pen,
            (Shape){OVAL, color, {from.x + 14 * age * age, from.y - 18 * age, radius, radius}});
    }
}

static void steam(Pen pen) {
    draw_smoke(pen, vec2(1, -15), 2.5f, WHITE);
}

static void erupt(Pen pen) {
    draw_smoke(pen, vec2(0, -22), 6, GREY);
    for (int i = 0; i < 5; i++) {
        float age = (float)((pen.frame + 13 * i) % 64) / 64;
        Vec2 at = vec2((i - 2) * 8 * age, -20 - 60 * age * (1 - age));
        draw_shape(pen, (Shape){BOX, i % 2 ? YELLOW : ORANGE, {at.x, at.y, 2, 2}});
    }
}

static void turn_sails(Pen pen) {
    const Vec2 hub = {0, -14};
    for (int i = 0; i < 4; i++) {
        Vec2 arm = vec2_from_angle(1, pen.frame * 0.015f + i * (float)PI / 2);
        Vec2 root = add_scaled(hub, arm, 4), tip = add_scaled(hub, arm, 19);
        Vec2 corner = add_scaled(tip, vec2_right(arm), 7);
        draw_shape(pen, (Shape){TRI, YELLOW, {root.x, root.y, tip.x, tip.y, corner.x, corner.y}});
        draw_shape(pen, (Shape){LINE, BROWN, {root.x, root.y, corner.x, corner.y}});
        draw_shape(pen, (Shape){LINE, INK, {hub.x, hub.y, tip.x, tip.y}});
    }
}

static void turn_wheel(Pen pen) {
    static const int COLORS[] = {PINK, SKY, YELLOW};
    const Vec2 hub = {0, -8};
    enum { CABINS = 12, RADIUS = 21 };
    for (int i = 0; i < CABINS; i++) {
        float angle = pen.frame * 0.006f + i * 2 * (float)PI / CABINS;
        Vec2 at = vec2_add(hub, vec2_from_angle(RADIUS, angle));
        Vec2 next = vec2_add(hub, vec2_from_angle(RADIUS, angle + 2 * (float)PI / CABINS));
        draw_shape(pen, (Shape){LINE, BLUE, {hub.x, hub.y, at.x, at.y}});
        draw_shape(pen, (Shape){LINE, WHITE, {at.x, at.y, next.x, next.y}});
        draw_shape(pen, (Shape){BOX, COLORS[i % LENGTH_OF(COLORS)], {at.x - 2, at.y + 1, 5, 4}});
    }
    draw_shape(pen, (Shape){OVAL, YELLOW, {hub.x, hub.y, 2, 2}});
}

static void turn_hands(Pen pen) {
    const Vec2 hub = {0, -14};
    Vec2 minute = vec2_add(hub, vec2_from_angle(4.5f, pen.frame * 0.01f));
    draw_shape(pen, (Shape){LINE, INK, {hub.x, hub.y, minute.x, minute.y}});
}

static void run_lift(Pen pen) {
    const Vec2 bottom = {-24, 4}, top = {26, -24};
    for (int i = 0; i < 3; i++) {
        Vec2 at = vec2_lerp(bottom, top, (float)((pen.frame + 140 * i) % 420) / 420);
        draw_shape(pen, (Shape){LINE, INK, {at.x, at.y, at.x, at.y + 3}});
        draw_shape(pen, (Shape){BOX, INK, {at.x - 3, at.y + 3, 7, 7}});
        draw_shape(pen, (Shape){BOX, i % 2 ? YELLOW : RED, {at.x - 2, at.y + 4, 5, 5}});
        draw_shape(pen, (Shape){BOX, SKY, {at.x - 1, at.y + 5, 3, 2}});
    }
}

static void swing_load(Pen pen) {
    Vec2 at =
        vec2_add(vec2(22, -24),
                 vec2_from_angle(18, (float)PI + vec2_from_angle(0.15f, pen.frame * 0.03f).x));
    draw_shape(pen, (Shape){LINE, GREY, {22, -24, at.x, at.y}});
    draw_shape(pen, (Shape){BOX, INK, {at.x - 7, at.y, 15, 8}});
    draw_shape(pen, (Shape){BOX, RED, {at.x - 6, at.y + 1, 13, 6}});
}

static void fire_burner(Pen pen) {
    if (pen.frame % 90 < 40)
        draw_shape(pen, (Shape){OVAL, pen.frame % 8 < 4 ? YELLOW : ORANGE, {0, 4, 1, 2}});
}

// ---- The shapes

// clang-format off
static const LandmarkArt LANDMARKS[LANDMARK_COUNT] = {
    [STEAMER] = {NO_SHADOW, steam,
        {{BOX, RED, {-14, 0, 28, 6}}, {TRI, RED, {14, 0, 21, 0, 14, 6}},
         {TRI, RED, {-14, 0, -18, 0, -14, 6}}, {BOX, WHITE, {-12, -5, 23, 5}},
         {BOX, WHITE, {-7, -8, 14, 3}}, {BOX, YELLOW, {-1, -14, 5, 6}}},
        {{BOX, INK, {-1, -13, 5, 1}}, {BOX, BLUE, {-10, -3, 3, 2}}, {BOX, BLUE, {-5, -3, 3, 2}},
         {BOX, BLUE, {0, -3, 3, 2}}, {BOX, BLUE, {5, -3, 3, 2}}, {LINE, INK, {-17, 0, 19, 0}},
         {LINE, WHITE, {-19, 7, 17, 7}}}},
    [BALLOON] = {LAND_DARK, fire_burner,
        {{OVAL, RED, {0, -15, 14, 14}}, {TRI, RED, {-11, -6, 12, -6, 0, 5}},
         {BOX, BROWN, {-3, 9, 7, 5}}},
        {{OVAL, YELLOW, {0, -14, 9, 15}}, {OVAL, BLUE, {0, -14, 4, 15}},
         {OVAL, WHITE, {-7, -22, 1, 2}}, {LINE, INK, {-4, 2, -3, 8}}, {LINE, INK, {4, 2, 3, 8}}}},
    [WINDMILL] = {LAND_DARK, turn_sails,
        {{BOX, WHITE, {-5, -12, 11, 19}}, {TRI, WHITE, {-5, -12, -5, 7, -9, 7}},
         {TRI, GREY, {6, -12, 6, 7, 10, 7}}, {OVAL, RED, {0, -14, 6, 5}}},
        {{BOX, GREY, {3, -9, 3, 16}}, {BOX, BROWN, {-2, 1, 4, 6}}, {BOX, BLUE, {-2, -6, 3, 3}}}},
    [BONES] = {LAND_DARK, NULL,
        {{OVAL, WHITE, {-15, -2, 5, 3}}, {BOX, WHITE, {-19, 3, 8, 1}}, {BOX, WHITE, {-11, -2, 23, 2}},
         {TRI, WHITE, {12, -2, 12, 1, 21, -7}}, {BOX, WHITE, {-6, -6, 2, 11}},
         {BOX, WHITE, {-2, -8, 2, 15}}, {BOX, WHITE, {2, -7, 2, 13}}, {BOX, WHITE, {6, -5, 2, 9}}},
        {{BOX, INK, {-15, -3, 2, 2}}, {BOX, INK, {-19, -2, 1, 1}}, {BOX, WHITE, {-18, 2, 1, 1}},
         {BOX, WHITE, {-15, 2, 1, 1}}}},
    [MESA] = {LAND_DARK, NULL,
        {{BOX, ORANGE, {-16, -20, 26, 32}}, {TRI, ORANGE, {-16, -6, -16, 12, -28, 12}},
         {BOX, BROWN, {10, -6, 12, 18}}, {BOX, ORANGE, {15, -16, 6, 12}},
         {TRI, BROWN, {22, -4, 22, 12, 31, 12}}, {OVAL, LAND_LIGHT, {-3, -20, 13, 3}}},
        {{BOX, BROWN, {4, -16, 6, 28}}, {BOX, BROWN, {19, -16, 2, 10}}, {BOX, RED, {-16, -11, 20, 2}},
         {BOX, RED, {-18, -2, 22, 3}}, {BOX, LAND_DARK, {-23, 6, 27, 2}},
         {LINE, BROWN, {-9, -16, -9, -4}}, {LINE, BROWN, {-3, -8, -3, 9}}}},
    [PYRAMID] = {LAND_DARK, NULL,
        {{TRI, YELLOW, {0, -24, -28, 10, 8, 17}}, {TRI, ORANGE, {0, -24, 8, 17, 28, 5}}},
        {{LINE, ORANGE, {-7, -15, 2, -13}}, {LINE, ORANGE, {-12, -9, 3, -6}},
         {LINE, ORANGE, {-17, -3, 4, 1}}, {LINE, ORANGE, {-22, 3, 6, 9}},
         {LINE, BROWN, {2, -13, 7, -16}}, {LINE, BROWN, {3, -6, 12, -11}},
         {LINE, BROWN, {5, 1, 17, -6}}, {LINE, BROWN, {7, 9, 22, 0}},
         {TRI, WHITE, {0, -24, -5, -18, 1, -17}}, {BOX, INK, {-11, 7, 5, 7}}}},
    [CASTLE] = {LAND_DARK, NULL,
        {{BOX, SKY, {-10, -4, 21, 11}}, {BOX, SKY, {-14, -8, 6, 15}}, {BOX, SKY, {9, -8, 6, 15}},
         {BOX, SKY, {-3, -12, 7, 10}}, {TRI, BLUE, {-15, -8, -7, -8, -11, -16}},
         {TRI, BLUE, {8, -8, 16, -8, 12, -16}}, {TRI, BLUE, {-4, -12, 5, -12, 0.5f, -22}}},
        {{BOX, WHITE, {-14, -8, 2, 15}}, {BOX, WHITE, {9, -8, 2, 15}}, {BOX, WHITE, {-3, -12, 2, 8}},
         {OVAL, BLUE, {0, 3, 3, 3}}, {BOX, BLUE, {-3, 3, 7, 4}}, {BOX, YELLOW, {0, -9, 2, 3}},
         {BOX, YELLOW, {-11, -4, 2, 3}}, {BOX, YELLOW, {12, -4, 2, 3}}}},
    [SKI_LIFT] = {LAND_DARK, run_lift,
        {{BOX, BROWN, {-32, 4, 14, 11}}, {TRI, WHITE, {-35, 5, -15, 5, -25, -4}},
         {BOX, GREY, {0, -10, 2, 21}}, {BOX, GREY, {26, -24, 2, 26}}, {BOX, RED, {22, -27, 10, 3}}},
        {{BOX, YELLOW, {-30, 7, 3, 3}}, {BOX, INK, {-24, 8, 4, 7}}, {LINE, INK, {-24, 4, 26, -24}}}},
    [PEAK] = {LAND_DARK, NULL,
        {{TRI, GREY, {-18, -12, -38, 16, 4, 16}}, {TRI, GREY, {4, -30, -24, 16, 36, 16}}},
        {{TRI, ROAD, {4, -30, 12, 16, 36, 16}}, {TRI, ROAD, {-18, -12, -20, 16, -11, -3}},
         {TRI, WHITE, {4, -30, -8, -10, 1, -15}}, {TRI, WHITE, {4, -30, 0, -16, 7, -7}},
         {TRI, SKY, {4, -30, 7, -9, 10, -16}}, {TRI, SKY, {4, -30, 9, -16, 17, -11}},
         {TRI, WHITE, {-18, -12, -25, -2, -13, -5}}, {LINE, INK, {4, -30, 4, -37}},
         {TRI, RED, {5, -37, 5, -32, 11, -35}}}},
    [FERRIS_WHEEL] = {LAND_DARK, turn_wheel,
        {{TRI, GREY, {0, -8, -13, 20, -9, 20}}, {TRI, GREY, {1, -8, 10, 20, 14, 20}},
         {BOX, RED, {-17, 19, 35, 4}}},
        {{LINE, YELLOW, {-16, 20, 16, 20}}}},
    [CLOCK_TOWER] = {LAND_DARK, turn_hands,
        {{BOX, BROWN, {-22, 2, 45, 14}}, {BOX, BROWN, {-7, -22, 15, 38}},
         {TRI, GREEN, {-9, -22, 10, -22, 0.5f, -36}}, {BOX, GREEN, {-24, -2, 17, 4}},
         {BOX, GREEN, {8, -2, 17, 4}}},
        {{OVAL, INK, {0, -14, 6, 6}}, {OVAL, YELLOW, {0, -14, 5, 5}}, {LINE, INK, {0, -14, -2, -16}},
         {LINE, INK, {-8, -2, -8, 15}}, {LINE, INK, {8, -2, 8, 15}}, {BOX, ORANGE, {-2, 7, 5, 9}},
         {BOX, YELLOW, {-19, 6, 3, 5}}, {BOX, YELLOW, {-13, 6, 3, 5}}, {BOX, YELLOW, {11, 6, 3, 5}},
         {BOX, YELLOW, {17, 6, 3, 5}}, {BOX, YELLOW, {-1, -3, 3, 5}}}},
    [CRANE] = {LAND_DARK, swing_load,
        {{BOX, YELLOW, {-8, -30, 5, 42}}, {BOX, YELLOW, {-20, -27, 48, 3}},
         {BOX, GREY, {-21, -24, 7, 6}}, {BOX, ORANGE, {-3, -23, 7, 6}}, {BOX, GREY, {-12, 10, 13, 4}},
         {BOX, BLUE, {5, 8, 13, 6}}, {BOX, GREEN, {19, 8, 13, 6}}},
        {{LINE, GREY, {-6, -35, 24, -28}}, {LINE, GREY, {-6, -35, -19, -28}},
         {BOX, RED, {-7, -36, 3, 5}}, {BOX, SKY, {0, -22, 3, 3}}, {LINE, BROWN, {-8, -20, -4, -13}},
         {LINE, BROWN, {-4, -13, -8, -6}}, {LINE, BROWN, {-8, -6, -4, 1}}, {LINE, BROWN, {-4, 1, -8, 8}}}},
    [WRECK] = {NO_SHADOW, NULL,
        {{TRI, BROWN, {-22, -6, -15, 8, 20, 8}}, {TRI, BROWN, {-22, -6, 20, 8, 16, 1}},
         {BOX, BROWN, {-21, -10, 9, 7}}, {TRI, WHITE, {3, -23, 15, -17, -1, -7}},
         {TRI, WHITE, {15, -17, 8, -4, 5, -12}}},
        {{LINE, INK, {-3, -2, 4, -30}}, {TRI, INK, {4, -30, 3, -24, 12, -26}},
         {LINE, YELLOW, {-20, -3, 15, 4}}, {BOX, INK, {-13, 1, 2, 2}}, {BOX, INK, {-7, 2, 2, 2}},
         {TRI, INK, {0, 8, 4, 3, 8, 8}}, {LINE, WHITE, {-18, 9, 23, 9}}}},
    [TEMPLE] = {LAND_DARK, NULL,
        {{BOX, GREY, {-24, 6, 49, 8}}, {BOX, GREY, {-18, -2, 37, 8}}, {BOX, GREY, {-12, -10, 25, 8}},
         {BOX, GREY, {-6, -19, 13, 9}}, {BOX, RED, {-8, -22, 17, 3}}},
        {{BOX, ROAD, {-24, 12, 49, 2}}, {BOX, ROAD, {-18, 4, 37, 2}}, {BOX, ROAD, {-12, -4, 25, 2}},
         {BOX, WHITE, {-3, -10, 7, 24}}, {BOX, INK, {-2, -16, 5, 6}}, {LINE, GREY, {-3, -6, 3, -6}},
         {LINE, GREY, {-3, -1, 3, -1}}, {LINE, GREY, {-3, 4, 3, 4}}, {LINE, GREY, {-3, 9, 3, 9}},
         {OVAL, GREEN, {-16, 6, 4, 1}}, {OVAL, GREEN, {11, -2, 4, 1}}, {BOX, GREEN, {13, -1, 1, 7}},
         {BOX, YELLOW, {0, -14, 1, 2}}}},
    [VOLCANO] = {LAND_DARK, erupt,
        {{TRI, BROWN, {-8, -20, -36, 16, 0, 16}}, {BOX, BROWN, {-8, -20, 17, 36}},
         {TRI, TAR, {9, -20, 37, 16, 9, 16}}, {OVAL, TAR, {0, -20, 8, 3}}},
        {{TRI, TAR, {9, -19, 9, 16, 3, 16}}, {OVAL, ORANGE, {0, -20, 6, 2}},
         {TRI, RED, {-6, -18, 0, -18, -11, 8}}, {TRI, RED, {1, -18, 6, -18, 8, 0}},
         {LINE, YELLOW, {-3, -19, -7, -4}}, {OVAL, YELLOW, {0, -20, 3, 1}},
         {OVAL, GREEN, {-26, 15, 8, 3}}, {OVAL, GREEN, {22, 15, 10, 3}}}},
};
// clang-format on

void landmark_draw(Landmark landmark, Vec2 at, float zoom, int frame) {
    const LandmarkArt *art = &LANDMARKS[landmark];
    Pen pen = {at, zoom, frame};
    if (art->shadow != NO_SHADOW)
        draw_shapes(pen, art->body, vec2(4 * zoom, 3 * zoom), art->shadow);
    for (int i = 0; i < LENGTH_OF(OUTLINE_OFFSETS) && zoom >= 0.5f; i++)
        draw_shapes(pen, art->body, OUTLINE_OFFSETS[i], INK);
    draw_shapes(pen, art->body, vec2(0, 0), OWN_COLORS);
    draw_shapes(pen, art->details, vec2(0, 0), OWN_COLORS);
    if (art->animate) art->animate(pen);
}
