#include "minds.h"

#include "world.h"

static const float DRAG = 0.9f;         // share of its speed kept by one that is going too fast
static const float ATTACK_RANGE = 100;  // none attacks from much beyond the screen
static const float STAND_OFF = 62;      // how far away carriers and the ranged keep
static const float ORBIT_LEAD = 0.6f;   // radians ahead of itself that a carrier heads for
static const float LAUNCH_SPEED = 3.5f; // pixels a frame
static const float SWIPE_REACH = 7;     // from a dasher's centre
static const float FUSE_RANGE = 18;     // from here a bomber lights itself
static const Blow SWIPE = {.damage = 20, .knock = 6};

// Frames.
enum {
    LAUNCH_EVERY = 30,
    FIRE_EVERY = 180,
    WIND_UP = 40,
    LUNGE = 16,
    LUNGE_EVERY = 180,
    LONG_FUSE = 45,
    SHORT_FUSE = 12, // once it is struck down: time to fly into the crowd
};

Vec2 pop_home(Vec2 velocity, Vec2 to_goal, float turn_rate, float thrust) {
    Vec2 bent = along(velocity, vec2_normalize(to_goal), turn_rate);
    return along(velocity, vec2_normalize(bent), thrust);
}

// A squeezed enemy eases off, or thousands pushing from behind would crush the front into a point.
static void head_for(Enemy *enemy, Vec2 goal) {
    const Traits *traits = &POP_TRAITS[enemy->species];
    CircleBody *body = &enemy->body;
    float pace = (float)enemy->pace / USUAL_PACE, room = 1 - (float)enemy->squeeze / UINT8_MAX;
    body->velocity = pop_home(body->velocity, vec2_sub(goal, body->position), traits->turn_rate,
                              traits->thrust * pace * room);

    float speed = vec2_length(body->velocity), top_speed = traits->speed * pace * room;
    if (speed <= top_speed) return;
    float kept = top_speed / speed;
    body->velocity = vec2_scale(body->velocity, kept > DRAG ? kept : DRAG);
}

static void coast(Enemy *enemy) {
    enemy->body.velocity = vec2_scale(enemy->body.velocity, DRAG);
}

static bool is_within(const Enemy *enemy, Vec2 point, float range) {
    return circles_touch((Circle){enemy->body.position, 0}, (Circle){point, range});
}

static void enter(Enemy *enemy, Phase phase, int frames) {
    enemy->phase = phase;
    enemy->timer = (int16_t)frames;
}

static void think_carrier(World *world, Enemy *enemy, Vec2 prey) {
    Vec2 at = enemy->body.position, inward = toward(at, prey);
    head_for(enemy, along(prey, vec2_rotate(inward, ORBIT_LEAD), -STAND_OFF));
    if (enemy->timer > 0 || !is_within(enemy, prey, ATTACK_RANGE)) return;

    enemy->timer = LAUNCH_EVERY;
    Enemy *young = pop_horde_add(world, SMALL, along(at, inward, enemy->body.radius));
    if (young) young->body.velocity = vec2_scale(inward, LAUNCH_SPEED);
}

static void think_ranged(World *world, Enemy *enemy, Vec2 prey) {
    Vec2 at = enemy->body.position, inward = toward(at, prey);
    head_for(enemy, along(prey, inward, -STAND_OFF));
    if (enemy->timer <= FIRE_WARNING && !is_within(enemy, prey, ATTACK_RANGE)) {
        enemy->timer = 2 * FIRE_WARNING;
    }
    if (enemy->timer > 0) return;
    enemy->timer = FIRE_EVERY;
    pop_fire_fireball(world, at, inward);
}

// The lunge's line is fixed, and shown, as the winding up begins: it can be sidestepped.
static void think_dasher(World *world, Enemy *enemy, Vec2 prey) {
    CircleBody *body = &enemy->body;
    if (enemy->phase == HUNTING) {
        head_for(enemy, prey);
        if (enemy->timer > 0 || !is_within(enemy, prey, LUNGE_REACH)) return;
        enemy->facing = (uint8_t)facing_from_degrees(facing_degrees(body->position, prey), FACINGS);
        enter(enemy, WINDING_UP, WIND_UP);
    } else if (enemy->phase == WINDING_UP) {
        coast(enemy);
        if (enemy->timer == 0) enter(enemy, LUNGING, LUNGE);
    } else {
        body->velocity = vec2_scale(pop_enemy_facing(enemy), (float)LUNGE_REACH / LUNGE);
        bool swipes = is_within(enemy, prey, SWIPE_REACH + world->player.body.radius);
        if (swipes) {
            pop_ring(&world->juice, (Circle){body->position, 2 * SWIPE_REACH}, ORANGE);
            pop_player_hurt(world, SWIPE, pop_enemy_facing(enemy));
        }
        if (swipes || enemy->timer == 0) enter(enemy, HUNTING, LUNGE_EVERY);
    }
}

static void think_bomber(Enemy *enemy, Vec2 prey) {
    if (enemy->phase == HUNTING) {
        head_for(enemy, prey);
        if (enemy->health == 0 || is_within(enemy, prey, FUSE_RANGE)) {
            enter(enemy, WINDING_UP, LONG_FUSE);
        }
        return;
    }
    coast(enemy);
    if (enemy->health == 0 && enemy->timer > SHORT_FUSE) enemy->timer = SHORT_FUSE;
    if (enemy->timer == 0) enemy->phase = SPENT;
}

void pop_think(World *world, Enemy *enemy) {
    Vec2 prey = world->player.body.position;
    if (enemy->timer > 0) enemy->timer--;
    if (enemy->flash > 0) enemy->flash--;
    switch (enemy->species) {
    case CARRIER: think_carrier(world, enemy, prey); break;
    case RANGED: think_ranged(world, enemy, prey); break;
    case DASHER: think_dasher(world, enemy, prey); break;
    case BOMBER: think_bomber(enemy, prey); break;
    default: head_for(enemy, prey); break;
    }
}
