// The kinds of enemy, and one of them.
#ifndef POPCALYPSE_ENEMY_H
#define POPCALYPSE_ENEMY_H

#include "common.h"

typedef enum { SMALL, LARGE, CARRIER, RANGED, DASHER, BOMBER, SPECIES_COUNT } Species;

typedef struct {
    const char *name;
    int color, stain;
    float least_radius, most_radius;
    int health;         // at the least radius and no difficulty
    float speed;        // pixels a frame
    float thrust;       // pixels a frame, gained each frame
    float turn_rate;    // see pop_home
    int touch;          // damage to the player
    int score;          // for popping it
    float charge;       // likewise
    int per_thousand;   // of those that appear; the small ones are the rest
    float first_danger; // the difficulty from which it appears
} Traits;

extern const Traits POP_TRAITS[SPECIES_COUNT];

// Dashers go through the first three in turn. A bomber's fuse is its winding up.
typedef enum { HUNTING, WINDING_UP, LUNGING, SPENT } Phase;

enum { USUAL_PACE = 100, FAST_PACE = 150, FACINGS = 256 };

// 40 bytes, as every snapshot holds 20,000 of them.
typedef struct {
    CircleBody body;
    int16_t health, full_health;
    int16_t timer; // frames until its next trick
    uint8_t species, phase;
    uint8_t pace;    // per cent of its kind's speed and thrust
    uint8_t squeeze; // how deep its neighbours pressed into it last frame: 0 free, 255 crushed
    uint8_t flash;   // frames left of showing a hit
    uint8_t facing;  // of a lunge, one of FACINGS
} Enemy;

Enemy pop_enemy_new(Species species, Vec2 position, float difficulty);

// A kind at random, as often as the traits say.
Species pop_random_species(float difficulty);

static inline bool pop_is_big(Species species) {
    return species == LARGE || species == CARRIER;
}

static inline Vec2 pop_enemy_facing(const Enemy *enemy) {
    return vec2_from_angle(1, enemy->facing * 2 * PI / FACINGS);
}

#endif
