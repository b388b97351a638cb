// Collisions. The toolbox does the work; this picks the few bodies that can
// matter in a frame.
#include "heat.h"

enum {
    MAX_FIXED = 128,
    MAX_BODIES = MAX_CARS + MAX_THINGS + MAX_FIXED,
    MAX_NEAR = 32
};

static const float TYRE_RADIUS = 3, TYRE_MASS = 0.35f;
static const float TYRE_FRICTION =
    0.93f; // share of the velocity kept each frame
static const float TYRE_AT_REST = 0.02f; // pixels a frame
static const float CAR_BOUNCE = 0.35f, TYRE_BOUNCE = 0.5f;
static const float ONE_FRAME =
    5; // pixels; no two bodies close in on each other faster

// Cars, then tyres, then what is fixed.
typedef struct {
    CircleBody bodies[MAX_BODIES];
    int tyre_of[MAX_BODIES]; // for the bodies that are tyres
    bool has_tyre[MAX_THINGS];
    int count, loose_count;
} BodyList;

static Circle reach_of(const CircleBody *body) {
    return (Circle){body->position, body->radius + ONE_FRAME};
}

static void add_tyre(BodyList *list, const Heat *heat, int index) {
    const LooseTyre *tyre = &heat->tyres[index];
    list->has_tyre[index] = true;
    list->tyre_of[list->count] = index;
    list->bodies[list->count++] = (CircleBody){
        tyre->position, tyre->velocity, TYRE_RADIUS, TYRE_MASS, TYRE_BOUNCE};
}

// The tyres that roll, and then all that a body already there could reach.
static void add_tyres(BodyList *list, const Heat *heat) {
    for (int i = 0; i < heat->tyre_count; i++) {
        list->has_tyre[i] = false;
        if (heat->tyres[i].velocity.x != 0 || heat->tyres[i].velocity.y != 0)
            add_tyre(list, heat, i);
    }
    for (int body = 0; body < list->count; body++) {
        Circle reach = reach_of(&list->bodies[body]);
        for (int i = 0; i < heat->tyre_count; i++) {
            Circle tyre = {heat->tyres[i].position, TYRE_RADIUS};
            if (circles_touch(reach, tyre) && !list->has_tyre[i])
                add_tyre(list, heat, i);
        }
    }
    list->loose_count = list->count;
}

static void add_fixed(BodyList *list, Circle solid) {
    for (int i = list->loose_count; i < list->count; i++) {
        const CircleBody *known = &list->bodies[i];
        if (distance_squared(known->position, solid.centre) == 0 &&
            known->radius >= solid.radius)
            return;
    }
    if (list->count < MAX_BODIES)
        list->bodies[list->count++] =
            (CircleBody){solid.centre, .radius = solid.radius};
}

static void gather(BodyList *list, const Heat *heat, const Course *course) {
    for (list->count = 0; list->count < heat->count; list->count++) {
        const Car *car = &heat->racers[list->count].car;
        list->bodies[list->count] =
            (CircleBody){car->position, car->velocity, CAR_RADIUS,
                         CAR_SPECS[car->model].mass, CAR_BOUNCE};
    }
    add_tyres(list, heat);
    for (int body = 0; body < list->loose_count; body++) {
        Circle near[MAX_NEAR];
        int count = course_solids_near(course, reach_of(&list->bodies[body]),
                                       near, MAX_NEAR);
        for (int i = 0; i < count; i++) add_fixed(list, near[i]);
    }
}

static void note(Heat *heat, Impact impact) {
    if (impact.speed > 0 && heat->impact_count < MAX_IMPACTS)
        heat->impacts[heat->impact_count++] = impact;
}

static LooseTyre rolled_on(const CircleBody *body) {
    bool rests = vec2_length(body->velocity) < TYRE_AT_REST;
    return (LooseTyre){body->position,
                       rests ? vec2(0, 0)
                             : vec2_scale(body->velocity, TYRE_FRICTION)};
}

void heat_move(Heat *heat, const Course *course) {
    BodyList list;
    gather(&list, heat, course);
    BodyBump bumps[MAX_IMPACTS];
    int bump_count = bodies_move(list.bodies, list.count, bumps, MAX_IMPACTS);

    heat->impact_count = 0;
    for (const BodyBump *bump = bumps; bump < bumps + bump_count; bump++) {
        bool hit_tyre = bump->b >= heat->count && bump->b < list.loose_count;
        if (bump->a < heat->count)
            note(heat, (Impact){bump->point, bump->speed, hit_tyre});
    }
    for (int i = 0; i < list.loose_count; i++) {
        CircleBody *body = &list.bodies[i];
        float speed =
            body_confine(body, course->world_min, course->world_max);
        if (i < heat->count) {
            note(heat, (Impact){body->position, speed});
            heat->racers[i].car.position = body->position;
            heat->racers[i].car.velocity = body->velocity;
        } else {
            heat->tyres[list.tyre_of[i]] = rolled_on(body);
        }
    }
}
