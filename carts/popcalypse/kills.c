#include "kills.h"

#include "enemy_ai.h"
#include "world.h"

static const Hit BLAST = {.damage = 450, .knockback = 5};
static const Hit BLAST_ON_PLAYER = {.damage = 20, .knockback = 6};
static const float DIFFICULTY_PER_POP = 0.002f;

// Each pop of a streak sounds one note higher, in the scale that the tune uses.
static void play_pop(World *world) {
    static const int SCALE[] = {0, 3, 5, 7, 10, 12, 15, 17, 19, 22}; // semitones
    enum { NOTES = sizeof SCALE / sizeof *SCALE };
    pop_play_sound(&world->sounds, SOUND_POP, SCALE[world->streak % NOTES]);
}

static void score_kill(World *world, const EnemyStats *stats) {
    if (world->player.health == 0 || world->score > MAX_SCORE - stats->score) return;

    world->score += stats->score;
    world->pops++;
    world->streak++;
    world->streak_frames = STREAK_FRAMES;

    // The cannon's own kills do not pay for its next shot.
    if (world->cannon.frames_left == 0) pop_player_charge(&world->player, stats->charge);
    if (!pop_is_sandbox(world)) pop_raise_difficulty(world, DIFFICULTY_PER_POP);
}

// A bomber's blast hurts enemies and the player alike, and lights other bombers.
static void explode(World *world, EnemyGrid *grid, Vec2 at) {
    Circle blast = {at, BLAST_RADIUS};
    pop_hit_circle(world, grid, blast, BLAST);
    const CircleBody *player = &world->player.body;
    if (circles_touch(blast, body_circle(player))) {
        pop_player_hurt(world, BLAST_ON_PLAYER, direction_to(at, player->position));
    }

    pop_add_flash(&world->effects, blast, ORANGE);
    pop_add_flash(&world->effects, (Circle){at, blast.radius * 0.7f}, YELLOW);
    pop_add_ring(&world->effects, (Circle){at, blast.radius * 1.3f}, YELLOW);
    pop_add_sparks(&world->effects, at, 16, ORANGE);
    pop_shake_and_pause(&world->effects, 3, 0);
    pop_play_sound(&world->sounds, SOUND_BOOM, 0);
}

static void kill_enemy(World *world, const Enemy *enemy) {
    const EnemyStats *stats = &POP_ENEMY_STATS[enemy->kind];
    VisualEffects *effects = &world->effects;
    Circle body = body_circle(&enemy->body);
    play_pop(world);
    score_kill(world, stats);

    pop_add_stain(effects, body, stats->stain);
    pop_add_ring(effects, (Circle){body.centre, 2 * body.radius + 1}, stats->color);
    int sparks = (int)(1.5f * body.radius);
    pop_add_drifting_sparks(effects, body.centre, enemy->body.velocity, sparks, stats->color);
    if (enemy->kind != SMALL) pop_add_number(effects, body.centre, stats->score, stats->color);

    if (pop_is_big(enemy->kind)) {
        pop_drop_heart(&world->heart, body.centre);
        pop_add_flash(effects, body, WHITE);
        pop_shake_and_pause(effects, 4, 4);
        pop_play_sound(&world->sounds, SOUND_BIG_POP, 0);
    }
}

// A bomber with no health left lives on until its fuse has burnt down.
static bool is_dead(const Enemy *enemy) {
    return enemy->kind == BOMBER ? enemy->phase == EXPLODING : enemy->health == 0;
}

void pop_remove_dead(World *world, EnemyGrid *grid) {
    Horde *horde = &world->horde;
    for (int i = 0; i < horde->count; i++) {
        const Enemy *enemy = &horde->enemies[i];
        if (enemy->phase == EXPLODING) explode(world, grid, enemy->body.position);
    }

    // The last enemy fills each gap. Going backward, that one has been looked at already.
    for (int i = horde->count - 1; i >= 0; i--) {
        if (!is_dead(&horde->enemies[i])) continue;
        kill_enemy(world, &horde->enemies[i]);
        horde->count--;
        horde->enemies[i] = horde->enemies[horde->count];
    }
}
