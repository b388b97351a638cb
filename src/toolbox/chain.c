// Each body that is pushed joins a queue, to be checked in its turn. Pushes
// are added up, and applied only once the queue is empty, so a move that
// fails has nothing to undo.
#include "chain.h"

typedef struct {
    const PolygonBody *bodies;
    int count, mover;
    const Polygon *shape; // the mover's new one
    ChainRules rules;

    Vec2 pushed[CHAIN_MAX_BODIES]; // how far, so far
    bool moved[CHAIN_MAX_BODIES];
    bool is_queued[CHAIN_MAX_BODIES];
    int queue[CHAIN_MAX_BODIES]; // a ring; no body is in it twice
    int queue_tail, queue_head;  // how many have entered it, and left it
} Chain;

static const Polygon *shape_before_pushes(const Chain *chain, int body) {
    return body == chain->mover ? chain->shape : &chain->bodies[body].shape;
}

static Polygon shape_now(const Chain *chain, int body) {
    return polygon_moved(shape_before_pushes(chain, body),
                         chain->pushed[body]);
}

static Circle bound_now(const Chain *chain, int body) {
    Circle bound = shape_before_pushes(chain, body)->bound;
    bound.centre = vec2_add(bound.centre, chain->pushed[body]);
    return bound;
}

static bool are_near(const Chain *chain, int a, int b) {
    return a != b && circles_touch(bound_now(chain, a), bound_now(chain, b));
}

static void push(Chain *chain, int body, Vec2 by) {
    chain->pushed[body] = vec2_add(chain->pushed[body], by);
    chain->moved[body] = true;
    if (chain->is_queued[body]) return;
    chain->is_queued[body] = true;
    chain->queue[chain->queue_tail++ % CHAIN_MAX_BODIES] = body;
}

// Separates a body from each that it overlaps. The other moves unless fixed.
static void separate(Chain *chain, int body) {
    for (int other = 0; other < chain->count; other++) {
        if (!are_near(chain, body, other)) continue;
        Polygon a = shape_now(chain, body), b = shape_now(chain, other);
        Contact contact = chain->rules.test(&a, &b);
        if (!(contact.depth > 0)) continue;

        float distance = contact.depth + chain->rules.margin;
        if (chain->bodies[other].fixed && other != chain->mover) {
            push(chain, body, vec2_scale(contact.normal, distance));
        } else {
            push(chain, other, vec2_scale(contact.normal, -distance));
        }
    }
}

// The chosen test may miss an overlap, so the result is checked with SAT.
static bool is_clear(const Chain *chain, int body) {
    for (int other = 0; other < chain->count; other++) {
        if (!are_near(chain, body, other)) continue;
        Polygon a = shape_now(chain, body), b = shape_now(chain, other);
        if (polygon_sat(&a, &b).depth > chain->rules.margin) return false;
    }
    return true;
}

static bool settle(Chain *chain) {
    while (chain->queue_head < chain->queue_tail) {
        if (chain->queue_head == CHAIN_CHECKS_A_BODY * chain->count)
            return false;
        int body = chain->queue[chain->queue_head++ % CHAIN_MAX_BODIES];
        chain->is_queued[body] = false;
        separate(chain, body);
    }
    for (int body = 0; body < chain->count; body++) {
        if (chain->moved[body] && !is_clear(chain, body)) return false;
    }
    return true;
}

bool chain_move(PolygonBody *bodies, int count, int mover,
                const Polygon *shape, ChainRules rules) {
    if (count > CHAIN_MAX_BODIES || mover < 0 || mover >= count) return false;
    if (shape->count == 0) return false;

    Chain chain = {.bodies = bodies,
                   .count = count,
                   .mover = mover,
                   .shape = shape,
                   .rules = rules};
    push(&chain, mover, vec2(0, 0));
    if (!settle(&chain)) return false;
    for (int body = 0; body < count; body++) {
        if (chain.moved[body]) bodies[body].shape = shape_now(&chain, body);
    }
    return true;
}
