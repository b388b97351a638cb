// What each kind of enemy does with its frame.
#ifndef POPCALYPSE_MINDS_H
#define POPCALYPSE_MINDS_H

#include "enemy.h"

enum { FIRE_WARNING = 30, LUNGE_REACH = 64, BLAST_RADIUS = 26 };

// The steering rule. Thrust points along the velocity, bent toward the goal by the turn rate: a
// low rate, or a high speed, makes a wide turn. Gives the new velocity.
Vec2 pop_home(Vec2 velocity, Vec2 to_goal, float turn_rate, float thrust);

// Sets its velocity, and plays its tricks. A carrier's add to the horde.
void pop_think(World *world, Enemy *enemy);

#endif
