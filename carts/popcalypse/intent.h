// Turns keys, mouse and pads into what the player means to do.
#ifndef POPCALYPSE_INTENT_H
#define POPCALYPSE_INTENT_H

#include "common.h"

typedef enum { SLASH, SHOOT, DASH, CANNON, VORTEX, ABILITIES } Ability;

typedef struct {
    Vec2 walk; // length 0 to 1
    Vec2 aim;  // of any length; zero leaves the aiming to the game
    bool holds[ABILITIES];
} Intent;

typedef struct {
    Vec2 pointer;      // where the mouse last was
    int pointer_aims;  // 1 if it was used more lately than a pad
    int y_held_frames; // a pad's Y has two abilities: a tap and a hold
} Hands;

Intent pop_read_intent(Hands *hands, Vec2 player_on_screen);

#endif
