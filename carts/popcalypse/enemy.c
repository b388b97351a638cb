#include "enemy.h"

// clang-format off
const EnemyStats POP_ENEMY_STATS[ENEMY_KIND_COUNT] = {
    //           name       colour  stain  radius  health speed  thrust  turn touch score charge share from
    [SMALL]   = {"SMALL",   RED,    WINE,   3,  3,  100,  0.70f, 0.07f,  0.7f,  4,    1,  0.5f,   0,  0},
    [LARGE]   = {"LARGE",   PURPLE, PLUM,  10, 17, 2200,  0.60f, 0.05f,  0.3f, 25,  100,  8,     22,  0},
    [CARRIER] = {"CARRIER", PINK,   WINE,  12, 12, 2600,  0.55f, 0.05f,  0.5f, 15,  170,  4,     12,  8},
    [RANGED]  = {"RANGED",  GREEN,  PINE,   4,  4,  280,  0.80f, 0.10f,  1.2f,  4,   20,  2,     55,  6},
    [DASHER]  = {"DASHER",  ORANGE, WINE,   4,  4,  420,  0.85f, 0.09f,  0.8f,  4,   30,  3,     70,  7},
    [BOMBER]  = {"BOMBER",  YELLOW, SLATE,  4,  4,   90,  0.60f, 0.06f,  0.6f,  4,   10,  1,     45,  0},
};
// clang-format on

static const float BOUNCE = 0.45f;                // enough to pass knockback on through a crowd
static const float HEALTH_PER_DIFFICULTY = 0.01f; // share gained for each step of difficulty
static const float PERCENT_PER_DIFFICULTY = 0.6f; // the most speed gained for each step
static const float FAST_SHARE = 0.4f;             // the share of big enemies that are fast

static int random_speed_percent(EnemyKind kind, float difficulty) {
    if (pop_is_big(kind)) return random_float(0, 1) < FAST_SHARE ? FAST_PERCENT : NORMAL_PERCENT;
    return NORMAL_PERCENT + (int)random_float(-10, 10 + PERCENT_PER_DIFFICULTY * difficulty);
}

Enemy pop_enemy_new(EnemyKind kind, Vec2 position, float difficulty) {
    const EnemyStats *stats = &POP_ENEMY_STATS[kind];
    float radius = random_int((int)stats->min_radius, (int)stats->max_radius);
    float toughness = radius / stats->min_radius * (1 + HEALTH_PER_DIFFICULTY * difficulty);

    Enemy enemy = {
        .body = {.position = position, .radius = radius, .mass = radius * radius, .bounce = BOUNCE},
        .kind = kind};
    enemy.full_health = (int16_t)(stats->health * toughness);
    enemy.health = enemy.full_health;
    enemy.speed_percent = (uint8_t)random_speed_percent(kind, difficulty);
    enemy.timer = (int16_t)random_int(SECOND, 2 * SECOND);
    return enemy;
}

EnemyKind pop_random_enemy_kind(float difficulty) {
    int roll = random_int(0, 999);
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        roll -= POP_ENEMY_STATS[kind].per_thousand;
        if (roll < 0) return difficulty >= POP_ENEMY_STATS[kind].min_difficulty ? kind : SMALL;
    }
    return SMALL;
}
