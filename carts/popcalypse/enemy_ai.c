#include "enemy_ai.h"

#include "world.h"

static const float DRAG = 0.9f;         // share of its speed kept by one that is going too fast
static const float ATTACK_RANGE = 100;  // none attacks from much beyond the screen
static const float STAND_OFF = 62;      // the distance that carriers and ranged enemies keep
static const float ORBIT_LEAD = 0.6f;   // radians ahead of itself that a carrier heads for
static const float LAUNCH_SPEED = 3.5f; // pixels a frame
static const float SWIPE_REACH = 7;     // from a dasher's centre
static const float FUSE_RANGE = 18;     // from here a bomber lights itself
static const Hit SWIPE = {.damage = 20, .knockback = 6};

// Frames.
enum {
    LAUNCH_COOLDOWN = 30,
    FIRE_COOLDOWN = 180,
    WIND_UP_FRAMES = 40,
    LUNGE_FRAMES = 16,
    LUNGE_COOLDOWN = 180,
    LONG_FUSE = 45,
    SHORT_FUSE = 12, // with no health left: just long enough to be knocked into the crowd
};

Vec2 pop_steer(Vec2 velocity, Vec2 to_goal, float turn_rate, float thrust) {
    Vec2 bent = along(velocity, vec2_normalize(to_goal), turn_rate);
    return along(velocity, vec2_normalize(bent), thrust);
}

// A squeezed enemy eases off, or thousands pushing from behind would crush the front into a point.
static void steer_toward(Enemy *enemy, Vec2 goal) {
    const EnemyStats *stats = &POP_ENEMY_STATS[enemy->kind];
    CircleBody *body = &enemy->body;
    float speed_scale = (float)enemy->speed_percent / NORMAL_PERCENT;
    float room = 1 - (float)enemy->squeeze / UINT8_MAX; // 1 when free, 0 when crushed
    float thrust = stats->thrust * speed_scale * room;
    Vec2 to_goal = vec2_sub(goal, body->position);
    body->velocity = pop_steer(body->velocity, to_goal, stats->turn_rate, thrust);

    // Above its top speed it slows down gradually, so that knockback carries it some way.
    float speed = vec2_length(body->velocity);
    float top_speed = stats->speed * speed_scale * room;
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

static void enter_phase(Enemy *enemy, EnemyPhase phase, int frames) {
    enemy->phase = phase;
    enemy->timer = (int16_t)frames;
}

// A carrier circles the player and launches small enemies.
static void think_carrier(World *world, Enemy *enemy, Vec2 target) {
    Vec2 at = enemy->body.position;
    Vec2 inward = direction_to(at, target);
    steer_toward(enemy, along(target, vec2_rotate(inward, ORBIT_LEAD), -STAND_OFF));
    if (enemy->timer > 0 || !is_within(enemy, target, ATTACK_RANGE)) return;

    enemy->timer = LAUNCH_COOLDOWN;
    Vec2 rim = along(at, inward, enemy->body.radius);
    Enemy *launched = pop_horde_add(&world->horde, SMALL, rim, world->difficulty);
    if (launched) launched->body.velocity = vec2_scale(inward, LAUNCH_SPEED);
}

// A ranged enemy keeps its distance and fires.
static void think_ranged(World *world, Enemy *enemy, Vec2 target) {
    Vec2 at = enemy->body.position;
    Vec2 inward = direction_to(at, target);
    steer_toward(enemy, along(target, inward, -STAND_OFF));

    // Out of range it puts off its shot, so that the warning is always seen in full.
    if (enemy->timer <= FIRE_WARNING && !is_within(enemy, target, ATTACK_RANGE)) {
        enemy->timer = 2 * FIRE_WARNING;
    }
    if (enemy->timer > 0) return;
    enemy->timer = FIRE_COOLDOWN;
    pop_fire_fireball(world, at, inward);
}

// A dasher fixes the line of its lunge when it begins to wind up, so the player can step aside.
static void think_dasher(World *world, Enemy *enemy, Vec2 target) {
    CircleBody *body = &enemy->body;
    if (enemy->phase == CHASING) {
        steer_toward(enemy, target);
        if (enemy->timer > 0 || !is_within(enemy, target, LUNGE_REACH)) return;
        enemy->facing =
            (uint8_t)facing_from_degrees(facing_degrees(body->position, target), FACINGS);
        enter_phase(enemy, WINDING_UP, WIND_UP_FRAMES);
    } else if (enemy->phase == WINDING_UP) {
        coast(enemy);
        if (enemy->timer == 0) enter_phase(enemy, LUNGING, LUNGE_FRAMES);
    } else {
        body->velocity = vec2_scale(pop_enemy_facing(enemy), (float)LUNGE_REACH / LUNGE_FRAMES);
        bool swipes = is_within(enemy, target, SWIPE_REACH + world->player.body.radius);
        if (swipes) {
            pop_add_ring(&world->effects, (Circle){body->position, 2 * SWIPE_REACH}, ORANGE);
            pop_player_hurt(world, SWIPE, pop_enemy_facing(enemy));
        }
        if (swipes || enemy->timer == 0) enter_phase(enemy, CHASING, LUNGE_COOLDOWN);
    }
}

// A bomber lights its fuse when it comes near the player or loses all its health.
static void think_bomber(Enemy *enemy, Vec2 target) {
    if (enemy->phase == CHASING) {
        steer_toward(enemy, target);
        if (enemy->health == 0 || is_within(enemy, target, FUSE_RANGE)) {
            enter_phase(enemy, WINDING_UP, LONG_FUSE);
        }
        return;
    }
    coast(enemy);
    if (enemy->health == 0 && enemy->timer > SHORT_FUSE) enemy->timer = SHORT_FUSE;
    if (enemy->timer == 0) enemy->phase = EXPLODING;
}

void pop_enemy_think(World *world, Enemy *enemy) {
    Vec2 target = world->player.body.position;
    if (enemy->timer > 0) enemy->timer--;
    if (enemy->flash > 0) enemy->flash--;

    switch (enemy->kind) {
    case CARRIER: think_carrier(world, enemy, target); break;
    case RANGED: think_ranged(world, enemy, target); break;
    case DASHER: think_dasher(world, enemy, target); break;
    case BOMBER: think_bomber(enemy, target); break;
    default: steer_toward(enemy, target); break;
    }
}
