// Deals damage and knockback to one enemy, or to all the enemies inside a shape. Every weapon hurts
// enemies through these functions.
#ifndef POPCALYPSE_DAMAGE_H
#define POPCALYPSE_DAMAGE_H

#include "enemy.h"

enum { BEAM_LENGTH = 320 }; // of the ray and the cannon: further than the screen shows

typedef struct {
    int damage;
    float knockback; // pixels a frame that a small enemy gains; below 0 it pulls
} Hit;

// Pushes an enemy without hurting it. One of twice the radius gains half the speed.
void pop_knock_back(Enemy *enemy, Vec2 direction, float knockback);

void pop_hit_enemy(Enemy *enemy, Vec2 direction, Hit hit);

// Hits the enemies in a slice of a circle, which reaches `spread` radians to either side of the
// direction, and pushes them away from its centre. Gives how many it hit.
int pop_hit_arc(World *world, EnemyGrid *grid, Circle range, Vec2 direction, float spread, Hit hit);

// The same for the whole circle.
int pop_hit_circle(World *world, EnemyGrid *grid, Circle range, Hit hit);

// Hits the enemies that the muzzle would touch if it slid along the beam, and pushes them that way.
int pop_hit_beam(World *world, EnemyGrid *grid, Circle muzzle, Vec2 beam, Hit hit);

#endif
