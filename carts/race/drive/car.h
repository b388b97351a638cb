// One car's driving: the five steps of the lessons, with constants for each
// car and surface.
#ifndef RACE_CAR_H
#define RACE_CAR_H

#include "../track/track.h"

typedef enum { CLASSIC, COMET, FLEA, MULE, MODEL_COUNT } Model;

typedef struct {
    const char *about;
    float turn;     // radians a frame at full lock
    float thrust;   // pixels a frame, gained each frame
    float friction; // share of the velocity kept each frame
    float grip;     // radians a frame that a slide straightens
    float softness; // how much of a rough surface's drag it feels
    float mass;     // a tyre is 0.35
} CarSpec;

extern const char *const CAR_NAMES[MODEL_COUNT];
extern const CarSpec CAR_SPECS[MODEL_COUNT];

// All that a driver can do, player or rival.
typedef struct {
    float left, right; // 0 to 1; a button is 1
    bool throttle, brake;
} Pedals;

typedef struct {
    Model model;
    Vec2 position, velocity;
    float angle;
    int standing; // frames with the brake held at a standstill; enough of
                  // them engage reverse
} Car;

// The car's constants as they are on a surface.
CarSpec car_on(Model model, Surface surface);

// Pixels a frame, flat out on asphalt.
float car_top_speed(Model model);

bool car_is_reversing(const Car *car);

// Steers, throttles, slows and turns the velocity. The fifth step, moving, is
// left to the race, which moves all cars at once so that they can collide.
void car_drive(Car *car, Pedals pedals, Surface surface);

// Pixels a frame that it slides sideways.
float car_slide(const Car *car);

#endif
