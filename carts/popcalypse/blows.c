#include "world.h"

enum { FLASH_FRAMES = 4 };

void pop_knock(Enemy *enemy, Vec2 direction, float knock) {
    float size = enemy->body.radius / POP_TRAITS[SMALL].least_radius;
    enemy->body.velocity = along(enemy->body.velocity, direction, knock / size);
}

void pop_strike(Enemy *enemy, Vec2 direction, Blow blow) {
    enemy->health = (int16_t)(enemy->health > blow.damage ? enemy->health - blow.damage : 0);
    if (enemy->flash == 0) enemy->flash = FLASH_FRAMES; // so that a stream of hits flickers
    pop_knock(enemy, direction, blow.knock);
}

int pop_blow_fan(World *world, Lookup *lookup, Circle range, Vec2 direction, float spread,
                 Blow blow) {
    float edge = (float)cos(spread);
    int count = pop_lookup_near(lookup, range), struck = 0;
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->horde.enemies[lookup->found[i]];
        Vec2 offset = vec2_sub(enemy->body.position, range.centre);
        float ahead = vec2_dot(offset, direction) + enemy->body.radius; // of its foremost point
        if (ahead < edge * vec2_length(offset)) continue;
        pop_strike(enemy, vec2_normalize(offset), blow);
        struck++;
    }
    return struck;
}

int pop_blow_round(World *world, Lookup *lookup, Circle range, Blow blow) {
    return pop_blow_fan(world, lookup, range, vec2(1, 0), PI, blow);
}

int pop_blow_beam(World *world, Lookup *lookup, Circle muzzle, Vec2 beam, Blow blow) {
    Vec2 direction = vec2_normalize(beam);
    int count = pop_lookup_along(lookup, muzzle, beam);
    for (int i = 0; i < count; i++) {
        pop_strike(&world->horde.enemies[lookup->found[i]], direction, blow);
    }
    return count;
}
