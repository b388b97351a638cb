#include "vortex.h"

#include "world.h"

static const float THROW_SPEED = 6; // pixels a frame
static const float DRAG = 0.9f;     // share of it kept each frame: it flies 60 pixels
static const float PULL = 0.36f;    // knockback toward its centre, each frame
static const float SWIRL = 0.5f;    // radians by which the pull misses the centre
static const float BURST_RADIUS = 34;
static const Hit BURST = {.damage = 320, .knockback = 7};

static void throw_vortex(World *world) {
    const Player *player = &world->player;
    if (world->vortex.cooldown > 0) {
        pop_play_sound(&world->sounds, SOUND_EMPTY, 0);
        return;
    }

    Vec2 velocity = vec2_scale(player->aim, THROW_SPEED);
    CircleBody body = {.position = player->body.position, .velocity = velocity, .radius = 6};
    world->vortex = (Vortex){body, VORTEX_FRAMES, VORTEX_COOLDOWN};
    pop_play_sound(&world->sounds, SOUND_VORTEX, 0);
}

static void pull_enemies(World *world, EnemyGrid *grid, Vec2 centre) {
    Complex swirl = complex_from_angle(SWIRL);
    int count = pop_grid_near(grid, (Circle){centre, VORTEX_RANGE});
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->horde.enemies[grid->found[i]];
        Vec2 inward = direction_to(enemy->body.position, centre);
        pop_knock_back(enemy, complex_rotate(swirl, inward), PULL);
    }
}

static void burst(World *world, EnemyGrid *grid, Vec2 centre) {
    pop_hit_circle(world, grid, (Circle){centre, BURST_RADIUS}, BURST);
    pop_add_flash(&world->effects, (Circle){centre, BURST_RADIUS}, CYAN);
    pop_add_ring(&world->effects, (Circle){centre, VORTEX_RANGE}, WHITE);
    pop_shake_and_pause(&world->effects, 5, 3);
    pop_play_sound(&world->sounds, SOUND_BOOM, 5);
}

void pop_vortex_step(World *world, EnemyGrid *grid) {
    Vortex *vortex = &world->vortex;
    count_down(&vortex->cooldown);
    if (pop_player_take_press(&world->player, VORTEX)) throw_vortex(world);
    if (vortex->frames_left == 0) return;

    CircleBody *body = &vortex->body;
    body->position = vec2_add(body->position, body->velocity);
    body->velocity = vec2_scale(body->velocity, DRAG);
    body_confine(body, vec2(0, 0), world->arena);

    vortex->frames_left--;
    if (vortex->frames_left > 0) {
        pull_enemies(world, grid, body->position);
    } else {
        burst(world, grid, body->position);
    }
}
