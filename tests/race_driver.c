#include "tests/race_driver.h"

enum {
    STEP = 3,       // frames from one decision to the next
    LATE_STEPS = 4, // it sees the race as it was 200 ms ago
    MEMORY = 8,     // steps
    MAX_STEPS = 8000,
    MAX_PATH = 8192,
    STUCK_FRAMES = 45,
    BACKING_FRAMES = 51,
    BEND_POINTS = 12, // of the path, over which it judges a bend
};

static const float PATH_SPACING = 2;    // pixels, at least
static const float LOOK_AHEAD = 10.43f; // points of the path, at up to one pixel a frame
static const float SWERVE = 8;          // pixels aside, to pass a car

const DriverLimits BEGINNER = {0.7f, 0.15f, 6, 0.18f};
const DriverLimits PRACTISED = {1, 0.05f, 3, 0.1f};
const DriverLimits SLIDER = {1, 0.05f, 3, 0.1f, true};

typedef struct {
    const DriverLimits *limits;
    uint64_t rng;
    int step;
    Car seen[MEMORY][MAX_CARS]; // a ring, by step
    int keys[LATE_STEPS];       // a ring of its steering that it has not yet seen take effect
    int nearest;                // point of the path
    int key, held;              // -1, 0 or 1, and for how many frames
    int slow, backing;          // frames
    float noise, side;
    int bend; // that it slides through: 1 to the right, -1 to the left, or 0
} Driver;

static Heat heat;
static Vec2 path[MAX_PATH];
static int path_count;

void driver_learn(Venue venue) {
    heat_start(&heat, venue.course, &(HeatRules){0, 1, EASY, 2, .seed = 1, .same_car = true});
    const Racer *rival = &heat.racers[0];
    path_count = 0;
    while (rival->laps < 2 && path_count < MAX_PATH) {
        heat_step(&heat, venue, NULL);
        Vec2 at = rival->car.position;
        if (rival->laps != 1) continue;
        if (path_count == 0 || !is_near(at, path[path_count - 1], PATH_SPACING))
            path[path_count++] = at;
    }
}

static Vec2 path_at(int index) {
    return path[wrap(index, path_count)];
}

static float gaussian(uint64_t *rng) {
    double radius = sqrt(-2 * log(1.0 - rng_float(rng, 0, 1)));
    return vec2_from_angle((float)radius, rng_float(rng, 0, 2 * PI)).x;
}

static const Car *seen_before(const Driver *driver, int steps) {
    return driver->seen[clampi(driver->step - steps, 0, MAX_STEPS) % MEMORY];
}

static void find_place(Driver *driver, Vec2 at) {
    int first = driver->step ? driver->nearest - 10 : 0;
    int end = driver->step ? driver->nearest + 20 : path_count;
    driver->nearest = first;
    for (int i = first; i < end; i++) {
        if (distance_squared(path_at(i), at) < distance_squared(path_at(driver->nearest), at))
            driver->nearest = i;
    }
}

// Pixels to the right at which it would pass the nearest car in its way.
static float swerve(const Car *cars, Vec2 way) {
    float nearest = INFINITY, side = 0;
    for (int i = 1; i < heat.count; i++) {
        Vec2 out = vec2_sub(cars[i].position, cars[0].position);
        float ahead = vec2_dot(out, way), aside = vec2_cross(way, out);
        if (ahead <= 0 || ahead >= 30 || fabsf(aside) >= 9 || vec2_length(out) >= nearest) continue;
        nearest = vec2_length(out);
        side = -copysignf(SWERVE, aside);
    }
    return side;
}

// Radians from where it believes that it points to where it wants to go.
static float steering_error(Driver *driver, const Car *cars, Vec2 velocity) {
    const DriverLimits *limits = driver->limits;
    Vec2 me = add_scaled(cars[0].position, velocity, LATE_STEPS * STEP * limits->foresight);
    find_place(driver, me);
    int ahead = driver->nearest + (int)(LOOK_AHEAD * maxf(1, vec2_length(velocity)));
    Vec2 way = vec2_normalize(vec2_sub(path_at(ahead + 1), path_at(ahead)));
    driver->side = lerp(driver->side, swerve(cars, way), 0.35f);
    Vec2 aim = add_scaled(path_at(ahead), vec2_right(way), driver->side);

    driver->noise = driver->noise * 0.86f + gaussian(&driver->rng) * limits->noise * 0.51f;
    int unseen = 0;
    for (int i = 0; i < LATE_STEPS; i++) unseen += driver->keys[i];
    float turned = car_spec_on(&cars[0], ASPHALT).turn * STEP * unseen;
    return angle_diff(cars[0].angle + limits->foresight * turned + driver->noise,
                      angle_to(me, aim));
}

// It begins a slide as it steers into a bend, and lets go when the road straightens.
static void choose_slide(Driver *driver) {
    int here = driver->nearest, ahead = here + BEND_POINTS;
    float turn = angle_diff(angle_to(path_at(here), path_at(here + 3)),
                            angle_to(path_at(ahead), path_at(ahead + 3)));
    if (turn * driver->bend < 0.1f) driver->bend = 0;
    if (turn * driver->key > 0.2f) driver->bend = driver->key;
}

static Pedals decide(Driver *driver) {
    const Car *cars = seen_before(driver, LATE_STEPS),
              *earlier = seen_before(driver, LATE_STEPS + 1);
    Vec2 velocity = vec2_scale(vec2_sub(cars[0].position, earlier[0].position), 1.0f / STEP);
    float error = steering_error(driver, cars, velocity);

    bool is_slow = vec2_length(velocity) < 0.12f && driver->step >= 20 && !driver->backing;
    driver->slow = is_slow ? driver->slow + STEP : 0;
    driver->backing = clampi(driver->backing - STEP, 0, BACKING_FRAMES);
    if (driver->slow > STUCK_FRAMES) driver->backing = BACKING_FRAMES;

    int wanted = (error > driver->limits->dead_band) - (error < -driver->limits->dead_band);
    if (wanted != driver->key && driver->held >= driver->limits->hold) {
        driver->key = wanted;
        driver->held = 0;
    }
    driver->held += STEP;
    driver->keys[driver->step % LATE_STEPS] = driver->key;
    if (driver->limits->slides) choose_slide(driver);
    return (Pedals){
        .left = driver->key == -1,
        .right = driver->key == 1,
        .throttle = !driver->backing && fabsf(error) < 1.6f,
        .brake = driver->backing > 0 || driver->bend != 0,
    };
}

const Racer *driver_race(Venue venue, const HeatRules *rules, const DriverLimits *limits) {
    Driver driver = {.limits = limits, .rng = ~(uint64_t)rules->seed};
    heat_start(&heat, venue.course, rules);
    heat.clock = 0;
    for (; driver.step < MAX_STEPS; driver.step++) {
        if (heat.racers[0].finish_time > 0) return &heat.racers[0];
        for (int i = 0; i < heat.count; i++)
            driver.seen[driver.step % MEMORY][i] = heat.racers[i].car;
        Pedals pedals = decide(&driver);
        for (int frame = 0; frame < STEP; frame++) heat_step(&heat, venue, &pedals);
    }
    return NULL;
}
