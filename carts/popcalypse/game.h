// The cart's whole state.
#ifndef POPCALYPSE_GAME_H
#define POPCALYPSE_GAME_H

#include "profile.h"
#include "world.h"

typedef enum { SCENE_TITLE, SCENE_FIGHT, SCENE_OVER } Scene;

// What a score is worth. A secret key, or a sandbox, makes it void.
typedef enum { SCORE_COUNTS, SCORE_VOID, SCORE_IS_BEST } Standing;

// Frames after the end: until the last screen is in place, and until a button can leave it.
enum { MOURNING = 50, BUTTONS_WAIT = 80 };

typedef struct {
    Scene scene;
    int scene_frames;
    Standing standing;
    int survived;      // frames, once it is over
    int switch_frames; // left of showing the switches after one was flipped
    Profile profile;
    Hands hands;
    World world;
} Game;

#endif
