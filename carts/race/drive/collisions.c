// Collisions. The toolbox does the work; this picks the few bodies that can matter in a frame.
#include "collisions.h"

enum { MAX_FIXED = 128, MAX_BODIES = MAX_CARS + MAX_THINGS + MAX_FIXED, MAX_NEAR = 32 };

static const float TYRE_RADIUS = 3, TYRE_MASS = 0.35f;
static const float TYRE_FRICTION = 0.93f; // share of the velocity kept each frame
static const float TYRE_AT_REST = 0.02f;  // pixels a frame
static const float CAR_BOUNCE = 0.35f, TYRE_BOUNCE = 0.5f;
static const float ONE_FRAME = 5; // pixels; in cruise, no two bodies close in on each other faster
static const float WALL_BOUNCE = 0.1f;
static const float SCRAPE_FRICTION = 0.985f; // share of the velocity kept each frame along a wall
static const float SCRAPE_TURN = 0.035f; // radians a frame that a wall turns a car's nose along it
static const float GLANCING = 0.35f;     // pixels a frame into a wall; faster is a crash

// Cars, then tyres, then what is fixed.
typedef struct {
    CircleBody bodies[MAX_BODIES];
    int source[MAX_BODIES]; // a loose body's index among the racers or the tyres
    bool has_tyre[MAX_THINGS];
    int count, car_count, loose_count;
    float reach; // pixels that a body may come nearer to another in a frame
} BodyList;

static Circle reach_of(const BodyList *list, int index) {
    const CircleBody *body = &list->bodies[index];
    return (Circle){body->position, body->radius + list->reach};
}

static void add_tyre(BodyList *list, const Heat *heat, int index) {
    const LooseTyre *tyre = &heat->tyres[index];
    list->has_tyre[index] = true;
    list->source[list->count] = index;
    list->bodies[list->count++] =
        (CircleBody){tyre->position, tyre->velocity, TYRE_RADIUS, TYRE_MASS, TYRE_BOUNCE};
}

// The tyres that roll, and then all that a body already there could reach.
static void add_tyres(BodyList *list, const Heat *heat) {
    for (int i = 0; i < heat->tyre_count; i++) {
        list->has_tyre[i] = false;
        if (heat->tyres[i].velocity.x != 0 || heat->tyres[i].velocity.y != 0)
            add_tyre(list, heat, i);
    }
    for (int body = 0; body < list->count; body++) {
        Circle reach = reach_of(list, body);
        for (int i = 0; i < heat->tyre_count; i++) {
            Circle tyre = {heat->tyres[i].position, TYRE_RADIUS};
            if (circles_touch(reach, tyre) && !list->has_tyre[i]) add_tyre(list, heat, i);
        }
    }
    list->loose_count = list->count;
}

static void add_fixed(BodyList *list, Circle solid) {
    for (int i = list->loose_count; i < list->count; i++) {
        const CircleBody *known = &list->bodies[i];
        if (distance_squared(known->position, solid.centre) == 0 && known->radius >= solid.radius)
            return;
    }
    if (list->count < MAX_BODIES)
        list->bodies[list->count++] = (CircleBody){solid.centre, .radius = solid.radius};
}

static CircleBody body_of(const Car *car) {
    return (CircleBody){car->position, car->velocity, CAR_RADIUS, CAR_SPECS[car->model].mass,
                        CAR_BOUNCE};
}

static void gather(BodyList *list, const Heat *heat, const Course *course) {
    list->count = 0;
    list->reach = ONE_FRAME * car_class_speed(heat->rules.car_class);
    for (int i = 0; i < heat->count; i++) {
        if (!racer_is_solid(&heat->racers[i])) continue;
        list->source[list->count] = i;
        list->bodies[list->count++] = body_of(&heat->racers[i].car);
    }
    list->car_count = list->count;
    add_tyres(list, heat);
    for (int body = 0; body < list->loose_count; body++) {
        Circle near[MAX_NEAR];
        int count = course_solids_near(course, reach_of(list, body), near, MAX_NEAR);
        for (int i = 0; i < count; i++) add_fixed(list, near[i]);
    }
}

