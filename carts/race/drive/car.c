#include "car.h"

const char *const CAR_NAMES[MODEL_COUNT] = {"classic", "comet", "flea",
                                            "mule"};

const CarSpec CAR_SPECS[MODEL_COUNT] = {
    [CLASSIC] = {"The car of the lessons", 0.05f, 0.02f, 0.98f, 0.02f, 1, 1},
    [COMET] = {"Fast, if you plan ahead", 0.044f, 0.0165f, 0.985f, 0.014f,
               1.1f, 1.1f},
    [FLEA] = {"Darts about, and sticks", 0.066f, 0.0335f, 0.966f, 0.036f,
              1.3f, 0.7f},
    [MULE] = {"Heavy, and at home in dirt", 0.052f, 0.024f, 0.9755f, 0.017f,
              0.45f, 1.7f},
};

typedef struct {
    float drag;         // taken from the share of the velocity that is kept
    float thrust, grip; // shares of the car's own
} SurfaceSpec;

static const SurfaceSpec SURFACES[SURFACE_COUNT] = {
    [ASPHALT] = {0, 1, 1},      [DIRT] = {0.008f, 1.1f, 0.6f},
    [GRASS] = {0.03f, 1, 0.8f}, [ICE] = {-0.006f, 0.7f, 0.2f},
    [OIL] = {0, 0.3f, 0},       [BOOST] = {0, 1, 1},
    [WATER] = {0.06f, 1, 1},
};

static const float BRAKE_FRICTION =
    0.94f; // share of the velocity kept each frame
static const float BOOST_PUSH = 0.055f; // pixels a frame, gained each frame
static const float BOOST_LIMIT =
    2; // pixels a frame, beyond which a boost adds no more
static const float REVERSE_SHARE = 0.5f; // of the thrust
static const float STANDSTILL = 0.04f;   // pixels a frame
static const float AT_REST =
    1e-20f; // pixels a frame; tinier numbers are slow to work with
enum { REVERSE_DELAY = 8 }; // frames

CarSpec car_on(Model model, Surface surface) {
    CarSpec spec = CAR_SPECS[model];
    const SurfaceSpec *ground = &SURFACES[surface];
    spec.friction -= ground->drag * (ground->drag > 0 ? spec.softness : 1);
    spec.thrust *= ground->thrust;
    spec.grip *= ground->grip;
    return spec;
}

float car_top_speed(Model model) {
    const CarSpec *spec = &CAR_SPECS[model];
    return spec->thrust * spec->friction / (1 - spec->friction);
}

bool car_is_reversing(const Car *car) {
    return car->standing >= REVERSE_DELAY;
}

static void choose_gear(Car *car, Pedals pedals) {
    if (!pedals.brake || pedals.throttle) {
        car->standing = 0;
    } else if (!car_is_reversing(car) &&
               vec2_length(car->velocity) < STANDSTILL) {
        car->standing++;
    }
}

void car_drive(Car *car, Pedals pedals, Surface surface) {
    CarSpec spec = car_on(car->model, surface);
    choose_gear(car, pedals);
    bool reversing = car_is_reversing(car);

    if (pedals.left > 0)
        car->angle = angle_add(car->angle, -spec.turn * pedals.left);
    if (pedals.right > 0)
        car->angle = angle_add(car->angle, spec.turn * pedals.right);

    Vec2 velocity = car->velocity;
    float thrust = pedals.throttle ? spec.thrust
                   : reversing     ? -spec.thrust * REVERSE_SHARE
                                   : 0;
    if (surface == BOOST && !pedals.brake &&
        vec2_length(velocity) < BOOST_LIMIT)
        thrust += BOOST_PUSH;
    if (thrust != 0)
        velocity = vec2_add(velocity, vec2_from_angle(thrust, car->angle));

    bool braking = pedals.brake && !reversing;
    velocity =
        vec2_scale(velocity, braking ? minf(BRAKE_FRICTION, spec.friction)
                                     : spec.friction);

    float rolling = reversing ? angle_add(car->angle, PI) : car->angle;
    velocity = vec2_rotate(
        velocity, spec.grip * angle_dir(vec2_angle(velocity), rolling));
    car->velocity = fabsf(velocity.x) + fabsf(velocity.y) < AT_REST
                        ? vec2(0, 0)
                        : velocity;
}

float car_slide(const Car *car) {
    return fabsf(vec2_cross(vec2_from_angle(1, car->angle), car->velocity));
}
