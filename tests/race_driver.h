// A driver with a person's limits, for judging how hard the race is: it sees late, aims with noise,
// and has only digital keys. It knows the road from watching one easy rival lap alone.
#ifndef TESTS_RACE_DRIVER_H
#define TESTS_RACE_DRIVER_H

#include "carts/race/drive/heat.h"

typedef struct {
    float foresight; // share of its own steering and motion that it allows for while it is late
    float noise;     // radians by which it misjudges its heading
    int hold;        // the fewest frames for which it keeps a key down or up
    float dead_band; // radians of error that it lets pass
    bool slides;     // it holds the brake through bends
} DriverLimits;

extern const DriverLimits BEGINNER, PRACTISED, SLIDER;

// Watches the rival. Call it before racing on another track.
void driver_learn(Venue venue);

// Drives as the only player until it finishes, and gives its racer; or NULL if it takes too long.
const Racer *driver_race(Venue venue, const HeatRules *rules, const DriverLimits *limits);

#endif
