// One race, from the lights to the flag. It neither draws nor reads input, so
// the same code runs the game, the title's demo, the medal laps and the
// tests.
#ifndef RACE_HEAT_H
#define RACE_HEAT_H

#include "../track/racing_line.h"
#include "progress.h"

enum {
    MAX_CARS = GRID_SLOTS,
    MAX_PLAYERS = 4,
    LIGHT_FRAMES = 40, // for each of the three red lights
    COUNTDOWN = 3 * LIGHT_FRAMES + 30,
    MAX_IMPACTS = 16,
};

typedef enum { EASY, MEDIUM, HARD, LEVEL_COUNT } Level;

typedef struct {
    int players, rivals; // 1 to MAX_CARS together
    Level level;
    int laps;
    bool trial; // a run-up to the line, where the first lap begins
    Model models[MAX_PLAYERS]; // of the players
    bool same_car;             // rivals too drive models[0]
    uint32_t seed;
} HeatRules;

// What a rival has in mind.
typedef struct {
    int who; // in the list of rivals
    Level level;
    uint64_t rng;
    Vec2 aim;
    float shift; // pixels to the right of its line, to get round traffic
    float wander_goal, wander; // pixels to the right where it fancies being,
                               // and where that has got it
    double marker; // how far it had come when it last made headway
    int stalled;   // frames since then, weighted
    int escaping;  // frames for which it still tries to get free
    float escape_angle;
} Autopilot;

// Times are seconds, from the green light unless they are of a lap; 0 is none
// yet.
typedef struct {
    Car car;
    Pedals pedals;
    Surface surface;
    Progress progress;
    Autopilot pilot;
    bool on_autopilot; // by its mind: a rival, or a player who has finished
    int laps;          // completed
    int place;         // from 1
    double lap_began, finish_time;
    float last_lap, best_lap;
    float splits[SECTORS]; // of this lap: at the end of each sector
    int sector_ended;      // in this frame: 1 to SECTORS, or 0
    bool crossed_line;     // in this frame, at the start too
} Racer;

typedef struct {
    Vec2 position, velocity;
} LooseTyre;

// A blow in this frame, for sparks and sounds.
typedef struct {
    Vec2 at;
    float speed;
    bool is_soft; // a tyre was in it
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

void heat_start(Heat *heat, const Course *course, const HeatRules *rules);

// Runs a frame. pedals has an entry for each player.
void heat_step(Heat *heat, Venue venue, const Pedals *pedals);

// All have finished, or those who have not are hopelessly late.
bool heat_is_over(const Heat *heat);

// The index of the racer in a place, from 1.
int heat_in_place(const Heat *heat, int place);

// Seconds that a racer's lap has lasted so far.
float heat_lap_time(const Heat *heat, const Racer *racer);

// Moves cars and tyres through the frame, bouncing them off each other and
// all that is fixed.
void heat_move(Heat *heat, const Course *course);

#endif
