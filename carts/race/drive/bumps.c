// Collisions. The toolbox does the work; this picks the few bodies that can matter in a frame.
#include "heat.h"

enum { MOST_FIXED = 128, MOST_BODIES = MOST_CARS + MOST_THINGS + MOST_FIXED, MOST_NEAR = 32 };

static const float TYRE_RADIUS = 3, TYRE_MASS = 0.35f;
static const float TYRE_FRICTION = 0.93f; // share of the velocity kept each frame
static const float TYRE_AT_REST = 0.02f;  // pixels a frame
static const float CAR_BOUNCE = 0.35f, TYRE_BOUNCE = 0.5f;
static const float ONE_FRAME = 5; // pixels; no two bodies close in on each other faster

// Cars, then tyres, then what is fixed.
typedef struct {
    CircleBody bodies[MOST_BODIES];
    int tyre_of[MOST_BODIES]; // for the bodies that are tyres
    bool has_tyre[MOST_THINGS];
    int count, loose_count;
} Crowd;

static Circle reach_of(const CircleBody *body) {
    return (Circle){body->position, body->radius + ONE_FRAME};
}

static void add_tyre(Crowd *crowd, const Heat *heat, int index) {
    const LooseTyre *tyre = &heat->tyres[index];
    crowd->has_tyre[index] = true;
    crowd->tyre_of[crowd->count] = index;
    crowd->bodies[crowd->count++] =
        (CircleBody){tyre->position, tyre->velocity, TYRE_RADIUS, TYRE_MASS, TYRE_BOUNCE};
}

// The tyres that roll, and then all that a body already there could reach.
static void add_tyres(Crowd *crowd, const Heat *heat) {
    for (int i = 0; i < heat->tyre_count; i++) {
        crowd->has_tyre[i] = false;
        if (heat->tyres[i].velocity.x != 0 || heat->tyres[i].velocity.y != 0)
            add_tyre(crowd, heat, i);
    }
    for (int body = 0; body < crowd->count; body++) {
        Circle reach = reach_of(&crowd->bodies[body]);
        for (int i = 0; i < heat->tyre_count; i++) {
            Circle tyre = {heat->tyres[i].position, TYRE_RADIUS};
            if (circles_touch(reach, tyre) && !crowd->has_tyre[i]) add_tyre(crowd, heat, i);
        }
    }
    crowd->loose_count = crowd->count;
}

static void add_fixed(Crowd *crowd, Circle solid) {
    for (int i = crowd->loose_count; i < crowd->count; i++) {
        const CircleBody *known = &crowd->bodies[i];
        if (distance_squared(known->position, solid.centre) == 0 && known->radius >= solid.radius)
            return;
    }
    if (crowd->count < MOST_BODIES)
        crowd->bodies[crowd->count++] = (CircleBody){solid.centre, .radius = solid.radius};
}

static void gather(Crowd *crowd, const Heat *heat, const Course *course) {
    for (crowd->count = 0; crowd->count < heat->count; crowd->count++) {
        const Car *car = &heat->racers[crowd->count].car;
        crowd->bodies[crowd->count] = (CircleBody){car->position, car->velocity, CAR_RADIUS,
                                                   CAR_SPECS[car->model].mass, CAR_BOUNCE};
    }
    add_tyres(crowd, heat);
    for (int body = 0; body < crowd->loose_count; body++) {
        Circle near[MOST_NEAR];
        int count = course_solids_near(course, reach_of(&crowd->bodies[body]), near, MOST_NEAR);
        for (int i = 0; i < count; i++) add_fixed(crowd, near[i]);
    }
}

static void note(Heat *heat, Knock knock) {
    if (knock.speed > 0 && heat->knock_count < MOST_KNOCKS)
        heat->knocks[heat->knock_count++] = knock;
}

static LooseTyre rolled_on(const CircleBody *body) {
    bool rests = vec2_length(body->velocity) < TYRE_AT_REST;
    return (LooseTyre){body->position,
                       rests ? vec2(0, 0) : vec2_scale(body->velocity, TYRE_FRICTION)};
}

void heat_move(Heat *heat, const Course *course) {
    Crowd crowd;
    gather(&crowd, heat, course);
    BodyBump bumps[MOST_KNOCKS];
    int bump_count = bodies_move(crowd.bodies, crowd.count, bumps, MOST_KNOCKS);

    heat->knock_count = 0;
    for (const BodyBump *bump = bumps; bump < bumps + bump_count; bump++) {
        bool hit_tyre = bump->b >= heat->count && bump->b < crowd.loose_count;
        if (bump->a < heat->count) note(heat, (Knock){bump->point, bump->speed, hit_tyre});
    }
    for (int i = 0; i < crowd.loose_count; i++) {
        CircleBody *body = &crowd.bodies[i];
        float speed = body_confine(body, course->world_min, course->world_max);
        if (i < heat->count) {
            note(heat, (Knock){body->position, speed});
            heat->racers[i].car.position = body->position;
            heat->racers[i].car.velocity = body->velocity;
        } else {
            heat->tyres[crowd.tyre_of[i]] = rolled_on(body);
        }
    }
}
