// bodies_move: find the frame's first collision, resolve it, and look again.
//
// While that goes on, a body's position is where it would have started the
// frame if it had always had its present velocity. So at any time it is at
// position + velocity * time, and a collision changes only its two bodies.
#include "body.h"

#include <math.h>

enum { EXTRA_COLLISIONS = 32, COLLISIONS_PER_BODY = 2 };

// Two bodies that close by less than this share of their radii a frame are
// at rest on each other. Otherwise a pile would have endless tiny collisions.
static const float RESTING_SPEED = 0.001f;

typedef struct {
    bool found;
    int a, b;
    float time; // share of the frame
    Vec2 normal;
} Collision;

static bool is_still(const CircleBody *body) {
    return body->velocity.x == 0 && body->velocity.y == 0;
}

static Circle circle_at(const CircleBody *body, float time) {
    Vec2 travelled = vec2_scale(body->velocity, time);
    return (Circle){vec2_add(body->position, travelled), body->radius};
}

// When a hits b, between now and the end of the frame.
static SweepHit sweep_pair(const CircleBody *a, const CircleBody *b,
                           float now) {
    Circle from = circle_at(a, now), target = circle_at(b, now);
    Vec2 velocity = vec2_sub(a->velocity, b->velocity);
    Circle range = {from.centre,
                    from.radius + fabsf(velocity.x) + fabsf(velocity.y)};
    if (!circles_touch(range, target)) return (SweepHit){0};

    Vec2 move = vec2_scale(velocity, 1 - now);
    SweepHit sweep = circle_sweep(from, move, target, vec2(0, 0));
    float closing = -vec2_dot(velocity, sweep.normal);
    sweep.hit = closing > RESTING_SPEED * (a->radius + b->radius);
    sweep.time = now + sweep.time * (1 - now);
    return sweep;
}

static Collision next_collision(const CircleBody *bodies, int count,
                                float now) {
    Collision first = {.found = false};
    for (int a = 0; a < count; a++) {
        if (is_still(&bodies[a])) continue;
        for (int b = 0; b < count; b++) {
            if (b <= a && !is_still(&bodies[b])) continue; // done from b
            SweepHit sweep = sweep_pair(&bodies[a], &bodies[b], now);
            if (sweep.hit && (!first.found || sweep.time < first.time)) {
                first = (Collision){true, a, b, sweep.time, sweep.normal};
            }
        }
    }
    return first;
}

// Gives a body a new velocity from a time on.
static void set_velocity_at(CircleBody *body, Vec2 velocity, float time) {
    Vec2 change = vec2_sub(velocity, body->velocity);
    body->position = vec2_sub(body->position, vec2_scale(change, time));
    body->velocity = velocity;
}

static BodyBump resolve_collision(CircleBody *bodies, Collision hit,
                                  bool jammed) {
    CircleBody a = bodies[hit.a], b = bodies[hit.b];
    Vec2 to_rim = vec2_scale(hit.normal, b.radius);
    Vec2 point = vec2_add(circle_at(&b, hit.time).centre, to_rim);
    float speed = body_bounce(&a, &b, hit.normal);
    if (jammed) {
        a.velocity = vec2(0, 0);
        b.velocity = vec2(0, 0);
    }
    set_velocity_at(&bodies[hit.a], a.velocity, hit.time);
    set_velocity_at(&bodies[hit.b], b.velocity, hit.time);
    if (hit.a < hit.b) return (BodyBump){hit.a, hit.b, point, speed};
    return (BodyBump){hit.b, hit.a, point, speed};
}

// Keeps each pair's hardest bump. Returns the new length of the list.
static int record_bump(BodyBump *bumps, int length, int capacity,
                       BodyBump bump) {
    for (int i = 0; i < length; i++) {
        if (bumps[i].a != bump.a || bumps[i].b != bump.b) continue;
        if (bump.speed > bumps[i].speed) bumps[i] = bump;
        return length;
    }
    if (length < capacity) bumps[length++] = bump;
    return length;
}

// Separates bodies that rest on each other, or that came in overlapping.
static void separate_all(CircleBody *bodies, int count) {
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            Circle one = body_circle(&bodies[a]);
            Circle other = body_circle(&bodies[b]);
            if (!circles_touch(one, other)) continue;
            body_part(&bodies[a], &bodies[b], circle_contact(one, other));
        }
    }
}

int bodies_move(CircleBody *bodies, int count, BodyBump *bumps,
                int capacity) {
    for (int i = 0; i < count; i++) {
        if (bodies[i].mass == MASS_FIXED) bodies[i].velocity = vec2(0, 0);
    }

    // Past the limit each collision stops its bodies, so the loop ends.
    int allowed = EXTRA_COLLISIONS + COLLISIONS_PER_BODY * count;
    int recorded = 0;
    Collision hit = next_collision(bodies, count, 0);
    while (hit.found) {
        BodyBump bump = resolve_collision(bodies, hit, allowed <= 0);
        allowed--;
        recorded = record_bump(bumps, recorded, capacity, bump);
        hit = next_collision(bodies, count, hit.time);
    }

    for (int i = 0; i < count; i++) {
        bodies[i].position = vec2_add(bodies[i].position, bodies[i].velocity);
    }
    separate_all(bodies, count);
    return recorded;
}
