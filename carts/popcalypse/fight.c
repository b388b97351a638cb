#include "fight.h"

#include "crowd.h"
#include "kills.h"
#include "toolbox/ease.h"

#include <string.h>

static const Vec2 BASE_ARENA = {360, 216};
static const float AREA_PER_ENEMY = 150; // square pixels for each enemy of a sandbox
static const float CAMERA_EASE = 0.12f;  // share of the way that it catches up each frame
static const float CAMERA_LEAD = 10;     // how far it looks along the aim
static const float WALL_SHOWN = 8;       // how far it looks past the walls
enum { GAME_LIMIT = 1500 };              // the most enemies in a real game

// Where the camera would put the player in the middle, without showing much beyond the walls.
static Vec2 camera_target(const World *world) {
    Vec2 focus = along(world->player.body.position, world->player.aim, CAMERA_LEAD);
    Vec2 corner = vec2_sub(focus, vec2(VIEW_WIDTH / 2.0f, (VIEW_HEIGHT + HUD_HEIGHT) / 2.0f));
    Vec2 min = {-WALL_SHOWN, -WALL_SHOWN - HUD_HEIGHT};
    Vec2 max = {world->arena.x + WALL_SHOWN - VIEW_WIDTH,
                world->arena.y + WALL_SHOWN - VIEW_HEIGHT};
    return vec2(clamp(corner.x, min.x, max.x), clamp(corner.y, min.y, max.y));
}

void pop_fight_begin(World *world, int sandbox_enemies, float difficulty) {
    memset(world, 0, sizeof *world);

    // A sandbox grows to fit its enemies.
    float growth = sqrtf(1 + sandbox_enemies * AREA_PER_ENEMY / (BASE_ARENA.x * BASE_ARENA.y));
    world->arena = vec2(roundf(BASE_ARENA.x * growth), roundf(BASE_ARENA.y * growth));

    world->sandbox_enemies = sandbox_enemies;
    world->difficulty = difficulty;
    world->horde.limit = sandbox_enemies > 0 ? sandbox_enemies : GAME_LIMIT;
    world->player = pop_player_new(vec2_scale(world->arena, 0.5f));
    world->camera = camera_target(world);
    pop_waves_begin(world);
}

static void attack(World *world, EnemyGrid *grid, const PlayerControls *controls) {
    pop_player_aim(world, grid, controls);
    pop_sword_step(world, grid);
    pop_gun_step(world, grid);
    pop_cannon_step(world, grid);
    pop_vortex_step(world, grid);
}

void pop_fight_step(World *world, EnemyGrid *grid, const PlayerControls *controls) {
    pop_player_buffer_presses(&world->player, controls);
    pop_sounds_step(&world->sounds);
    if (world->effects.pause > 0) {
        world->effects.pause--;
        return;
    }

    world->frame++;
    count_down(&world->streak_frames);
    if (world->streak_frames == 0) world->streak = 0;
    pop_effects_step(&world->effects);

    if (world->player.health > 0) pop_player_move(world, controls);
    pop_move_crowd(world, grid);
    if (world->player.health > 0) attack(world, grid, controls);
    pop_shots_step(world, grid);
    pop_remove_dead(world, grid);
    pop_heart_step(world);
    pop_waves_step(world);
    world->camera = vec2_lerp(world->camera, camera_target(world), CAMERA_EASE);
}
