// All the data of one fight. Each part is described in its own header, and fight.h steps them all.
#ifndef POPCALYPSE_WORLD_H
#define POPCALYPSE_WORLD_H

#include "cannon.h"
#include "effects.h"
#include "enemy_grid.h"
#include "gun.h"
#include "heart.h"
#include "horde.h"
#include "player.h"
#include "shots.h"
#include "sounds.h"
#include "sword.h"
#include "vortex.h"
#include "waves.h"

enum { MAX_SCORE = 99999999 };
enum { STREAK_FRAMES = 50 }; // a pop within this time of the last one carries a streak on

struct World {
    int frame;           // frames played, not counting hit pauses
    int sandbox_enemies; // how many enemies a sandbox keeps alive; 0 in a real game
    Vec2 arena;          // its size; its top left is (0, 0)
    Vec2 camera;         // the point at the top left of the screen, before any shake
    float difficulty;
    int score, pops;
    int streak;        // pops in quick succession
    int streak_frames; // left for the next of them

    Player player;
    Sword sword;
    Gun gun;
    Cannon cannon;
    Vortex vortex;
    ShotList bullets, fireballs;
    Heart heart;
    VisualEffects effects;
    SoundChannels sounds;
    Horde horde;
};

static inline bool pop_is_sandbox(const World *world) {
    return world->sandbox_enemies > 0;
}

#endif
