// The state of a race: its rules, its racers and the loose tyres. heat.h runs it, with the help of
// rival.h and collisions.h.
#ifndef RACE_RACERS_H
#define RACE_RACERS_H

#include "../track/racing_line.h"
#include "progress.h"
#include "skill.h"

enum { MAX_CARS = GRID_SLOTS, MAX_PLAYERS = 4, MAX_IMPACTS = 16 };

typedef struct {
    int players, rivals; // 1 to MAX_CARS together
    Level level;
    int laps;
    CarClass car_class;
    Model models[MAX_PLAYERS]; // of the players
    int standings[MAX_CARS];   // each racer's place in a cup, which orders the grid; else all 0
    uint32_t seed;
    Tuning tuning; // of the players' cars
    bool trial;    // a run-up to the line, where the first lap begins
    bool same_car; // rivals too drive models[0]
    bool padding[2];
} HeatRules;

// What drives a rival's car, and a player's after the finish.
typedef struct {
    uint64_t rng;
    double marker; // how far it had come when it last moved along the road
    int who;       // in RIVAL_CAST
    Skill skill;
    Vec2 aim;
    float shift;               // pixels to the right of its line, to get round traffic
    float wander, wander_goal; // pixels to the right of its line, and where that is heading
    int stalled;               // frames since the marker was set, weighted
    int escaping;              // frames for which it still tries to get free
    float escape_angle;
    int bend;         // the one that it is in: 1 to the right, -1 to the left, or 0
    bool slides_bend; // whether it means to slide through that one
} Autopilot;

// Times are seconds, from the green light unless they are of a lap; 0 is none yet.
typedef struct {
    Progress progress;
    Autopilot pilot;
    double lap_began, finish_time;
    Car car;
    Pedals pedals;
    Surface surface;
    int held, grace; // after a rescue: frames left to stand still, and to pass through things
    int laps;        // completed
    int place;       // from 1
    float last_lap, best_lap;
    float splits[SECTORS]; // of this lap: at the end of each sector
    bool on_autopilot;

    // Of this frame only.
    bool crossed_line; // at the start too
    int sector_ended;  // 1 to SECTORS, or 0
    CarEvent event;
} Racer;

typedef struct {
    Vec2 position, velocity;
} LooseTyre;

typedef enum { IMPACT_HARD, IMPACT_TYRE, IMPACT_SCRAPE } ImpactKind;

// A collision in this frame, for sparks and sounds.
typedef struct {
    Vec2 at;
    float speed; // pixels a frame: of closing in, or along the wall for a scrape
    ImpactKind kind;
} Impact;

typedef struct {
    HeatRules rules;
    int clock; // frames since the green light; negative before
    int count, finished;
    Racer racers[MAX_CARS]; // players first
    int tyre_count, impact_count;
    LooseTyre tyres[MAX_THINGS];
    Impact impacts[MAX_IMPACTS];
} Heat;

// The ground that a heat is run on.
typedef struct {
    const Course *course;
    const RacingLine *racing;
} Venue;

// The racing line's node at a distance along the road.
static inline const LineNode *venue_line_at(Venue venue, double along) {
    return &venue.racing->nodes[wrap(course_index(venue.course, along), venue.course->node_count)];
}

// A car in the air, or one that has just been rescued, collides with nothing.
static inline bool racer_is_solid(const Racer *racer) {
    return racer->car.airborne == 0 && racer->grace == 0;
}

#endif