static void add_impact(Heat *heat, Impact impact) {
    if (impact.speed > 0 && heat->impact_count < MAX_IMPACTS)
        heat->impacts[heat->impact_count++] = impact;
}

static LooseTyre rolled_on(const CircleBody *body) {
    bool rests = vec2_length(body->velocity) < TYRE_AT_REST;
    return (LooseTyre){body->position,
                       rests ? vec2(0, 0) : vec2_scale(body->velocity, TYRE_FRICTION)};
}

// Pushes a body out of the nearest wall. Gives the contact, and how fast it went into the wall.
static Contact meet_wall(CircleBody *body, const Course *course, float *speed) {
    Circle wall = {.radius = WALL_RADIUS};
    if (!course_wall_near(course, body_circle(body), &wall.centre)) return (Contact){0};
    Contact contact = circle_contact(body_circle(body), wall);
    body->bounce = WALL_BOUNCE;
    *speed = body_collide_wall(body, contact);
    return contact;
}

// A wall takes the speed that goes into it and a little of the rest, and turns the nose along it.
static void scrape(Heat *heat, Car *car, Vec2 normal, float speed_into) {
    Vec2 at = add_scaled(car->position, normal, -CAR_RADIUS);
    car->velocity = vec2_scale(car->velocity, SCRAPE_FRICTION);
    Vec2 heading = vec2_from_angle(1, car->angle);
    if (vec2_dot(heading, normal) < 0)
        car->angle = angle_toward(car->angle, vec2_angle(vec2_slide(heading, normal)), SCRAPE_TURN);
    if (speed_into > GLANCING) {
        add_impact(heat, (Impact){at, speed_into, IMPACT_HARD});
    } else {
        add_impact(heat, (Impact){at, vec2_length(car->velocity), IMPACT_SCRAPE});
    }
}

// Gives a car its body's new place and velocity, within the edge of the world.
static void update_car(Heat *heat, const Course *course, Car *car, CircleBody *body) {
    float speed = body_confine(body, course->world_min, course->world_max);
    add_impact(heat, (Impact){body->position, speed, IMPACT_HARD});
    car->position = body->position;
    car->velocity = body->velocity;
}

static void list_impacts(Heat *heat, const BodyList *list, const BodyBump *bumps, int count) {
    heat->impact_count = 0;
    for (const BodyBump *bump = bumps; bump < bumps + count; bump++) {
        if (bump->a >= list->car_count) continue;
        bool hit_tyre = bump->b >= list->car_count && bump->b < list->loose_count;
        add_impact(heat, (Impact){bump->point, bump->speed, hit_tyre ? IMPACT_TYRE : IMPACT_HARD});
    }
}

void collisions_move(Heat *heat, const Course *course) {
    BodyList list;
    gather(&list, heat, course);
    BodyBump bumps[MAX_IMPACTS];
    int bump_count = bodies_move(list.bodies, list.count, bumps, MAX_IMPACTS);
    list_impacts(heat, &list, bumps, bump_count);

    for (int i = 0; i < list.loose_count; i++) {
        CircleBody *body = &list.bodies[i];
        float speed_into = 0;
        Contact wall = meet_wall(body, course, &speed_into);
        if (i < list.car_count) {
            Car *car = &heat->racers[list.source[i]].car;
            update_car(heat, course, car, body);
            if (wall.hit) scrape(heat, car, wall.normal, speed_into);
        } else {
            body_confine(body, course->world_min, course->world_max);
            heat->tyres[list.source[i]] = rolled_on(body);
        }
    }

    for (Racer *racer = heat->racers; racer < heat->racers + heat->count; racer++) {
        if (racer_is_solid(racer)) continue;
        CircleBody body = body_of(&racer->car);
        body.position = vec2_add(body.position, body.velocity);
        update_car(heat, course, &racer->car, &body);
    }
}
