#include "shots.h"

#include "world.h"

static const Hit BULLET = {.damage = 37, .knockback = 0.9f};
static const Hit FIREBALL = {.damage = 12, .knockback = 5};
static const float BULLET_RADIUS = 1.5f, BULLET_SPEED = 5.5f;  // pixels; pixels a frame
static const float FIREBALL_RADIUS = 3, FIREBALL_SPEED = 1.1f; // at difficulty 0
static const float FIREBALL_GROWTH = 0.006f; // share that both gain for each step of difficulty
enum { BULLET_FRAMES = 28, FIREBALL_FRAMES = 180 };

static void add_shot(ShotList *list, Shot shot) {
    if (list->count < MAX_SHOTS) list->shots[list->count++] = shot;
}

void pop_fire_bullet(World *world, Vec2 from, Vec2 direction) {
    Vec2 velocity = vec2_scale(direction, BULLET_SPEED);
    add_shot(&world->bullets, (Shot){{from, BULLET_RADIUS}, velocity, BULLET_FRAMES});
}

void pop_fire_fireball(World *world, Vec2 from, Vec2 direction) {
    float growth = 1 + FIREBALL_GROWTH * world->difficulty;
    Vec2 velocity = vec2_scale(direction, FIREBALL_SPEED * growth);
    add_shot(&world->fireballs,
             (Shot){{from, FIREBALL_RADIUS * growth}, velocity, FIREBALL_FRAMES});
    pop_play_sound(&world->sounds, SOUND_FIREBALL, 0);
}

void pop_destroy_fireballs(World *world, Circle muzzle, Vec2 beam) {
    for (int i = 0; i < world->fireballs.count; i++) {
        Shot *fireball = &world->fireballs.shots[i];
        if (circle_sweep(muzzle, beam, fireball->circle, vec2(0, 0)).hit) fireball->frames_left = 0;
    }
}

// The enemy that a bullet meets first as both make this frame's move, or NULL.
static Enemy *first_enemy_hit(World *world, EnemyGrid *grid, const Shot *bullet) {
    // The grid holds where enemies ended up, so widen the search by how far any has moved.
    Circle wide = {bullet->circle.centre, bullet->circle.radius + grid->longest_move};
    int count = pop_grid_along(grid, wide, bullet->velocity);

    Enemy *first = NULL;
    float first_time = INFINITY;
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->horde.enemies[grid->found[i]];
        Circle start = {grid->starts[grid->found[i]], enemy->body.radius};
        Vec2 move = vec2_sub(enemy->body.position, start.centre);
        SweepHit sweep = circle_sweep(bullet->circle, bullet->velocity, start, move);
        if (sweep.hit && sweep.time < first_time) {
            first = enemy;
            first_time = sweep.time;
        }
    }
    return first;
}

static void collide_bullet(World *world, EnemyGrid *grid, Shot *bullet) {
    Enemy *enemy = first_enemy_hit(world, grid, bullet);
    if (!enemy) return;
    pop_hit_enemy(enemy, vec2_normalize(bullet->velocity), BULLET);
    pop_add_sparks(&world->effects, bullet->circle.centre, 1, WHITE);
    bullet->frames_left = 0;
}

static void collide_fireball(World *world, Shot *fireball) {
    const Player *player = &world->player;
    if (fireball->frames_left == 0 || player->dash_frames > 0 || player->health == 0) return;
    Circle target = body_circle(&player->body);
    if (!circle_sweep(fireball->circle, fireball->velocity, target, vec2(0, 0)).hit) return;

    pop_player_hurt(world, FIREBALL, vec2_normalize(fireball->velocity));
    pop_add_ring(&world->effects, (Circle){fireball->circle.centre, 8}, GREEN);
    fireball->frames_left = 0;
}

static void move_shots(ShotList *list, Vec2 arena) {
    for (int i = list->count - 1; i >= 0; i--) {
        Shot *shot = &list->shots[i];
        shot->circle.centre = vec2_add(shot->circle.centre, shot->velocity);
        shot->frames_left--;

        Vec2 at = shot->circle.centre;
        bool outside = at.x < 0 || at.y < 0 || at.x > arena.x || at.y > arena.y;
        if (shot->frames_left <= 0 || outside) {
            list->count--;
            *shot = list->shots[list->count];
        }
    }
}

void pop_shots_step(World *world, EnemyGrid *grid) {
    ShotList *bullets = &world->bullets;
    ShotList *fireballs = &world->fireballs;
    for (int i = 0; i < bullets->count; i++) collide_bullet(world, grid, &bullets->shots[i]);
    for (int i = 0; i < fireballs->count; i++) collide_fireball(world, &fireballs->shots[i]);
    move_shots(bullets, world->arena);
    move_shots(fireballs, world->arena);
}
