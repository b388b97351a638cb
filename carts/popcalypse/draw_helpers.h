// What all the drawing files share: the sprites' numbers, outlined text, and shapes that take
// vectors. Every place here is on the screen, not in the arena.
#ifndef POPCALYPSE_DRAW_HELPERS_H
#define POPCALYPSE_DRAW_HELPERS_H

#include "common.h"

// The sprites of popcalypse.sprites.
enum {
    SPRITE_SMALL = 0, // three of them: looking left, ahead and right
    SPRITE_RANGED = 3,
    SPRITE_DASHER = 4,
    SPRITE_BOMBER = 5,
    SPRITE_HEART = 16,
    SPRITE_BOLT = 17,
    SPRITE_SWIRL = 18,
    SPRITE_CHEVRONS = 19,
    SPRITE_CROSSHAIR = 20,
    SPRITE_BEAD = 21, // two of them, for the two colours of the logo
};
enum { COLOR_KEY = FLOOR }; // the colour that is see-through in all of them

#define ALIGN_LEFT 0.0f
#define ALIGN_CENTRE 0.5f
#define ALIGN_RIGHT 1.0f

typedef struct {
    float align; // the share of the text's width that lies left of x
    int color;
    int scale; // 0 is the small font
} LabelStyle;

// Prints text with a dark outline, so that it can be read over the crowd.
void pop_draw_label(const char *text, float x, float y, LabelStyle style);

static inline void fill_circle(Vec2 centre, float radius, int color) {
    circ(centre.x, centre.y, radius, color);
}

static inline void stroke_circle(Vec2 centre, float radius, int color) {
    circb(centre.x, centre.y, radius, color);
}

static inline void stroke_line(Vec2 from, Vec2 to, int color) {
    line(from.x, from.y, to.x, to.y, color);
}

// The corners are given in order round the shape.
static inline void fill_quad(Vec2 a, Vec2 b, Vec2 c, Vec2 d, int color) {
    tri(a.x, a.y, b.x, b.y, c.x, c.y, color);
    tri(a.x, a.y, c.x, c.y, d.x, d.y, color);
}

static inline void draw_sprite_centred(int id, Vec2 centre) {
    spr(id, floorf(centre.x - 3.5f), floorf(centre.y - 3.5f), .colorkey = COLOR_KEY);
}

#endif
