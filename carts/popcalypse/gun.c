#include "gun.h"

#include "world.h"

static const Hit RAY = {.damage = 210, .knockback = 2};
static const float RAY_RADIUS = 3;
static const float SCATTER = 0.13f;      // radians to either side
static const float SPRAY_RECOIL = 0.12f; // pixels a frame
enum { SPRAY_AFTER = 10 };               // frames of holding the button

static void fire_ray(World *world, EnemyGrid *grid) {
    const Player *player = &world->player;
    Vec2 muzzle = along(player->body.position, player->aim, player->body.radius);
    world->gun =
        (Gun){.ray_from = muzzle, .ray_direction = player->aim, .ray_cooldown = RAY_COOLDOWN};

    Vec2 beam = vec2_scale(player->aim, BEAM_LENGTH);
    pop_hit_beam(world, grid, (Circle){muzzle, RAY_RADIUS}, beam, RAY);
    pop_shake_and_pause(&world->effects, 1.5f, 0);
    pop_play_sound(&world->sounds, SOUND_RAY, 0);
}

static void spray(World *world) {
    Player *player = &world->player;
    Vec2 direction = vec2_rotate(player->aim, random_float(-SCATTER, SCATTER));
    pop_fire_bullet(world, player->body.position, direction);
    pop_player_recoil(player, direction, SPRAY_RECOIL);
    if (world->frame % 4 == 0) pop_play_sound(&world->sounds, SOUND_BULLET, world->frame % 3);
}

void pop_gun_step(World *world, EnemyGrid *grid) {
    count_down(&world->gun.ray_cooldown);
    if (pop_sword_is_swinging(&world->sword) || world->cannon.frames_left > 0) return;

    if (world->gun.ray_cooldown == 0 && pop_player_take_press(&world->player, SHOOT)) {
        fire_ray(world, grid);
    }
    if (world->player.held[SHOOT] >= SPRAY_AFTER) spray(world);
}
