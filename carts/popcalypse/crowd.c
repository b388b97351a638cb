#include "crowd.h"

#include "enemy_ai.h"
#include "world.h"

static const float CRUSHING_DEPTH = 2; // overlap, summed over its neighbours, that stops an enemy
static const float REBOUND = 2.5f;     // knockback to an enemy that touches the player
static const float SHOVE = 0.4f;       // knockback to the player, per pixel of enemy radius

static void squeeze(Enemy *enemy, int amount) {
    int sum = enemy->squeeze + amount;
    enemy->squeeze = (uint8_t)(sum < UINT8_MAX ? sum : UINT8_MAX);
}

// Mass grows with area, so large enemies plough through small ones, and knockback is passed on.
static void collide_enemies(Horde *horde, EnemyGrid *grid) {
    int count = pop_grid_pairs(grid);
    for (int i = 0; i < count; i++) {
        Enemy *a = &horde->enemies[grid->pairs[i].a];
        Enemy *b = &horde->enemies[grid->pairs[i].b];
        Contact contact = circle_contact(body_circle(&a->body), body_circle(&b->body));
        if (!contact.hit) continue; // an earlier push has parted them

        body_part(&a->body, &b->body, contact);
        body_bounce(&a->body, &b->body, contact.normal);
        int amount = (int)(contact.depth * (UINT8_MAX / CRUSHING_DEPTH));
        squeeze(a, amount);
        squeeze(b, amount);
    }
}

static void touch_player(World *world, Enemy *enemy) {
    CircleBody *player = &world->player.body;
    if (!circles_touch(body_circle(&enemy->body), body_circle(player))) return;

    Contact contact = circle_contact(body_circle(&enemy->body), body_circle(player));
    body_part(&enemy->body, player, contact);
    body_bounce(&enemy->body, player, contact.normal);
    pop_knock_back(enemy, contact.normal, REBOUND);

    Hit hit = {POP_ENEMY_STATS[enemy->kind].touch_damage, SHOVE * enemy->body.radius};
    pop_player_hurt(world, hit, vec2_scale(contact.normal, -1));
}

void pop_move_crowd(World *world, EnemyGrid *grid) {
    Horde *horde = &world->horde;
    for (int i = 0; i < horde->count; i++) {
        Enemy *enemy = &horde->enemies[i];
        pop_enemy_think(world, enemy);
        grid->starts[i] = enemy->body.position;
        enemy->body.position = vec2_add(enemy->body.position, enemy->body.velocity);
        enemy->squeeze = 0;
    }

    pop_grid_fill(grid, horde, world->arena);
    collide_enemies(horde, grid);

    bool player_is_solid = world->player.health > 0 && world->player.dash_frames == 0;
    for (int i = 0; i < horde->count; i++) {
        if (player_is_solid) touch_player(world, &horde->enemies[i]);
        body_confine(&horde->enemies[i].body, vec2(0, 0), world->arena);
    }
    body_confine(&world->player.body, vec2(0, 0), world->arena);
    pop_grid_fill(grid, horde, world->arena);
}
