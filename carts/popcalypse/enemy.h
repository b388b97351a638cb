// The six kinds of enemy, the table that tunes them, and the data of one enemy. How they behave is
// in enemy_ai.h.
#ifndef POPCALYPSE_ENEMY_H
#define POPCALYPSE_ENEMY_H

#include "common.h"

typedef enum { SMALL, LARGE, CARRIER, RANGED, DASHER, BOMBER, ENEMY_KIND_COUNT } EnemyKind;

typedef struct {
    const char *name;
    int color;
    int stain; // the colour that it leaves on the floor
    float min_radius, max_radius;
    int health;           // at the smallest radius and difficulty 0
    float speed;          // its top speed, in pixels a frame
    float thrust;         // pixels a frame, gained each frame
    float turn_rate;      // see pop_steer
    int touch_damage;     // to the player
    int score;            // for popping it
    float charge;         // what the cannon gains for popping it
    int per_thousand;     // how many of 1,000 new enemies are this kind; the rest are small
    float min_difficulty; // it does not appear below this
} EnemyStats;

extern const EnemyStats POP_ENEMY_STATS[ENEMY_KIND_COUNT];

// A dasher chases, winds up, lunges and chases again. A bomber chases, winds up while its fuse
// burns, and explodes. The other kinds only chase.
typedef enum { CHASING, WINDING_UP, LUNGING, EXPLODING } EnemyPhase;

enum { NORMAL_PERCENT = 100, FAST_PERCENT = 150 };
enum { FACINGS = 256 }; // the directions in which a dasher can lunge

// The members are narrow, 40 bytes in all, because every snapshot holds 20,000 enemies.
typedef struct {
    CircleBody body;
    int16_t health, full_health;
    int16_t timer;         // frames until its next attack or phase
    uint8_t kind;          // an EnemyKind
    uint8_t phase;         // an EnemyPhase
    uint8_t speed_percent; // scales its kind's speed and thrust
    uint8_t squeeze;       // how hard its neighbours pressed on it last frame, from 0 to 255
    uint8_t flash;         // frames left of showing a hit
    uint8_t facing;        // the direction of its lunge, one of FACINGS
} Enemy;

// Its size and speed are partly random. A higher difficulty makes it tougher and faster.
Enemy pop_enemy_new(EnemyKind kind, Vec2 position, float difficulty);

// Picks a kind at random, each as often as its per_thousand says.
EnemyKind pop_random_enemy_kind(float difficulty);

static inline bool pop_is_big(EnemyKind kind) {
    return kind == LARGE || kind == CARRIER;
}

// The direction of its lunge, as a vector of length 1.
static inline Vec2 pop_enemy_facing(const Enemy *enemy) {
    return vec2_from_angle(1, enemy->facing * 2 * PI / FACINGS);
}

#endif
