#include "world.h"

static const float RADIUS = 4;
static const float MASS = 60;         // a small enemy has 9
static const float WALK_SPEED = 1.6f; // pixels a frame
static const float FOOTING = 0.3f;    // share of the wanted velocity gained each frame
static const float DASH_SPEED = 6;    // pixels a frame
static const float AUTO_AIM_RANGE = 110;

enum {
    DASH_FRAMES = 8,
    DASH_GRACE = 5,    // frames of invulnerability after landing
    WISH_FRAMES = 10,  // how early a press may come
    HEAVY_DAMAGE = 15, // from here on a hit pauses the game and shields for longer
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

void pop_player_listen(Player *player, const Intent *intent) {
    for (Ability ability = 0; ability < ABILITIES; ability++) {
        player->held[ability] = intent->holds[ability] ? player->held[ability] + 1 : 0;
        if (player->held[ability] == 1) player->wish[ability] = WISH_FRAMES;
    }
}

bool pop_player_wishes(Player *player, Ability ability) {
    bool wished = player->wish[ability] > 0;
    player->wish[ability] = 0;
    return wished;
}

void pop_player_shield(Player *player, int frames) {
    if (frames > player->shield_frames) player->shield_frames = frames;
}

void pop_player_charge(Player *player, float charge) {
    player->charge = fminf(player->charge + charge, FULL_CHARGE);
}

void pop_player_rush(Player *player, Vec2 direction, int frames) {
    player->body.velocity = vec2_scale(direction, DASH_SPEED);
    player->dash_frames = frames;
    pop_player_shield(player, frames + DASH_GRACE);
}

static void dash(World *world, Vec2 walk) {
    Player *player = &world->player;
    bool standing = walk.x == 0 && walk.y == 0;
    pop_player_rush(player, standing ? player->aim : vec2_normalize(walk), DASH_FRAMES);
    player->dash_heat += DASH_HEAT;
    pop_play(&world->speaker, NOISE_DASH, 0);
}

static void pass_time(Player *player) {
    for (Ability ability = 0; ability < ABILITIES; ability++) count_down(&player->wish[ability]);
    count_down(&player->dash_frames);
    count_down(&player->dash_heat);
    count_down(&player->shield_frames);
    count_down(&player->hurt_frames);
    pop_player_charge(player, 1.0f / SECOND);
}

void pop_player_move(World *world, const Intent *intent) {
    Player *player = &world->player;
    CircleBody *body = &player->body;
    pass_time(player);
    if (player->dash_heat <= DASH_COOL_ENOUGH && pop_player_wishes(player, DASH)) {
        dash(world, intent->walk);
    }
    if (player->dash_frames > 0) {
        pop_flash(&world->juice, body_circle(body), NAVY);
    } else {
        body->velocity = vec2_lerp(body->velocity, vec2_scale(intent->walk, WALK_SPEED), FOOTING);
    }
    body->position = vec2_add(body->position, body->velocity);
    body_confine(body, vec2(0, 0), world->arena);
}

// The way to the nearest enemy in range; zero if there is none.
static Vec2 nearest_threat(const World *world, Lookup *lookup) {
    Vec2 from = world->player.body.position, way = {0, 0};
    float least_gap = INFINITY;
    int count = pop_lookup_near(lookup, (Circle){from, AUTO_AIM_RANGE});
    for (int i = 0; i < count; i++) {
        const CircleBody *body = &world->horde.enemies[lookup->found[i]].body;
        float gap = vec2_distance(from, body->position) - body->radius;
        if (gap < least_gap) least_gap = gap, way = vec2_sub(body->position, from);
    }
    return way;
}

void pop_player_aim(World *world, Lookup *lookup, const Intent *intent) {
    Vec2 aim = intent->aim;
    if (vec2_length(aim) == 0) aim = nearest_threat(world, lookup);
    if (vec2_length(aim) == 0) aim = intent->walk;
    if (vec2_length(aim) > 0) world->player.aim = vec2_normalize(aim);
}

void pop_player_hurt(World *world, Blow blow, Vec2 direction) {
    Player *player = &world->player;
    if (player->shield_frames > 0 || player->health == 0 || pop_is_sandbox(world)) return;
    bool heavy = blow.damage >= HEAVY_DAMAGE;

    player->health = player->health > blow.damage ? player->health - blow.damage : 0;
    player->body.velocity = along(player->body.velocity, direction, blow.knock);
    player->hurt_frames = HURT_FRAMES;
    pop_player_charge(player, blow.damage);
    pop_player_shield(player, heavy ? HEAVY_SHIELD : LIGHT_SHIELD);

    pop_sparks(&world->juice, player->body.position, heavy ? 14 : 5, CYAN);
    pop_jolt(&world->juice, heavy ? 4 : 1.5f, heavy ? HEAVY_PAUSE : 0);
    pop_play(&world->speaker, NOISE_HURT, heavy ? -7 : 0);
}
