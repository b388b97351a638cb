#include "cannon.h"

#include "world.h"

// A shot is a narrow beam at first, and ends in a wide flare.
static const Hit BEAM = {.damage = 600, .knockback = 3};
static const Hit FLARE = {.damage = 400, .knockback = 5};
static const float BEAM_RADIUS = 12, FLARE_RADIUS = 32;
static const float BEAM_RECOIL = 5, FLARE_RECOIL = 9; // pixels a frame
static const float BEAM_TURN = 0.025f;                // radians a frame that it follows the aim
enum { BEAM_FRAMES = 40, FLARE_FRAMES = 16, CANNON_FRAMES = BEAM_FRAMES + FLARE_FRAMES };
enum { HIT_INTERVAL = 4 }; // frames

bool pop_cannon_is_winding_up(const Cannon *cannon) {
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
        pop_play_sound(&world->sounds, SOUND_EMPTY, 0);
        return;
    }

    player->charge -= CANNON_COST;
    pop_player_shield(player, CANNON_FRAMES);
    world->cannon = (Cannon){CANNON_FRAMES, vec2_angle(player->aim)};
    pop_shake_and_pause(&world->effects, 0, CANNON_WIND_UP);
    pop_play_sound(&world->sounds, SOUND_WIND_UP, 0);
}

static void fire_beam(World *world, EnemyGrid *grid) {
    Cannon *cannon = &world->cannon;
    cannon->angle = angle_toward(cannon->angle, vec2_angle(world->player.aim), BEAM_TURN);
    Vec2 direction = vec2_from_angle(1, cannon->angle);
    Vec2 beam = vec2_scale(direction, BEAM_LENGTH);

    if (cannon->frames_left == CANNON_FRAMES) {
        pop_player_recoil(&world->player, direction, BEAM_RECOIL);
        pop_play_sound(&world->sounds, SOUND_CANNON, 0);
    } else if (cannon->frames_left == FLARE_FRAMES) {
        pop_player_recoil(&world->player, direction, FLARE_RECOIL);
        pop_play_sound(&world->sounds, SOUND_CANNON, -5);
    }
    cannon->frames_left--;

    bool flares = cannon->frames_left < FLARE_FRAMES;
    Circle muzzle = pop_cannon_muzzle(world);
    pop_destroy_fireballs(world, muzzle, beam);
    pop_shake_and_pause(&world->effects, flares ? 4 : 2, 0);
    if (cannon->frames_left % HIT_INTERVAL == HIT_INTERVAL - 1) {
        pop_hit_beam(world, grid, muzzle, beam, flares ? FLARE : BEAM);
    }
}

void pop_cannon_step(World *world, EnemyGrid *grid) {
    if (world->cannon.frames_left > 0) {
        fire_beam(world, grid);
    } else if (pop_player_take_press(&world->player, CANNON)) {
        wind_up(world);
    }
}
