#include "world.h"

static const Blow RAY = {.damage = 210, .knock = 2};
static const float RAY_RADIUS = 3;
static const float SCATTER = 0.13f;      // radians to either side
static const float SPRAY_RECOIL = 0.12f; // pixels a frame
enum { SPRAY_AFTER = 10 };               // frames held

// The cannon's beam is narrow at first, and ends in a wide flare.
static const Blow BEAM = {.damage = 600, .knock = 3}, FLARE = {.damage = 400, .knock = 5};
static const float BEAM_RADIUS = 12, FLARE_RADIUS = 32;
static const float BEAM_RECOIL = 5, FLARE_RECOIL = 9; // pixels a frame
static const float BEAM_TURN = 0.025f;                // radians a frame that it follows the aim
enum { BEAM_FRAMES = 40, FLARE_FRAMES = 16, CANNON_FRAMES = BEAM_FRAMES + FLARE_FRAMES };
enum { BLOW_EVERY = 4 };

static void recoil(Player *player, Vec2 direction, float speed) {
    player->body.velocity = along(player->body.velocity, direction, -speed);
}

static void fire_ray(World *world, Lookup *lookup) {
    const Player *player = &world->player;
    Vec2 muzzle = along(player->body.position, player->aim, player->body.radius);
    world->gun = (Gun){muzzle, player->aim, RAY_EVERY};
    pop_blow_beam(world, lookup, (Circle){muzzle, RAY_RADIUS}, vec2_scale(player->aim, BEAM_LENGTH),
                  RAY);
    pop_jolt(&world->juice, 1.5f, 0);
    pop_play(&world->speaker, NOISE_RAY, 0);
}

static void spray(World *world) {
    Player *player = &world->player;
    Vec2 direction = vec2_rotate(player->aim, random_float(-SCATTER, SCATTER));
    pop_fire_bullet(world, player->body.position, direction);
    recoil(player, direction, SPRAY_RECOIL);
    if (world->frame % 4 == 0) pop_play(&world->speaker, NOISE_BULLET, world->frame % 3);
}

void pop_gun_step(World *world, Lookup *lookup) {
    count_down(&world->gun.ray_cooldown);
    if (pop_sword_swings(&world->sword) || world->cannon.frames_left > 0) return;
    if (world->gun.ray_cooldown == 0 && pop_player_wishes(&world->player, SHOOT)) {
        fire_ray(world, lookup);
    }
    if (world->player.held[SHOOT] >= SPRAY_AFTER) spray(world);
}

bool pop_cannon_winds_up(const Cannon *cannon) {
    return cannon->frames_left == CANNON_FRAMES;
}

Circle pop_cannon_muzzle(const World *world) {
    const CircleBody *body = &world->player.body;
    float radius = world->cannon.frames_left < FLARE_FRAMES ? FLARE_RADIUS : BEAM_RADIUS;
    Vec2 offset = vec2_from_angle(body->radius + radius, world->cannon.angle);
    return (Circle){vec2_add(body->position, offset), radius};
}

static void wind_up(World *world) {
    Player *player = &world->player;
    if (player->charge < CANNON_COST) {
        pop_play(&world->speaker, NOISE_EMPTY, 0);
        return;
    }
    player->charge -= CANNON_COST;
    pop_player_shield(player, CANNON_FRAMES);
    world->cannon = (Cannon){CANNON_FRAMES, vec2_angle(player->aim)};
    pop_jolt(&world->juice, 0, CANNON_WIND_UP);
    pop_play(&world->speaker, NOISE_WIND_UP, 0);
}

static void burn(World *world, Lookup *lookup) {
    Cannon *cannon = &world->cannon;
    cannon->angle = angle_toward(cannon->angle, vec2_angle(world->player.aim), BEAM_TURN);
    Vec2 direction = vec2_from_angle(1, cannon->angle), beam = vec2_scale(direction, BEAM_LENGTH);
    if (cannon->frames_left == CANNON_FRAMES || cannon->frames_left == FLARE_FRAMES) {
        bool first = cannon->frames_left == CANNON_FRAMES;
        recoil(&world->player, direction, first ? BEAM_RECOIL : FLARE_RECOIL);
        pop_play(&world->speaker, NOISE_CANNON, first ? 0 : -5);
    }
    cannon->frames_left--;

    bool flares = cannon->frames_left < FLARE_FRAMES;
    Circle muzzle = pop_cannon_muzzle(world);
    pop_quench_fireballs(world, muzzle, beam);
    pop_jolt(&world->juice, flares ? 4 : 2, 0);
    if (cannon->frames_left % BLOW_EVERY == BLOW_EVERY - 1) {
        pop_blow_beam(world, lookup, muzzle, beam, flares ? FLARE : BEAM);
    }
}

void pop_cannon_step(World *world, Lookup *lookup) {
    if (world->cannon.frames_left > 0) {
        burn(world, lookup);
    } else if (pop_player_wishes(&world->player, CANNON)) {
        wind_up(world);
    }
}
