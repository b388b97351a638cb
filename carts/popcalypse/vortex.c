#include "world.h"

static const float THROW_SPEED = 6; // pixels a frame
static const float DRAG = 0.9f;     // share of it kept each frame: it flies 60 pixels
static const float PULL = 0.36f;    // knock each frame
static const float SWIRL = 0.5f;    // radians by which the pull misses the centre
static const float BURST_RADIUS = 34;
static const Blow BURST = {.damage = 320, .knock = 7};

static void cast(World *world) {
    const Player *player = &world->player;
    if (world->vortex.cooldown > 0) {
        pop_play(&world->speaker, NOISE_EMPTY, 0);
        return;
    }
    CircleBody body = {player->body.position, vec2_scale(player->aim, THROW_SPEED), .radius = 6};
    world->vortex = (Vortex){body, VORTEX_FRAMES, VORTEX_EVERY};
    pop_play(&world->speaker, NOISE_VORTEX, 0);
}

static void whirl(World *world, Lookup *lookup, Vec2 eye) {
    Complex swirl = complex_from_angle(SWIRL);
    int count = pop_lookup_near(lookup, (Circle){eye, VORTEX_RANGE});
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->horde.enemies[lookup->found[i]];
        pop_knock(enemy, complex_rotate(swirl, toward(enemy->body.position, eye)), PULL);
    }
}

static void burst(World *world, Lookup *lookup, Vec2 eye) {
    pop_blow_round(world, lookup, (Circle){eye, BURST_RADIUS}, BURST);
    pop_flash(&world->juice, (Circle){eye, BURST_RADIUS}, CYAN);
    pop_ring(&world->juice, (Circle){eye, VORTEX_RANGE}, WHITE);
    pop_jolt(&world->juice, 5, 3);
    pop_play(&world->speaker, NOISE_BOOM, 5);
}

void pop_vortex_step(World *world, Lookup *lookup) {
    Vortex *vortex = &world->vortex;
    count_down(&vortex->cooldown);
    if (pop_player_wishes(&world->player, VORTEX)) cast(world);
    if (vortex->frames_left == 0) return;

    CircleBody *body = &vortex->body;
    body->position = vec2_add(body->position, body->velocity);
    body->velocity = vec2_scale(body->velocity, DRAG);
    body_confine(body, vec2(0, 0), world->arena);
    if (--vortex->frames_left > 0) {
        whirl(world, lookup, body->position);
    } else {
        burst(world, lookup, body->position);
    }
}
