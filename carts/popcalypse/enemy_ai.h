// How each kind of enemy steers and attacks.
#ifndef POPCALYPSE_ENEMY_AI_H
#define POPCALYPSE_ENEMY_AI_H

#include "enemy.h"

enum { FIRE_WARNING = 30 };                   // frames for which a ranged enemy glows first
enum { LUNGE_REACH = 64, BLAST_RADIUS = 26 }; // of a dasher, and of a bomber

// The steering rule, which gives the new velocity. Thrust points along the velocity, bent toward
// the goal by the turn rate, so a low rate or a high speed makes a wide turn.
Vec2 pop_steer(Vec2 velocity, Vec2 to_goal, float turn_rate, float thrust);

// Sets an enemy's velocity for this frame, and lets it attack. A carrier may add to the horde.
void pop_enemy_think(World *world, Enemy *enemy);

#endif
