#include "player.h"

#include "world.h"

static const float RADIUS = 4;
static const float MASS = 60;         // a small enemy has 9
static const float WALK_SPEED = 1.6f; // pixels a frame
static const float TRACTION = 0.3f;   // share of the wanted velocity gained each frame
static const float DASH_SPEED = 6;    // pixels a frame
static const float AUTO_AIM_RANGE = 110;

enum {
    DASH_FRAMES = 8,
    DASH_GRACE = 5,     // frames of invulnerability after landing
    BUFFER_FRAMES = 10, // how early a press may come and still count
    HEAVY_DAMAGE = 15,  // from here on a hit pauses the game and shields for longer
    LIGHT_SHIELD = 12,
    HEAVY_SHIELD = 45,
    HEAVY_PAUSE = 5,
    HURT_FRAMES = 10,
};

Player pop_player_new(Vec2 position) {
    return (Player){.body = {.position = position, .radius = RADIUS, .mass = MASS},
                    .aim = {1, 0},
                    .health = FULL_HEALTH,
                    .charge = CANNON_COST};
}

void pop_player_buffer_presses(Player *player, const PlayerControls *controls) {
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        player->held[ability] = controls->is_held[ability] ? player->held[ability] + 1 : 0;
        if (player->held[ability] == 1) player->buffered[ability] = BUFFER_FRAMES;
    }
}

bool pop_player_take_press(Player *player, Ability ability) {
    bool was_pressed = player->buffered[ability] > 0;
    player->buffered[ability] = 0;
    return was_pressed;
}

void pop_player_shield(Player *player, int frames) {
    if (frames > player->shield_frames) player->shield_frames = frames;
}

void pop_player_charge(Player *player, float charge) {
    player->charge = fminf(player->charge + charge, FULL_CHARGE);
}

void pop_player_recoil(Player *player, Vec2 direction, float speed) {
    player->body.velocity = along(player->body.velocity, direction, -speed);
}

void pop_player_dash(Player *player, Vec2 direction, int frames) {
    player->body.velocity = vec2_scale(direction, DASH_SPEED);
    player->dash_frames = frames;
    pop_player_shield(player, frames + DASH_GRACE);
}

// A player who stands still dashes along the aim.
static void start_dash(World *world, Vec2 walk) {
    Player *player = &world->player;
    bool is_still = walk.x == 0 && walk.y == 0;
    pop_player_dash(player, is_still ? player->aim : vec2_normalize(walk), DASH_FRAMES);
    player->dash_heat += DASH_HEAT;
    pop_play_sound(&world->sounds, SOUND_DASH, 0);
}

static void update_timers(Player *player) {
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++)
        count_down(&player->buffered[ability]);
    count_down(&player->dash_frames);
    count_down(&player->dash_heat);
    count_down(&player->shield_frames);
    count_down(&player->hurt_frames);
    pop_player_charge(player, 1.0f / SECOND);
}

void pop_player_move(World *world, const PlayerControls *controls) {
    Player *player = &world->player;
    CircleBody *body = &player->body;
    update_timers(player);
    if (player->dash_heat <= DASH_MAX_HEAT && pop_player_take_press(player, DASH)) {
        start_dash(world, controls->walk);
    }

    if (player->dash_frames > 0) {
        pop_add_flash(&world->effects, body_circle(body), NAVY); // its trail
    } else {
        body->velocity =
            vec2_lerp(body->velocity, vec2_scale(controls->walk, WALK_SPEED), TRACTION);
    }
    body->position = vec2_add(body->position, body->velocity);
    body_confine(body, vec2(0, 0), world->arena);
}

// The vector from the player to the nearest enemy in range, or zero if there is none.
static Vec2 to_nearest_enemy(const World *world, EnemyGrid *grid) {
    Vec2 from = world->player.body.position;
    Vec2 offset = {0, 0};
    float min_gap = INFINITY;
    int count = pop_grid_near(grid, (Circle){from, AUTO_AIM_RANGE});
    for (int i = 0; i < count; i++) {
        const CircleBody *body = &world->horde.enemies[grid->found[i]].body;
        float gap = vec2_distance(from, body->position) - body->radius;
        if (gap < min_gap) {
            min_gap = gap;
            offset = vec2_sub(body->position, from);
        }
    }
    return offset;
}

void pop_player_aim(World *world, EnemyGrid *grid, const PlayerControls *controls) {
    Vec2 aim = controls->aim;
    if (vec2_length(aim) == 0) aim = to_nearest_enemy(world, grid);
    if (vec2_length(aim) == 0) aim = controls->walk;
    if (vec2_length(aim) > 0) world->player.aim = vec2_normalize(aim);
}

void pop_player_hurt(World *world, Hit hit, Vec2 direction) {
    Player *player = &world->player;
    if (player->shield_frames > 0 || player->health == 0 || pop_is_sandbox(world)) return;
    bool heavy = hit.damage >= HEAVY_DAMAGE;

    player->health = player->health > hit.damage ? player->health - hit.damage : 0;
    player->body.velocity = along(player->body.velocity, direction, hit.knockback);
    player->hurt_frames = HURT_FRAMES;
    pop_player_charge(player, hit.damage);
    pop_player_shield(player, heavy ? HEAVY_SHIELD : LIGHT_SHIELD);

    pop_add_sparks(&world->effects, player->body.position, heavy ? 14 : 5, CYAN);
    pop_shake_and_pause(&world->effects, heavy ? 4 : 1.5f, heavy ? HEAVY_PAUSE : 0);
    pop_play_sound(&world->sounds, SOUND_HURT, heavy ? -7 : 0);
}
