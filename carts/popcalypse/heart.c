#include "heart.h"

#include "world.h"

static const float RADIUS = 5;
static const float MAGNET_RANGE = 18;
static const float MAGNET_SPEED = 2; // pixels a frame
enum { HEART_FRAMES = 7 * SECOND, HEART_COOLDOWN = 12 * SECOND };

void pop_drop_heart(Heart *heart, Vec2 at) {
    if (heart->cooldown == 0) *heart = (Heart){at, HEART_FRAMES, HEART_COOLDOWN};
}

static void pick_up(World *world) {
    Player *player = &world->player;
    int missing = FULL_HEALTH - player->health;
    if (missing > 0) player->health += missing < HEART_HEALTH ? missing : HEART_HEALTH;
    world->heart.frames_left = 0;
    pop_add_ring(&world->effects, (Circle){player->body.position, 14}, PINK);
    pop_play_sound(&world->sounds, SOUND_READY, 7);
}

void pop_heart_step(World *world) {
    Heart *heart = &world->heart;
    count_down(&heart->frames_left);
    count_down(&heart->cooldown);
    if (heart->frames_left == 0 || world->player.health == 0) return;

    Circle player = body_circle(&world->player.body);
    Vec2 at = heart->position;
    if (circles_touch(player, (Circle){at, RADIUS})) {
        pick_up(world);
    } else if (circles_touch(player, (Circle){at, MAGNET_RANGE})) {
        heart->position = along(at, direction_to(at, player.centre), MAGNET_SPEED);
    }
}
