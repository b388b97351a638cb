#include "damage.h"

#include "world.h"

enum { FLASH_FRAMES = 4 };

void pop_knock_back(Enemy *enemy, Vec2 direction, float knockback) {
    float size = enemy->body.radius / POP_ENEMY_STATS[SMALL].min_radius;
    enemy->body.velocity = along(enemy->body.velocity, direction, knockback / size);
}

void pop_hit_enemy(Enemy *enemy, Vec2 direction, Hit hit) {
    enemy->health = (int16_t)(enemy->health > hit.damage ? enemy->health - hit.damage : 0);
    if (enemy->flash == 0) enemy->flash = FLASH_FRAMES; // so that a stream of hits flickers
    pop_knock_back(enemy, direction, hit.knockback);
}

int pop_hit_arc(World *world, EnemyGrid *grid, Circle range, Vec2 direction, float spread,
                Hit hit) {
    float edge_cosine = (float)cos(spread);
    int count = pop_grid_near(grid, range);
    int hit_count = 0;
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->horde.enemies[grid->found[i]];
        Vec2 offset = vec2_sub(enemy->body.position, range.centre);

        // The dot product is how far ahead the enemy lies, and on the arc's edge that would be its
        // distance times the cosine. Adding the radius lets an enemy that is partly inside count.
        float ahead = vec2_dot(offset, direction) + enemy->body.radius;
        if (ahead < edge_cosine * vec2_length(offset)) continue;

        pop_hit_enemy(enemy, vec2_normalize(offset), hit);
        hit_count++;
    }
    return hit_count;
}

int pop_hit_circle(World *world, EnemyGrid *grid, Circle range, Hit hit) {
    return pop_hit_arc(world, grid, range, vec2(1, 0), PI, hit);
}

int pop_hit_beam(World *world, EnemyGrid *grid, Circle muzzle, Vec2 beam, Hit hit) {
    Vec2 direction = vec2_normalize(beam);
    int count = pop_grid_along(grid, muzzle, beam);
    for (int i = 0; i < count; i++) {
        pop_hit_enemy(&world->horde.enemies[grid->found[i]], direction, hit);
    }
    return count;
}
