// The player's sword. Presses run through a combo of three cuts, a spin and a finisher. Holding the
// button and letting go lunges forward into one great cut, the quickdraw.
#ifndef POPCALYPSE_SWORD_H
#define POPCALYPSE_SWORD_H

#include "damage.h"

// clang-format off
typedef enum {
    SHEATHED, FIRST_CUT, SECOND_CUT, THIRD_CUT, SPIN, FINISHER, LUNGE_IN, QUICKDRAW,
    SWORD_MOVE_COUNT
} SwordMove;
// clang-format on

enum { QUICKDRAW_HOLD = 30 }; // frames for which the button must be held

typedef struct {
    float reach;
    float spread; // radians to either side
    Hit hit;
    int frames;       // until the next move may begin
    int hit_interval; // frames between its hits
    int shield;       // frames of being invulnerable
    int pause;        // frames of hit pause, if it hits
    SwordMove next;   // in the combo
    bool auto_chains; // whether the next move follows without a press
} MoveStats;

extern const MoveStats POP_MOVE_STATS[SWORD_MOVE_COUNT];

typedef struct {
    SwordMove move; // the latest
    int age;        // frames since it began
    Vec2 direction;
    int held_frames; // for which the button has been held
} Sword;

void pop_sword_step(World *world, EnemyGrid *grid);

static inline bool pop_sword_is_swinging(const Sword *sword) {
    return sword->age < POP_MOVE_STATS[sword->move].frames;
}

#endif
