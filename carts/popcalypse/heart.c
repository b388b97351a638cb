#include "world.h"

static const float RADIUS = 5;
static const float MAGNET_RANGE = 18;
static const float MAGNET_SPEED = 2; // pixels a frame
enum { HEART_FRAMES = 7 * SECOND, HEART_EVERY = 12 * SECOND };

void pop_drop_heart(Heart *heart, Vec2 at) {
    if (heart->cooldown == 0) *heart = (Heart){at, HEART_FRAMES, HEART_EVERY};
}

static void take(World *world) {
    Player *player = &world->player;
    int missing = FULL_HEALTH - player->health;
    if (missing > 0) player->health += missing < HEART_HEALTH ? missing : HEART_HEALTH;
    world->heart.frames_left = 0;
    pop_ring(&world->juice, (Circle){player->body.position, 14}, PINK);
    pop_play(&world->speaker, NOISE_READY, 7);
}

void pop_heart_step(World *world) {
    Heart *heart = &world->heart;
    count_down(&heart->frames_left);
    count_down(&heart->cooldown);
    if (heart->frames_left == 0 || world->player.health == 0) return;

    Circle player = body_circle(&world->player.body);
    Vec2 at = heart->position;
    if (circles_touch(player, (Circle){at, RADIUS})) {
        take(world);
    } else if (circles_touch(player, (Circle){at, MAGNET_RANGE})) {
        heart->position = along(at, toward(at, player.centre), MAGNET_SPEED);
    }
}
