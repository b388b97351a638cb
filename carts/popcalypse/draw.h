// Drawing changes nothing in the game. `view` is the point of the arena at the screen's top left.
#ifndef POPCALYPSE_DRAW_H
#define POPCALYPSE_DRAW_H

#include "game.h"

// In popcalypse.sprites.
enum {
    SPRITE_SMALL = 0, // looking left, ahead and right
    SPRITE_RANGED = 3,
    SPRITE_DASHER = 4,
    SPRITE_BOMBER = 5,
    SPRITE_HEART = 16,
    SPRITE_BOLT = 17,
    SPRITE_SWIRL = 18,
    SPRITE_CHEVRONS = 19,
    SPRITE_CROSSHAIR = 20,
    SPRITE_BEAD = 21,
    SEE_THROUGH = FLOOR,
};

// The whole screen.
void pop_draw(const Game *game);

void pop_draw_title(const Game *game);
void pop_draw_over(const Game *game);
void pop_draw_switches(const Profile *profile, float y, bool with_pad);
void pop_draw_hud(const Game *game);
void pop_draw_player(const World *world, Vec2 view);
void pop_draw_weapons(const World *world, Vec2 view);
void pop_draw_vortex(const World *world, Vec2 view);

// At a place on the screen, with its eyes along `gaze`, which has length 1.
void pop_draw_enemy(const Enemy *enemy, Vec2 at, Vec2 gaze, int frame);

// Text with a dark outline. `align` is the share of its width that lies left of x.
typedef struct {
    float align;
    int color;
    int scale; // 0 is the small font
} Label;
#define CENTRED 0.5f
#define FLUSH_RIGHT 1.0f
void pop_label(const char *text, float x, float y, Label label);

static inline void disc(Vec2 centre, float radius, int color) {
    circ(centre.x, centre.y, radius, color);
}

static inline void hoop(Vec2 centre, float radius, int color) {
    circb(centre.x, centre.y, radius, color);
}

static inline void segment(Vec2 from, Vec2 to, int color) {
    line(from.x, from.y, to.x, to.y, color);
}

// Corners in order round it.
static inline void quad(Vec2 a, Vec2 b, Vec2 c, Vec2 d, int color) {
    tri(a.x, a.y, b.x, b.y, c.x, c.y, color);
    tri(a.x, a.y, c.x, c.y, d.x, d.y, color);
}

static inline void sprite_at(int id, Vec2 centre) {
    spr(id, floorf(centre.x - 3.5f), floorf(centre.y - 3.5f), .colorkey = SEE_THROUGH);
}

#endif
