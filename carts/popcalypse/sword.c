#include "world.h"

// clang-format off
const Move POP_MOVES[STROKE_COUNT] = {
    //              reach spread damage knock frames every shield pause next     flows on
    [SHEATHED]   = { 0,   0,    {   0,  0},     0,    1,    0,    0,  FIRST_CUT,  false},
    [FIRST_CUT]  = {26,   1.3f, { 300,  3.5f},  9,    9,    0,    1,  SECOND_CUT, false},
    [SECOND_CUT] = {30,   1.3f, { 360,  3},     9,    9,    0,    1,  THIRD_CUT,  false},
    [THIRD_CUT]  = {30,   1.3f, { 360,  3},     9,    9,    0,    1,  SPIN,       false},
    [SPIN]       = {24,   PI,   {  45, -0.5f}, 28,    4,   36,    0,  FINISHER,   true},
    [FINISHER]   = {42,   2.0f, { 750,  6},    30,   30,    0,    4,  FIRST_CUT,  false},
    [LUNGE_IN]   = {10,   PI,   { 150,  2},     5,    1,   16,    0,  QUICKDRAW,  true},
    [QUICKDRAW]  = {50,   1.1f, {1500, 10},    20,   20,    0,    6,  FIRST_CUT,  false},
};
// clang-format on

enum { COMBO_WINDOW = 20 }; // frames after a stroke in which a press carries the combo on

static void begin(World *world, Stroke stroke) {
    Player *player = &world->player;
    const Move *move = &POP_MOVES[stroke];
    world->sword.stroke = stroke;
    world->sword.age = 0;
    world->sword.direction = player->aim;
    pop_player_shield(player, move->shield);
    if (stroke == LUNGE_IN) pop_player_rush(player, player->aim, move->frames);

    Noise noise = stroke == SPIN ? NOISE_SPIN : move->pause > 1 ? NOISE_GREAT_CUT : NOISE_CUT;
    pop_play(&world->speaker, noise, noise == NOISE_CUT ? 2 * (int)stroke : 0);
}

static void choose_stroke(World *world) {
    Sword *sword = &world->sword;
    const Move *move = &POP_MOVES[sword->stroke];
    bool held = world->player.held[SLASH] > 0;
    bool let_go = !held && sword->drawn >= QUICKDRAW_HOLD;
    sword->drawn = held ? sword->drawn + 1 : 0;
    if (sword->drawn == QUICKDRAW_HOLD) pop_play(&world->speaker, NOISE_READY, 0);
    if (let_go) begin(world, LUNGE_IN);
    if (pop_sword_swings(sword)) return;

    if (move->flows_on || pop_player_wishes(&world->player, SLASH)) {
        begin(world, move->next);
    } else if (sword->age >= move->frames + COMBO_WINDOW) {
        sword->stroke = SHEATHED;
        sword->age = 0;
    }
}

void pop_sword_step(World *world, Lookup *lookup) {
    Sword *sword = &world->sword;
    sword->age++;
    choose_stroke(world);

    const Move *move = &POP_MOVES[sword->stroke];
    if (!pop_sword_swings(sword) || sword->age % move->every != 0) return;
    Circle range = {world->player.body.position, move->reach};
    if (pop_blow_fan(world, lookup, range, sword->direction, move->spread, move->blow) > 0) {
        pop_jolt(&world->juice, 0.5f + move->pause, move->pause);
    }
}
