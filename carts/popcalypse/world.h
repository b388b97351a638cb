// One game, from the first ring of enemies to the last pop.
#ifndef POPCALYPSE_WORLD_H
#define POPCALYPSE_WORLD_H

#include "guns.h"
#include "heart.h"
#include "horde.h"
#include "juice.h"
#include "lookup.h"
#include "player.h"
#include "shots.h"
#include "speaker.h"
#include "sword.h"
#include "vortex.h"
#include "waves.h"

enum { TOP_SCORE = 99999999, STREAK_FRAMES = 50 };

struct World {
    int frame;      // of play: hit pauses do not count
    int kept_alive; // how many enemies a sandbox keeps; 0 in a real game
    Vec2 arena;     // its size; its top left is (0, 0)
    Vec2 camera;    // the point at the top left of the screen, before any shake
    float difficulty;
    int score, pops;
    int streak, streak_frames; // pops in quick succession, and the time left for another

    Player player;
    Sword sword;
    Gun gun;
    Cannon cannon;
    Vortex vortex;
    Volley bullets, fireballs;
    Heart heart;
    Juice juice;
    Speaker speaker;
    Horde horde;
};

// With kept_alive above 0 it is a sandbox: that many enemies, and a player whom nothing hurts.
void pop_world_begin(World *world, int kept_alive, float difficulty);

void pop_world_step(World *world, Lookup *lookup, const Intent *intent);

void pop_count_kill(World *world, const Traits *traits);

static inline bool pop_is_sandbox(const World *world) {
    return world->kept_alive > 0;
}

#endif
