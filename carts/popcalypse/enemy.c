#include "enemy.h"

// clang-format off
const Traits POP_TRAITS[SPECIES_COUNT] = {
    //           name       colour  stain  radius  health speed  thrust  turn touch score charge share from
    [SMALL]   = {"SMALL",   RED,    WINE,   3,  3,  100,  0.70f, 0.07f,  0.7f,  4,    1,  0.5f,   0,  0},
    [LARGE]   = {"LARGE",   PURPLE, PLUM,  10, 17, 2200,  0.60f, 0.05f,  0.3f, 25,  100,  8,     22,  0},
    [CARRIER] = {"CARRIER", PINK,   WINE,  12, 12, 2600,  0.55f, 0.05f,  0.5f, 15,  170,  4,     12,  8},
    [RANGED]  = {"RANGED",  GREEN,  PINE,   4,  4,  280,  0.80f, 0.10f,  1.2f,  4,   20,  2,     55,  6},
    [DASHER]  = {"DASHER",  ORANGE, WINE,   4,  4,  420,  0.85f, 0.09f,  0.8f,  4,   30,  3,     70,  7},
    [BOMBER]  = {"BOMBER",  YELLOW, SLATE,  4,  4,   90,  0.60f, 0.06f,  0.6f,  4,   10,  1,     45,  0},
};
// clang-format on

static const float BOUNCE = 0.45f;            // enough to pass a blow on through a crowd
static const float HEALTH_PER_DANGER = 0.01f; // share gained for each step of difficulty
static const float PACE_PER_DANGER = 0.6f;    // per cent gained at most, likewise
static const float FAST_SHARE = 0.4f;         // of the large ones and the carriers

static int random_pace(Species species, float difficulty) {
    if (pop_is_big(species)) return random_float(0, 1) < FAST_SHARE ? FAST_PACE : USUAL_PACE;
    return USUAL_PACE + (int)random_float(-10, 10 + PACE_PER_DANGER * difficulty);
}

Enemy pop_enemy_new(Species species, Vec2 position, float difficulty) {
    const Traits *traits = &POP_TRAITS[species];
    float radius = random_int((int)traits->least_radius, (int)traits->most_radius);
    float toughness = radius / traits->least_radius * (1 + HEALTH_PER_DANGER * difficulty);
    Enemy enemy = {
        .body = {.position = position, .radius = radius, .mass = radius * radius, .bounce = BOUNCE},
        .species = species};
    enemy.health = enemy.full_health = (int16_t)(traits->health * toughness);
    enemy.pace = (uint8_t)random_pace(species, difficulty);
    enemy.timer = (int16_t)random_int(SECOND, 2 * SECOND);
    return enemy;
}

Species pop_random_species(float difficulty) {
    int roll = random_int(0, 999);
    for (Species species = 0; species < SPECIES_COUNT; species++) {
        roll -= POP_TRAITS[species].per_thousand;
        if (roll < 0) return difficulty >= POP_TRAITS[species].first_danger ? species : SMALL;
    }
    return SMALL;
}
