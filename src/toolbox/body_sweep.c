// bodies_move: find the first blow of the frame, take it, and look again.
//
// Meanwhile a body's position is where its present path would have begun the
// frame, so at any time it is at position + velocity * time. A blow then
// changes only the two bodies in it.
#include "body.h"

#include <math.h>

enum { SPARE_BLOWS = 32, BLOWS_A_BODY = 2 };

// Closing slower than this share of their radii a frame, two bodies only
// lean on each other. Without it, a pile would trade tiny blows for ever.
static const float LEANING = 0.001f;

typedef struct {
    bool found;
    int a, b;
    float time; // share of the frame
    Vec2 normal;
} Blow;

static bool is_still(const CircleBody *body) {
    return body->velocity.x == 0 && body->velocity.y == 0;
}

static Circle circle_at(const CircleBody *body, float time) {
    Vec2 travelled = vec2_scale(body->velocity, time);
    return (Circle){vec2_add(body->position, travelled), body->radius};
}

// When, from now to the end of the frame, a strikes b.
static SweepHit strike(const CircleBody *a, const CircleBody *b, float now) {
    Circle from = circle_at(a, now), target = circle_at(b, now);
    Vec2 velocity = vec2_sub(a->velocity, b->velocity);
    Circle range = {from.centre,
                    from.radius + fabsf(velocity.x) + fabsf(velocity.y)};
    if (!circles_touch(range, target)) return (SweepHit){0};

    Vec2 move = vec2_scale(velocity, 1 - now);
    SweepHit sweep = circle_sweep(from, move, target, vec2(0, 0));
    float closing = -vec2_dot(velocity, sweep.normal);
    sweep.hit = closing > LEANING * (a->radius + b->radius);
    sweep.time = now + sweep.time * (1 - now);
    return sweep;
}

static Blow next_blow(const CircleBody *bodies, int count, float now) {
    Blow first = {.found = false};
    for (int a = 0; a < count; a++) {
        if (is_still(&bodies[a])) continue;
        for (int b = 0; b < count; b++) {
            if (b <= a && !is_still(&bodies[b])) continue; // seen from b
            SweepHit sweep = strike(&bodies[a], &bodies[b], now);
            if (sweep.hit && (!first.found || sweep.time < first.time)) {
                first = (Blow){true, a, b, sweep.time, sweep.normal};
            }
        }
    }
    return first;
}

// Gives a body a new velocity from a time on.
static void redirect(CircleBody *body, Vec2 velocity, float time) {
    Vec2 change = vec2_sub(velocity, body->velocity);
    body->position = vec2_sub(body->position, vec2_scale(change, time));
    body->velocity = velocity;
}

static BodyBump take_blow(CircleBody *bodies, Blow blow, bool jammed) {
    CircleBody a = bodies[blow.a], b = bodies[blow.b];
    Vec2 to_rim = vec2_scale(blow.normal, b.radius);
    Vec2 point = vec2_add(circle_at(&b, blow.time).centre, to_rim);
    float speed = body_bounce(&a, &b, blow.normal);
    if (jammed) a.velocity = b.velocity = vec2(0, 0);
    redirect(&bodies[blow.a], a.velocity, blow.time);
    redirect(&bodies[blow.b], b.velocity, blow.time);
    if (blow.a < blow.b) return (BodyBump){blow.a, blow.b, point, speed};
    return (BodyBump){blow.b, blow.a, point, speed};
}

// Returns the new length of the list.
static int note_bump(BodyBump *bumps, int length, int capacity,
                     BodyBump bump) {
    for (int i = 0; i < length; i++) {
        if (bumps[i].a != bump.a || bumps[i].b != bump.b) continue;
        if (bump.speed > bumps[i].speed) bumps[i] = bump;
        return length;
    }
    if (length < capacity) bumps[length++] = bump;
    return length;
}

// Mends what leaning, or the caller, left overlapping.
static void part_all(CircleBody *bodies, int count) {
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

    // Each jammed blow stops a body for good, so the loop ends.
    int blows_left = SPARE_BLOWS + BLOWS_A_BODY * count, noted = 0;
    Blow blow = next_blow(bodies, count, 0);
    while (blow.found) {
        BodyBump bump = take_blow(bodies, blow, blows_left-- <= 0);
        noted = note_bump(bumps, noted, capacity, bump);
        blow = next_blow(bodies, count, blow.time);
    }

    for (int i = 0; i < count; i++) {
        bodies[i].position = vec2_add(bodies[i].position, bodies[i].velocity);
    }
    part_all(bodies, count);
    return noted;
}
