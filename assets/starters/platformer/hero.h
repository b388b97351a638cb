// The squirrel that the player steers.
#ifndef HERO_H
#define HERO_H

#include "toolbox/box.h"

typedef struct {
    Box box;       // smaller than the picture, whose tail touches nothing
    Vec2 velocity; // pixels a frame
    bool is_on_ground;
    bool faces_left;
    int ground_grace; // frames for which a jump still works, after a ledge
    int jump_grace;   // frames for which a press still counts, before landing
} Hero;

Hero hero_at(Vec2 feet);
void hero_move(Hero *hero);
void hero_bounce(Hero *hero);
void hero_draw(const Hero *hero);

// A small box just above the soles, so that a near miss is a miss.
Box hero_feet(const Hero *hero);

#endif
