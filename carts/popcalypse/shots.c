#include "world.h"

static const Blow BULLET = {.damage = 37, .knock = 0.9f}, FIREBALL = {.damage = 12, .knock = 5};
static const float BULLET_RADIUS = 1.5f, BULLET_SPEED = 5.5f;
static const float FIREBALL_RADIUS = 3, FIREBALL_SPEED = 1.1f; // at no difficulty
static const float FIREBALL_GROWTH = 0.006f;                   // share, for each step of it
enum { BULLET_FRAMES = 28, FIREBALL_FRAMES = 180 };

static void add(Volley *volley, Shot shot) {
    if (volley->count < MOST_SHOTS) volley->shots[volley->count++] = shot;
}

void pop_fire_bullet(World *world, Vec2 from, Vec2 direction) {
    Vec2 velocity = vec2_scale(direction, BULLET_SPEED);
    add(&world->bullets, (Shot){{from, BULLET_RADIUS}, velocity, BULLET_FRAMES});
}

void pop_fire_fireball(World *world, Vec2 from, Vec2 direction) {
    float growth = 1 + FIREBALL_GROWTH * world->difficulty;
    Vec2 velocity = vec2_scale(direction, FIREBALL_SPEED * growth);
    add(&world->fireballs, (Shot){{from, FIREBALL_RADIUS * growth}, velocity, FIREBALL_FRAMES});
    pop_play(&world->speaker, NOISE_FIREBALL, 0);
}

void pop_quench_fireballs(World *world, Circle muzzle, Vec2 beam) {
    for (int i = 0; i < world->fireballs.count; i++) {
        Shot *fireball = &world->fireballs.shots[i];
        if (circle_sweep(muzzle, beam, fireball->circle, vec2(0, 0)).hit) fireball->frames_left = 0;
    }
}

// The enemy that a bullet meets first as both make this frame's move, or NULL.
static Enemy *first_in_the_way(World *world, Lookup *lookup, const Shot *bullet) {
    Circle wide = {bullet->circle.centre, bullet->circle.radius + lookup->longest_move};
    int count = pop_lookup_along(lookup, wide, bullet->velocity);
    Enemy *first = NULL;
    float soonest = INFINITY;
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->horde.enemies[lookup->found[i]];
        Circle start = {lookup->starts[lookup->found[i]], enemy->body.radius};
        Vec2 move = vec2_sub(enemy->body.position, start.centre);
        SweepHit sweep = circle_sweep(bullet->circle, bullet->velocity, start, move);
        if (sweep.hit && sweep.time < soonest) first = enemy, soonest = sweep.time;
    }
    return first;
}

static void land_bullet(World *world, Lookup *lookup, Shot *bullet) {
    Enemy *enemy = first_in_the_way(world, lookup, bullet);
    if (!enemy) return;
    pop_strike(enemy, vec2_normalize(bullet->velocity), BULLET);
    pop_sparks(&world->juice, bullet->circle.centre, 1, WHITE);
    bullet->frames_left = 0;
}

static void land_fireball(World *world, Shot *fireball) {
    const Player *player = &world->player;
    if (fireball->frames_left == 0 || player->dash_frames > 0 || player->health == 0) return;
    Circle target = body_circle(&player->body);
    if (!circle_sweep(fireball->circle, fireball->velocity, target, vec2(0, 0)).hit) return;
    pop_player_hurt(world, FIREBALL, vec2_normalize(fireball->velocity));
    pop_ring(&world->juice, (Circle){fireball->circle.centre, 8}, GREEN);
    fireball->frames_left = 0;
}

static void fly(Volley *volley, Vec2 arena) {
    for (int i = volley->count - 1; i >= 0; i--) {
        Shot *shot = &volley->shots[i];
        Vec2 at = shot->circle.centre = vec2_add(shot->circle.centre, shot->velocity);
        bool outside = at.x < 0 || at.y < 0 || at.x > arena.x || at.y > arena.y;
        if (--shot->frames_left <= 0 || outside) *shot = volley->shots[--volley->count];
    }
}

void pop_shots_step(World *world, Lookup *lookup) {
    Volley *bullets = &world->bullets, *fireballs = &world->fireballs;
    for (int i = 0; i < bullets->count; i++) land_bullet(world, lookup, &bullets->shots[i]);
    for (int i = 0; i < fireballs->count; i++) land_fireball(world, &fireballs->shots[i]);
    fly(bullets, world->arena);
    fly(fireballs, world->arena);
}
