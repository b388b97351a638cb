#include "sword.h"

#include "world.h"

// clang-format off
const MoveStats POP_MOVE_STATS[SWORD_MOVE_COUNT] = {
    //             reach spread damage knock frames interval shield pause next    chains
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

enum { COMBO_WINDOW = 20 }; // frames after a move in which a press carries the combo on

// Each cut of the combo sounds a little higher than the last.
static void play_move_sound(SoundChannels *sounds, SwordMove move) {
    if (move == SPIN) {
        pop_play_sound(sounds, SOUND_SPIN, 0);
    } else if (move == FINISHER || move == QUICKDRAW) {
        pop_play_sound(sounds, SOUND_GREAT_CUT, 0);
    } else {
        pop_play_sound(sounds, SOUND_CUT, 2 * (int)move);
    }
}

static void begin_move(World *world, SwordMove move) {
    Player *player = &world->player;
    const MoveStats *stats = &POP_MOVE_STATS[move];
    world->sword.move = move;
    world->sword.age = 0;
    world->sword.direction = player->aim;
    pop_player_shield(player, stats->shield);
    if (move == LUNGE_IN) pop_player_dash(player, player->aim, stats->frames);
    play_move_sound(&world->sounds, move);
}

static void choose_move(World *world) {
    Sword *sword = &world->sword;
    const MoveStats *stats = &POP_MOVE_STATS[sword->move];
    bool held = world->player.held[SLASH] > 0;
    bool released = !held && sword->held_frames >= QUICKDRAW_HOLD;
    sword->held_frames = held ? sword->held_frames + 1 : 0;

    if (sword->held_frames == QUICKDRAW_HOLD) pop_play_sound(&world->sounds, SOUND_READY, 0);
    if (released) begin_move(world, LUNGE_IN);
    if (pop_sword_is_swinging(sword)) return;

    if (stats->auto_chains || pop_player_take_press(&world->player, SLASH)) {
        begin_move(world, stats->next);
    } else if (sword->age >= stats->frames + COMBO_WINDOW) {
        sword->move = SHEATHED;
        sword->age = 0;
    }
}

void pop_sword_step(World *world, EnemyGrid *grid) {
    Sword *sword = &world->sword;
    sword->age++;
    choose_move(world);

    const MoveStats *stats = &POP_MOVE_STATS[sword->move];
    if (!pop_sword_is_swinging(sword) || sword->age % stats->hit_interval != 0) return;

    Circle range = {world->player.body.position, stats->reach};
    if (pop_hit_arc(world, grid, range, sword->direction, stats->spread, stats->hit) > 0) {
        pop_shake_and_pause(&world->effects, 0.5f + stats->pause, stats->pause);
    }
}
