// The cart's whole state: which screen shows, what is saved, and the fight itself.
#ifndef POPCALYPSE_GAME_H
#define POPCALYPSE_GAME_H

#include "profile.h"
#include "world.h"

typedef enum { SCENE_TITLE, SCENE_FIGHT, SCENE_GAME_OVER } Scene;

// A score is void in a sandbox, or once a cheat key is used. It becomes the best only at the end.
typedef enum { SCORE_COUNTS, SCORE_VOID, SCORE_IS_BEST } ScoreStatus;

// Frames after the player is popped.
enum {
    GAME_OVER_DELAY = 50, // until the game over card is in place
    RESTART_DELAY = 80,   // until a button can leave it
};

typedef struct {
    Scene scene;
    int scene_frames; // since the scene began
    ScoreStatus score_status;
    int frames_survived;       // set when the fight ends
    int settings_shown_frames; // left of showing the settings after one was changed
    Profile profile;
    ControlState control_state;
    World world;
} Game;

#endif
