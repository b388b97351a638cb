#include "car.h"

const char *const CAR_NAMES[MODEL_COUNT] = {"classic", "comet", "flea", "mule", "viper"};
const char *const CLASS_NAMES[CLASS_COUNT] = {"cruise", "sport", "turbo"};

const CarSpec CAR_SPECS[MODEL_COUNT] = {
    [CLASSIC] = {"The car of the lessons", 0.05f, 0.02f, 0.98f, 0.02f, 1, 1},
    [COMET] = {"Fast, if you plan ahead", 0.044f, 0.0165f, 0.985f, 0.014f, 1.1f, 1.1f},
    [FLEA] = {"Darts about, and sticks", 0.066f, 0.0335f, 0.966f, 0.036f, 1.3f, 0.7f},
    [MULE] = {"Heavy, and at home in dirt", 0.052f, 0.024f, 0.9755f, 0.017f, 0.45f, 1.7f},
    [VIPER] = {"Quick, but hates the grass", 0.055f, 0.0245f, 0.977f, 0.022f, 2, 0.6f},
};

// Each slider multiplies a constant of the players' cars.
Tuning car_tuning(void) {
    float turn = tweak("steering", 1, 0.25f, 3);
    float thrust = tweak("thrust", 1, 0.25f, 3);
    float drag = tweak("drag", 1, 0.25f, 3); // what friction takes; top speed is thrust / drag
    float grip = tweak("grip", 1, 0, 4);
    return (Tuning){turn - 1, thrust - 1, drag - 1, grip - 1};
}

// What a class multiplies a car's constants by. Steering and grip grow less than speed does, so in
// the faster classes a bend needs a slide.
typedef struct {
    float speed, turn, thrust, grip;
    float extra_drag; // share of the velocity that friction takes, taken again
} ClassSpec;

static const ClassSpec CLASSES[CLASS_COUNT] = {
    [CRUISE] = {1, 1, 1, 1, 0},
    [SPORT] = {1.5f, 1.15f, 1.81f, 1.45f, 0.2f},
    [TURBO] = {2, 1.45f, 2.82f, 1.85f, 0.4f},
};

typedef struct {
    float drag;         // taken from the share of the velocity that is kept
    float thrust, grip; // shares of the car's own
} SurfaceSpec;

static const SurfaceSpec SURFACES[SURFACE_COUNT] = {
    [ASPHALT] = {0, 1, 1},         [DIRT] = {0.008f, 1.1f, 0.6f}, [GRASS] = {0.03f, 1, 0.8f},
    [ICE] = {-0.006f, 0.7f, 0.2f}, [OIL] = {0, 0.3f, 0},          [BOOST] = {0, 1, 1},
    [WATER] = {0.06f, 1, 1},
};

static const float BRAKE_FRICTION = 0.94f; // share of the velocity kept each frame
static const float PAD_PUSH = 0.055f;      // pixels a frame, gained each frame on a boost pad
static const float PAD_LIMIT = 2; // pixels a frame in cruise, beyond which a pad adds no more
static const float REVERSE_SHARE = 0.5f; // of the thrust
static const float STANDSTILL = 0.04f;   // pixels a frame
static const float AT_REST = 1e-20f;     // pixels a frame; tinier numbers are slow to work with
enum { REVERSE_DELAY = 8 };              // frames

static const float SLIDE_SPEED = 0.45f;  // of the top speed; slower, there is no slide
static const float SLIDE_TURN = 1.2f;    // times the car's steering
static const float SLIDE_THRUST = 0.97f; // times its thrust, so that sliding on a straight is slow
static const float SLIDE_BITE = 1.3f; // the path turns this times the steering, per radian of slip
static const float SLIDE_ON_OIL = 0.55f; // share of that bite that is left without any grip
static const float STRAIGHT_SLIP = 0.1f; // radians; with less, a slide is not turning the car
static const float BOOST_THRUST = 0.7f;  // share of the thrust that a boost adds

static const float DRAFT_THRUST = 0.14f; // share of the thrust that a full slipstream adds
enum { MAX_STRAIGHT_FRAMES = 20 };       // after which a slide ends by itself

