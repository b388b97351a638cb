// Beetles walk to and fro. They bite, unless they are jumped on.
#ifndef BEETLES_H
#define BEETLES_H

#include "hero.h"

enum { MAX_BEETLES = 16 }; // in a level

typedef struct {
    Box box;
    int direction; // -1 left, 1 right
} Beetle;

typedef struct {
    Beetle all[MAX_BEETLES];
    int count;
} Beetles;

// There is one for each beetle tile, which is taken off the map.
Beetles beetles_of(int level);
void beetles_move(Beetles *beetles);
void beetles_draw(const Beetles *beetles);

// Removes one that the hero lands on. Says whether another bites.
bool beetles_meet(Beetles *beetles, Hero *hero);

#endif
