// Damage and knockback, dealt to one enemy or to all within a shape.
#ifndef POPCALYPSE_BLOWS_H
#define POPCALYPSE_BLOWS_H

#include "enemy.h"

typedef struct {
    int damage;
    float knock; // pixels a frame that a small enemy gains; below 0 it pulls
} Blow;

// Twice the radius is knocked half as fast.
void pop_knock(Enemy *enemy, Vec2 direction, float knock);
void pop_strike(Enemy *enemy, Vec2 direction, Blow blow);

// Each gives how many it struck. A fan reaches `spread` radians to either side of its direction.
int pop_blow_fan(World *world, Lookup *lookup, Circle range, Vec2 direction, float spread,
                 Blow blow);
int pop_blow_round(World *world, Lookup *lookup, Circle range, Blow blow);
int pop_blow_beam(World *world, Lookup *lookup, Circle muzzle, Vec2 beam, Blow blow);

#endif