// For each level: the radians of sliding that reach it, and the frames of boost that it gives.
static const float CHARGE_NEEDED[MAX_CHARGE_LEVEL + 1] = {0, 0.6f, 1.4f, 2.4f};
static const int BOOST_FRAMES[MAX_CHARGE_LEVEL + 1] = {0, 14, 28, 46};

static const float JUMP_SPEED = 0.5f; // of Classic's top speed; any slower falls short
static const float JUMP_MARGIN = 10;  // pixels beyond the gap that a jump lands

static CarSpec in_class(CarSpec spec, CarClass car_class) {
    const ClassSpec *factors = &CLASSES[car_class];
    spec.turn *= factors->turn;
    spec.thrust *= factors->thrust;
    spec.grip *= factors->grip;
    spec.friction -= (1 - spec.friction) * factors->extra_drag;
    return spec;
}

CarSpec car_spec_on(const Car *car, Surface surface) {
    CarSpec spec = CAR_SPECS[car->model];
    spec.turn *= 1 + car->tuning.turn;
    spec.thrust *= 1 + car->tuning.thrust;
    spec.friction -= (1 - spec.friction) * car->tuning.drag;
    spec.grip *= 1 + car->tuning.grip;
    const SurfaceSpec *ground = &SURFACES[surface];
    spec.friction -= ground->drag * (ground->drag > 0 ? spec.softness : 1);
    spec.thrust *= ground->thrust;
    spec.grip *= ground->grip;
    return in_class(spec, car->car_class);
}

float car_top_speed(Model model, CarClass car_class) {
    CarSpec spec = in_class(CAR_SPECS[model], car_class);
    return spec.thrust * spec.friction / (1 - spec.friction);
}

float car_class_speed(CarClass car_class) {
    return CLASSES[car_class].speed;
}

bool car_is_reversing(const Car *car) {
    return car->standing >= REVERSE_DELAY;
}

int car_charge_level(const Car *car) {
    int level = MAX_CHARGE_LEVEL;
    while (level > 0 && car->charge < CHARGE_NEEDED[level]) level--;
    return level;
}

float car_slip(const Car *car) {
    return angle_diff(vec2_angle(car->velocity), car->angle);
}

float car_side_speed(const Car *car) {
    return fabsf(vec2_cross(vec2_from_angle(1, car->angle), car->velocity));
}

void car_jump(Car *car, float gap) {
    float enough = JUMP_SPEED * car_top_speed(CLASSIC, car->car_class);
    car->flight = (int)ceilf((gap + JUMP_MARGIN) / maxf(vec2_length(car->velocity), enough));
    car->airborne = car->flight;
}

static void choose_gear(Car *car, Pedals pedals) {
    if (!pedals.brake || pedals.throttle) {
        car->standing = 0;
    } else if (!car_is_reversing(car) && vec2_length(car->velocity) < STANDSTILL) {
        car->standing++;
    }
}

static void steer(Car *car, Pedals pedals, float turn) {
    if (pedals.left > 0) car->angle = angle_add(car->angle, -turn * pedals.left);
    if (pedals.right > 0) car->angle = angle_add(car->angle, turn * pedals.right);
}

bool car_can_slide(const Car *car, Surface surface) {
    if (car->car_class == CRUISE || surface == GRASS || surface == WATER) return false;
    return vec2_length(car->velocity) > SLIDE_SPEED * car_top_speed(car->model, car->car_class);
}

float car_slide_turn(const Car *car, Surface surface) {
    return car_spec_on(car, surface).turn * SLIDE_BITE *
           lerp(SLIDE_ON_OIL, 1, SURFACES[surface].grip);
}

