// The list of living enemies. waves.h adds to it, crowd.h moves it and kills.h removes from it.
#ifndef POPCALYPSE_HORDE_H
#define POPCALYPSE_HORDE_H

#include "enemy.h"

enum { MAX_ENEMIES = 20000 };

typedef struct {
    int count;
    int limit; // for this fight; at most MAX_ENEMIES
    Enemy enemies[MAX_ENEMIES];
} Horde;

// Adds a new enemy and gives it, or gives NULL if the horde is at its limit.
Enemy *pop_horde_add(Horde *horde, EnemyKind kind, Vec2 position, float difficulty);

#endif
