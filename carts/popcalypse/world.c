#include "world.h"

#include <string.h>

static const Vec2 USUAL_ARENA = {360, 216};
static const float ROOM_EACH = 150;     // square pixels for each enemy of a sandbox
static const float CAMERA_EASE = 0.12f; // share of the way that it catches up each frame
static const float CAMERA_LEAD = 10;    // how far it looks along the aim
static const float WALL_SHOWN = 8;      // how far it looks past the walls
static const float DANGER_PER_POP = 0.002f;
enum { GAME_LIMIT = 1500 }; // enemies in a real game

static float clamp(float value, float low, float high) {
    return fminf(fmaxf(value, low), high);
}

static Vec2 wanted_camera(const World *world) {
    Vec2 focus = along(world->player.body.position, world->player.aim, CAMERA_LEAD);
    Vec2 corner = vec2_sub(focus, vec2(VIEW_WIDTH / 2.0f, (VIEW_HEIGHT + HUD_HEIGHT) / 2.0f));
    return vec2(
        clamp(corner.x, -WALL_SHOWN, world->arena.x + WALL_SHOWN - VIEW_WIDTH),
        clamp(corner.y, -WALL_SHOWN - HUD_HEIGHT, world->arena.y + WALL_SHOWN - VIEW_HEIGHT));
}

void pop_world_begin(World *world, int kept_alive, float difficulty) {
    memset(world, 0, sizeof *world);
    float growth = sqrtf(1 + kept_alive * ROOM_EACH / (USUAL_ARENA.x * USUAL_ARENA.y));
    world->arena = vec2(roundf(USUAL_ARENA.x * growth), roundf(USUAL_ARENA.y * growth));
    world->kept_alive = kept_alive;
    world->difficulty = difficulty;
    world->horde.limit = kept_alive > 0 ? kept_alive : GAME_LIMIT;
    world->player = pop_player_new(vec2_scale(world->arena, 0.5f));
    world->camera = wanted_camera(world);
    pop_waves_begin(world);
}

// A streak climbs the tune's own scale. The cannon's kills do not pay for its next shot.
void pop_count_kill(World *world, const Traits *traits) {
    static const int SCALE[] = {0, 3, 5, 7, 10, 12, 15, 17, 19, 22}; // semitones
    pop_play(&world->speaker, NOISE_POP, SCALE[world->streak % (sizeof SCALE / sizeof *SCALE)]);
    if (world->player.health == 0 || world->score > TOP_SCORE - traits->score) return;

    world->score += traits->score;
    world->pops++;
    world->streak++;
    world->streak_frames = STREAK_FRAMES;
    if (world->cannon.frames_left == 0) pop_player_charge(&world->player, traits->charge);
    if (!pop_is_sandbox(world)) pop_raise_difficulty(world, DANGER_PER_POP);
}

static void attack(World *world, Lookup *lookup, const Intent *intent) {
    pop_player_aim(world, lookup, intent);
    pop_sword_step(world, lookup);
    pop_gun_step(world, lookup);
    pop_cannon_step(world, lookup);
    pop_vortex_step(world, lookup);
}

void pop_world_step(World *world, Lookup *lookup, const Intent *intent) {
    pop_player_listen(&world->player, intent);
    pop_speaker_step(&world->speaker);
    if (world->juice.pause > 0) {
        world->juice.pause--;
        return;
    }
    world->frame++;
    count_down(&world->streak_frames);
    if (world->streak_frames == 0) world->streak = 0;
    pop_juice_step(&world->juice);

    if (world->player.health > 0) pop_player_move(world, intent);
    pop_horde_move(world, lookup);
    if (world->player.health > 0) attack(world, lookup, intent);
    pop_shots_step(world, lookup);
    pop_horde_reap(world, lookup);
    pop_heart_step(world);
    pop_waves_step(world);
    world->camera = vec2_lerp(world->camera, wanted_camera(world), CAMERA_EASE);
}
