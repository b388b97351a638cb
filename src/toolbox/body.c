#include "body.h"

// The share of a push that a takes; b takes the rest.
static float push_share(const CircleBody *a, const CircleBody *b) {
    if (a->mass == MASS_FIXED) return 0;
    if (b->mass == MASS_FIXED) return 1;
    return b->mass / (a->mass + b->mass);
}

static Vec2 add_scaled(Vec2 v, Vec2 normal, float amount) {
    return vec2_add(v, vec2_scale(normal, amount));
}

float body_bounce(CircleBody *a, CircleBody *b, Vec2 normal) {
    float closing = vec2_dot(vec2_sub(b->velocity, a->velocity), normal);
    if (!(closing > 0)) return 0;

    float bounce = a->bounce > b->bounce ? a->bounce : b->bounce;
    float change = closing * (1 + bounce);
    a->velocity = add_scaled(a->velocity, normal, change * push_share(a, b));
    b->velocity = add_scaled(b->velocity, normal, -change * push_share(b, a));
    return closing;
}

void body_part(CircleBody *a, CircleBody *b, Contact contact) {
    Vec2 push = vec2_scale(contact.normal, contact.depth);
    a->position = add_scaled(a->position, push, push_share(a, b));
    b->position = add_scaled(b->position, push, -push_share(b, a));
}

float body_collide(CircleBody *a, CircleBody *b) {
    Contact contact = circle_contact(body_circle(a), body_circle(b));
    if (!contact.hit) return 0;
    body_part(a, b, contact);
    return body_bounce(a, b, contact.normal);
}

float body_collide_wall(CircleBody *body, Contact contact) {
    if (!contact.hit) return 0;
    CircleBody wall = {.mass = MASS_FIXED};
    body_part(body, &wall, contact);
    return body_bounce(body, &wall, contact.normal);
}

// Keeps a position from low to high on one axis. Returns how fast it struck.
static float confine(float *position, float *velocity, float low, float high,
                     float bounce) {
    if (*position >= low && *position <= high) return 0;
    float closing = *position < low ? -*velocity : *velocity;
    *position = *position < low ? low : high;
    if (!(closing > 0)) return 0;
    *velocity *= -bounce;
    return closing;
}

float body_confine(CircleBody *body, Vec2 min, Vec2 max) {
    Vec2 *at = &body->position;
    Vec2 *velocity = &body->velocity;
    float r = body->radius;
    float bounce = body->bounce;
    float x = confine(&at->x, &velocity->x, min.x + r, max.x - r, bounce);
    float y = confine(&at->y, &velocity->y, min.y + r, max.y - r, bounce);
    return x > y ? x : y;
}
