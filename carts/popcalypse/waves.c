#include "world.h"

static const float SAFE_DISTANCE = 80; // none appears nearer to the player
static const float PACK_RADIUS = 26;
enum { RAMP_EVERY = 70, PACK_SIZE = 22, OPENING_RING = 36 };

void pop_raise_difficulty(World *world, float by) {
    world->difficulty = fminf(world->difficulty + by, TOP_DIFFICULTY);
}

// On the wall, and well away from the player.
static Vec2 random_gate(const World *world) {
    Vec2 arena = world->arena;
    float round = random_float(0, arena.x + arena.y);
    Vec2 gate = round < arena.x ? vec2(round, 0) : vec2(0, round - arena.x);
    Vec2 opposite = vec2_sub(arena, gate), player = world->player.body.position;
    if (vec2_distance(gate, player) < SAFE_DISTANCE + PACK_RADIUS) return opposite;
    if (vec2_distance(opposite, player) < SAFE_DISTANCE + PACK_RADIUS) return gate;
    return random_int(0, 1) ? gate : opposite;
}

static void send(World *world, Species species, Vec2 at) {
    Enemy *enemy = pop_horde_add(world, species, at);
    if (!enemy) return;
    body_confine(&enemy->body, vec2(0, 0), world->arena);
    pop_ring(&world->juice, (Circle){enemy->body.position, 2 * enemy->body.radius}, GREY);
}

static void send_one(World *world) {
    Species species = pop_random_species(world->difficulty);
    send(world, species, random_gate(world));
}

// A crowd of small ones round a large one, with a bomber in every dozen.
static void send_pack(World *world) {
    Vec2 gate = random_gate(world);
    send(world, LARGE, gate);
    for (int i = 0; i < PACK_SIZE + (int)world->difficulty; i++) {
        Vec2 direction = random_direction();
        Vec2 at = along(gate, direction, random_float(0, PACK_RADIUS));
        send(world, i % 12 == 0 ? BOMBER : SMALL, at);
    }
}

static void scatter(World *world) {
    while (world->horde.count < world->horde.limit) {
        Species species = pop_random_species(TOP_DIFFICULTY);
        Vec2 at;
        at.x = random_float(0, world->arena.x);
        at.y = random_float(0, world->arena.y);
        if (vec2_distance(at, world->player.body.position) < SAFE_DISTANCE / 2) continue;
        pop_horde_add(world, species, at);
    }
}

void pop_waves_begin(World *world) {
    if (pop_is_sandbox(world)) {
        scatter(world);
        return;
    }
    for (int i = 0; i < OPENING_RING; i++) {
        Vec2 offset = vec2_from_angle(SAFE_DISTANCE + i % 3 * 12, i * 2 * PI / OPENING_RING);
        send(world, SMALL, vec2_add(world->player.body.position, offset));
    }
}

static void top_up(World *world) {
    while (world->horde.count < world->horde.limit) {
        Species species = pop_random_species(TOP_DIFFICULTY);
        send(world, species, random_gate(world));
    }
}

void pop_waves_step(World *world) {
    if (pop_is_sandbox(world)) {
        top_up(world);
        return;
    }
    if (world->player.health == 0) return;
    if (world->frame % RAMP_EVERY == 0) pop_raise_difficulty(world, 0.1f + world->difficulty / 100);

    int interval = 4 + (int)fmaxf(1, 20 - 0.8f * world->difficulty); // frames
    if (world->frame % interval == 0) send_one(world);
    if (world->frame % WAVE_EVERY == WAVE_BEGINS) {
        send_pack(world);
        send_pack(world);
        pop_play(&world->speaker, NOISE_WAVE, 0);
    }
}