// Begins or ends a slide. One that is let go gives its boost; one that is spoilt gives nothing.
static CarEvent choose_slide(Car *car, Pedals pedals, Surface surface) {
    bool is_held = pedals.throttle && pedals.brake;
    float lock = pedals.right - pedals.left;
    if (!car->slide) {
        if (is_held && fabsf(lock) >= SLIDE_LOCK && car_can_slide(car, surface))
            car->slide = lock > 0 ? 1 : -1;
        return CAR_NO_EVENT;
    }
    bool is_spoilt = !car_can_slide(car, surface);
    if (is_held && !is_spoilt && car->straight < MAX_STRAIGHT_FRAMES) return CAR_NO_EVENT;

    int earned = is_spoilt ? 0 : BOOST_FRAMES[car_charge_level(car)];
    if (earned > car->boost) car->boost = earned;
    car->slide = car->straight = 0;
    car->charge = 0;
    return earned ? CAR_BOOSTED : CAR_NO_EVENT;
}

// Pixels a frame that it gains in this frame.
static float thrust_of(const Car *car, const CarSpec *spec, Pedals pedals, Surface surface) {
    float thrust = 0;
    if (pedals.throttle) thrust = spec->thrust * (1 + DRAFT_THRUST * car->draft);
    if (car_is_reversing(car)) thrust = -spec->thrust * REVERSE_SHARE;
    if (car->slide) thrust *= SLIDE_THRUST;

    bool is_braking = pedals.brake && !car->slide;
    if (is_braking) return thrust;
    if (car->boost > 0) thrust += spec->thrust * BOOST_THRUST;
    float scale = car_class_speed(car->car_class);
    if (surface == BOOST && vec2_length(car->velocity) < PAD_LIMIT * scale)
        thrust += PAD_PUSH * scale;
    return thrust;
}

// The thrust pushes the way the car points, and grip turns the velocity by a fixed angle.
static void roll(Car *car, const CarSpec *spec, float thrust, bool brakes) {
    Vec2 velocity = car->velocity;
    if (thrust != 0) velocity = vec2_add(velocity, vec2_from_angle(thrust, car->angle));

    bool reversing = car_is_reversing(car);
    bool braking = brakes && !reversing;
    velocity =
        vec2_scale(velocity, braking ? minf(BRAKE_FRICTION, spec->friction) : spec->friction);

    float rolling = reversing ? angle_add(car->angle, PI) : car->angle;
    velocity = vec2_rotate(velocity, spec->grip * angle_dir(vec2_angle(velocity), rolling));
    car->velocity = fabsf(velocity.x) + fabsf(velocity.y) < AT_REST ? vec2(0, 0) : velocity;
}

// The thrust pushes the way the car moves, so no speed is lost, and the further its nose points
// into the bend, the tighter its path. Only a path that really turns charges the boost.
static CarEvent slide(Car *car, const CarSpec *spec, float thrust, Surface surface) {
    float slip = car_slip(car);
    float turned = clamp(slip, -1, 1) * car_slide_turn(car, surface);
    float speed =
        (vec2_length(car->velocity) + thrust * clamp(2 - fabsf(slip), 0, 1)) * spec->friction;
    car->velocity = vec2_from_angle(speed, vec2_angle(car->velocity) + turned);

    int level = car_charge_level(car);
    car->charge += maxf(turned * car->slide, 0);
    car->straight = slip * car->slide < STRAIGHT_SLIP ? car->straight + 1 : 0;
    return car_charge_level(car) > level ? CAR_CHARGED : CAR_NO_EVENT;
}

CarEvent car_drive(Car *car, Pedals pedals, Surface surface) {
    CarSpec spec = car_spec_on(car, surface);
    if (car->airborne > 0) {
        steer(car, pedals, spec.turn);
        car->airborne--;
        return car->airborne > 0 ? CAR_NO_EVENT : CAR_LANDED;
    }

    choose_gear(car, pedals);
    CarEvent event = choose_slide(car, pedals, surface);
    steer(car, pedals, car->slide ? spec.turn * SLIDE_TURN : spec.turn);
    float thrust = thrust_of(car, &spec, pedals, surface);
    if (car->boost > 0) car->boost--;
    if (pedals.brake && !pedals.throttle) car->boost = 0;
    if (car->slide) return slide(car, &spec, thrust, surface);
    roll(car, &spec, thrust, pedals.brake);
    return event;
}
