// How far round a car has fairly come.
//
// A checkpoint has no ends, so running wide cannot miss it. It is missed only by a car that, off
// the road, has gained clearly more of the lap than it has driven: that is what a short cut is.
// Such a car must go back to the last place that it fairly reached.
#ifndef RACE_PROGRESS_H
#define RACE_PROGRESS_H

#include "../track/course.h"
#include "car.h"

typedef struct {
    RoadSpot spot;    // on its own stretch; `along` counts on through the laps
    double furthest;  // the most that `along` has been
    double milestone; // `furthest`, when it had last gained a few pixels
    int idle;         // frames since then
    int next;         // the checkpoint to pass next, counting on too; 0 is the line at the start
    float gained;     // pixels of the lap beyond those driven, since it left the road
    int backward;     // frames for which it has gone the wrong way
    bool on_road;     // of any stretch
    bool missed;      // it must go back to `furthest`
} Progress;

void progress_start(Progress *progress, const Course *course, Vec2 at, double along);

// Follows a car that has just moved from a place. Gives the share of the frame, 0 to 1, at which it
// passed its next checkpoint, or -1 if it did not.
float progress_follow(Progress *progress, const Course *course, const Car *car, Vec2 from);

bool progress_wrong_way(const Progress *progress);

// Whether it has missed a checkpoint, or has landed on another stretch and so is about to.
bool progress_is_off_route(const Progress *progress);

// Whether it is off its route, going the wrong way, far from the road, or getting nowhere.
bool progress_is_lost(const Progress *progress);

// Takes note that the car has been lifted to a place on the road.
void progress_put_back(Progress *progress, const Course *course, Vec2 at, double along);

#endif
