#include "waves.h"

#include "world.h"

static const float SAFE_DISTANCE = 80; // none appears nearer to the player
static const float PACK_RADIUS = 26;
enum {
    RAMP_INTERVAL = 70, // frames between rises of the difficulty
    PACK_SIZE = 22,     // enemies in a pack at difficulty 0
    OPENING_RING = 36,  // enemies around the player when a fight begins
};

void pop_raise_difficulty(World *world, float by) {
    world->difficulty = fminf(world->difficulty + by, MAX_DIFFICULTY);
}

// A point on a wall, well away from the player. It picks one on the top or left wall, and then
// takes either that or the point opposite.
static Vec2 random_spawn_point(const World *world) {
    Vec2 arena = world->arena;
    float distance = random_float(0, arena.x + arena.y);
    Vec2 point = distance < arena.x ? vec2(distance, 0) : vec2(0, distance - arena.x);
    Vec2 opposite = vec2_sub(arena, point);

    Vec2 player = world->player.body.position;
    if (vec2_distance(point, player) < SAFE_DISTANCE + PACK_RADIUS) return opposite;
    if (vec2_distance(opposite, player) < SAFE_DISTANCE + PACK_RADIUS) return point;
    return random_int(0, 1) ? point : opposite;
}

static void spawn(World *world, EnemyKind kind, Vec2 at) {
    Enemy *enemy = pop_horde_add(&world->horde, kind, at, world->difficulty);
    if (!enemy) return;
    body_confine(&enemy->body, vec2(0, 0), world->arena);
    pop_add_ring(&world->effects, (Circle){enemy->body.position, 2 * enemy->body.radius}, GREY);
}

static void spawn_one(World *world) {
    EnemyKind kind = pop_random_enemy_kind(world->difficulty);
    spawn(world, kind, random_spawn_point(world));
}

// A crowd of small ones round a large one, with a bomber in every dozen.
static void spawn_pack(World *world) {
    Vec2 point = random_spawn_point(world);
    spawn(world, LARGE, point);
    for (int i = 0; i < PACK_SIZE + (int)world->difficulty; i++) {
        Vec2 direction = random_direction();
        Vec2 at = along(point, direction, random_float(0, PACK_RADIUS));
        spawn(world, i % 12 == 0 ? BOMBER : SMALL, at);
    }
}

// Scatters enemies all over the arena, except right beside the player.
static void fill_sandbox(World *world) {
    while (world->horde.count < world->horde.limit) {
        EnemyKind kind = pop_random_enemy_kind(MAX_DIFFICULTY);
        Vec2 at;
        at.x = random_float(0, world->arena.x);
        at.y = random_float(0, world->arena.y);
        if (vec2_distance(at, world->player.body.position) < SAFE_DISTANCE / 2) continue;
        pop_horde_add(&world->horde, kind, at, world->difficulty);
    }
}

void pop_waves_begin(World *world) {
    if (pop_is_sandbox(world)) {
        fill_sandbox(world);
        return;
    }
    for (int i = 0; i < OPENING_RING; i++) {
        Vec2 offset = vec2_from_angle(SAFE_DISTANCE + i % 3 * 12, i * 2 * PI / OPENING_RING);
        spawn(world, SMALL, vec2_add(world->player.body.position, offset));
    }
}

static void refill_sandbox(World *world) {
    while (world->horde.count < world->horde.limit) {
        EnemyKind kind = pop_random_enemy_kind(MAX_DIFFICULTY);
        spawn(world, kind, random_spawn_point(world));
    }
}

void pop_waves_step(World *world) {
    if (pop_is_sandbox(world)) {
        refill_sandbox(world);
        return;
    }
    if (world->player.health == 0) return;
    if (world->frame % RAMP_INTERVAL == 0)
        pop_raise_difficulty(world, 0.1f + world->difficulty / 100);

    int interval = 4 + (int)fmaxf(1, 20 - 0.8f * world->difficulty); // frames
    if (world->frame % interval == 0) spawn_one(world);
    if (world->frame % WAVE_INTERVAL == FIRST_WAVE_FRAME) {
        spawn_pack(world);
        spawn_pack(world);
        pop_play_sound(&world->sounds, SOUND_WAVE, 0);
    }
}
