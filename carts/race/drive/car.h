// One car's driving: the five steps of the lessons, with constants for each car, class and surface.
// The faster classes add a slide that charges a boost.
#ifndef RACE_CAR_H
#define RACE_CAR_H

#include "../track/track.h"

typedef enum { CLASSIC, COMET, FLEA, MULE, VIPER, MODEL_COUNT } Model;

// Cruise is the lessons' speed, and has neither slides nor slipstreams.
typedef enum { CRUISE, SPORT, TURBO, CLASS_COUNT } CarClass;

enum { MAX_CHARGE_LEVEL = 3 };

static const float SLIDE_LOCK = 0.3f; // share of full lock that begins a slide

typedef struct {
    const char *about;
    float turn;     // radians a frame at full lock
    float thrust;   // pixels a frame, gained each frame
    float friction; // share of the velocity kept each frame
    float grip;     // radians a frame that a skid straightens
    float softness; // how much of a rough surface's drag it feels
    float mass;     // a tyre is 0.35
} CarSpec;

extern const char *const CAR_NAMES[MODEL_COUNT];
extern const char *const CLASS_NAMES[CLASS_COUNT];
extern const CarSpec CAR_SPECS[MODEL_COUNT];

enum { PAINT_COUNT = 9 }; // view/art.c has their colours

// All that a driver can do, player or rival.
typedef struct {
    float left, right; // 0 to 1; a button is 1
    bool throttle, brake;
    bool rescue; // asks to be put back on the road
    bool padding;
} Pedals;

// Shares by which a car differs from its model: 0.1 is a tenth more. Only players' cars do.
typedef struct {
    float turn, thrust, drag, grip;
} Tuning;

typedef struct {
    Model model;
    Vec2 position, velocity;
    float angle;
    CarClass car_class;
    int standing; // frames with the brake held at a standstill; enough of them engage reverse

    int slide;    // 1 while it holds a slide to the right, -1 to the left, else 0
    int straight; // frames for which that slide has not been turning it
    float charge; // radians that the slide has turned its path
    int boost;    // frames of boost left
    float draft;  // how deep it is in a slipstream: 0 to 1

    Tuning tuning;
    int airborne, flight; // frames of a jump: those left, and all of them
} Car;

// What has just happened to a car, for sounds and sparks.
typedef enum {
    CAR_NO_EVENT,
    CAR_CHARGED, // its slide has reached a new level
    CAR_BOOSTED,
    CAR_JUMPED,
    CAR_LANDED,
    CAR_RESCUED,
} CarEvent;

// As the inspector's sliders have it.
Tuning car_tuning(void);

// The car's constants as they are in its class and on a surface.
CarSpec car_spec_on(const Car *car, Surface surface);

// Pixels a frame, flat out on asphalt.
float car_top_speed(Model model, CarClass car_class);

// About how many times as fast as cruise a class is.
float car_class_speed(CarClass car_class);

bool car_is_reversing(const Car *car);

// Steers, throttles, slows and turns the velocity. The fifth step, moving, is left to the race,
// which moves all cars at once so that they can collide.
CarEvent car_drive(Car *car, Pedals pedals, Surface surface);

// Whether its class, its speed and the surface allow a slide.
bool car_can_slide(const Car *car, Surface surface);

// Radians a frame that a slide can turn its path on a surface, at the most.
float car_slide_turn(const Car *car, Surface surface);

// Takes off at a gap of some pixels. It clears the gap unless it is slow.
void car_jump(Car *car, float gap);

// The boost that letting go of its slide would give: 0 (none) to MAX_CHARGE_LEVEL.
int car_charge_level(const Car *car);

// Radians from the way it moves to the way it points; positive if it points to the right.
float car_slip(const Car *car);

// Pixels a frame that it moves sideways.
float car_side_speed(const Car *car);

#endif
