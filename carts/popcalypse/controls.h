// Turns keys, mouse and pad into one set of controls, so that the rest of the game need not know
// which of them is in use.
#ifndef POPCALYPSE_CONTROLS_H
#define POPCALYPSE_CONTROLS_H

#include "common.h"

typedef enum { SLASH, SHOOT, DASH, CANNON, VORTEX, ABILITY_COUNT } Ability;

// What the player asks for in one frame.
typedef struct {
    Vec2 walk; // its length is 0 to 1
    Vec2 aim;  // of any length; zero lets the game aim
    bool is_held[ABILITY_COUNT];
} PlayerControls;

// What must be remembered from frame to frame to read them.
typedef struct {
    Vec2 mouse_position;
    int mouse_aims;    // 1 if the mouse was used more recently than the pad or the attack keys
    int y_held_frames; // a tap of the pad's Y is the vortex, and a hold is the cannon
} ControlState;

PlayerControls pop_read_controls(ControlState *state, Vec2 player_on_screen);

#endif
