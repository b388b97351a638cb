// What is wrong with a track that reads well: for the editor's marks and for `warmwheels check`.
#ifndef RACE_PROBLEMS_H
#define RACE_PROBLEMS_H

#include "course.h"

enum { MAX_PROBLEMS = 24, MIN_LAP_LENGTH = 120, MAX_LAP_LENGTH = MAX_NODES * NODE_SPACING };

typedef enum {
    LAP_TOO_SHORT,
    LAP_TOO_LONG,
    TOO_MUCH_WALL,
    GRID_BLOCKED,
    GRID_CRAMPED,
    GRID_IN_GAP,
    ROAD_BLOCKED,
    BEND_TOO_TIGHT, // from here on, the track can still be raced
    ROADS_MERGE,
    TYRE_ON_GRID,
    RAMP_IN_BEND,
    RAMP_OFF_ROAD,
    LANDING_BLOCKED,
} Fault;

typedef struct {
    Fault fault;
    Vec2 at;
    int line;       // of the point or thing to blame
    int other_line; // of the stretch that it runs into, or 0
} TrackProblem;

typedef struct {
    int count;
    TrackProblem items[MAX_PROBLEMS]; // those that stop a race come first
} Problems;

void problems_find(Problems *problems, const Course *course);

static inline bool problem_stops_race(const TrackProblem *problem) {
    return problem->fault < BEND_TOO_TIGHT;
}

static inline bool problems_stop_race(const Problems *problems) {
    return problems->count > 0 && problem_stops_race(&problems->items[0]);
}

// "what is wrong; what to do", short enough for one line of the editor.
const char *problem_text(const TrackProblem *problem);

// The same with the file, the line and the place. It lasts as format's texts do.
const char *problem_report(const TrackProblem *problem, const char *file);

#endif
