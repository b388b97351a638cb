// The sword: three cuts, a spin and its finisher; or, held and let go, a lunge and a great cut.
#ifndef POPCALYPSE_SWORD_H
#define POPCALYPSE_SWORD_H

#include "blows.h"

// clang-format off
typedef enum {
    SHEATHED, FIRST_CUT, SECOND_CUT, THIRD_CUT, SPIN, FINISHER, LUNGE_IN, QUICKDRAW, STROKE_COUNT
} Stroke;
// clang-format on

enum { QUICKDRAW_HOLD = 30 }; // frames

typedef struct {
    float reach;
    float spread; // radians to either side
    Blow blow;
    int frames;    // until the next stroke may begin
    int every;     // frames between its blows
    int shield;    // frames of invulnerability
    int pause;     // frames of hit pause, if it strikes
    Stroke next;   // in the combo
    bool flows_on; // into the next without a press
} Move;

extern const Move POP_MOVES[STROKE_COUNT];

typedef struct {
    Stroke stroke; // the latest
    int age;       // frames since it began
    Vec2 direction;
    int drawn; // frames for which the button has been held
} Sword;

void pop_sword_step(World *world, Lookup *lookup);

static inline bool pop_sword_swings(const Sword *sword) {
    return sword->age < POP_MOVES[sword->stroke].frames;
}

#endif
