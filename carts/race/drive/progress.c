#include "progress.h"

static const float VERGE = 8;           // pixels beside the road that are as good as on it
static const float FAIR_GAIN = 24;      // pixels that clipping a corner may gain
static const float MAX_CREDIT = 200;    // pixels of a detour that count against a later gain
static const float CREDIT_SHARE = 0.2f; // of the lap, if that is less
static const float ELSEWHERE = 20;      // pixels from its own road, on another
static const float OVERSHOOT = 12;      // pixels past where it must return that count as back at it
static const float CREEP = 0.08f;       // pixels a frame; slower is going no way at all
static const float BACKING_OFF = 24;    // pixels that it may reverse before that is the wrong way
static const float HEADWAY = 8;         // pixels of the lap that count as getting somewhere
static const float FAR_OFF = 24;        // pixels from the road
enum { WRONG_WAY_FRAMES = 10, STUCK_FRAMES = 2 * SECOND };

void progress_start(Progress *progress, const Course *course, Vec2 at, double along) {
    progress->furthest = along;
    progress->next = 0;
    progress_put_back(progress, course, at, along);
}

// Pixels along the road to a checkpoint.
static double progress_checkpoint(const Course *course, int checkpoint) {
    return (double)course->spacing * course->node_count * checkpoint / course->checkpoint_count;
}

static void watch_direction(Progress *progress, const Course *course, const Car *car) {
    Vec2 forward = course_node_at(course, progress->spot.along)->forward;
    bool is_backward = vec2_dot(car->velocity, forward) < -CREEP &&
                       (progress->furthest - progress->spot.along > BACKING_OFF ||
                        vec2_dot(vec2_from_angle(1, car->angle), forward) < 0);
    progress->backward = is_backward ? progress->backward + 1 : 0;
}

static void watch_headway(Progress *progress) {
    progress->idle++;
    if (progress->furthest < progress->milestone + HEADWAY) return;
    progress->milestone = progress->furthest;
    progress->idle = 0;
}

// Weighs what a trip off the road has gained against how far it has driven, up to and with the
// frame in which it comes back.
static void watch_for_cut(Progress *progress, const Course *course, RoadSpot spot, float driven) {
    bool is_by_road = spot.edge <= VERGE;
    bool was_by_road = progress->spot.edge <= VERGE;
    float gain = maxf((float)(spot.along - progress->furthest), 0) - driven;
    float credit = minf(MAX_CREDIT, course->length * CREDIT_SHARE);
    progress->gained = is_by_road && was_by_road ? 0 : maxf(progress->gained + gain, -credit);
    if (progress->gained > FAIR_GAIN) progress->missed = true;
    if (is_by_road && spot.along <= progress->furthest + OVERSHOOT) progress->missed = false;
    if (progress->missed) progress->gained = 0;
}

float progress_follow(Progress *progress, const Course *course, const Car *car, Vec2 from) {
    double before = progress->spot.along;
    double gate = progress_checkpoint(course, progress->next);
    RoadSpot spot = course_spot_near(course, car->position, car->velocity, before);
    bool on_own_road = spot.edge <= 0 && course_node_at(course, spot.along)->gap == 0;
    progress->on_road = on_own_road || course_on_road(course, car->position);
    watch_for_cut(progress, course, spot, vec2_distance(from, car->position));
    if (progress->missed) spot.along = progress->furthest; // it waits there for the car

    // A whole lap backwards need not be driven again.
    if (spot.along < progress->furthest - course->length) spot.along += course->length;
    progress->spot = spot;
    progress->furthest = fmax(progress->furthest, spot.along);
    watch_direction(progress, course, car);
    watch_headway(progress);

    if (spot.along < gate) return -1;
    progress->next++;
    return before < gate ? (float)((gate - before) / (spot.along - before)) : 0;
}

bool progress_wrong_way(const Progress *progress) {
    return progress->backward >= WRONG_WAY_FRAMES && !progress_is_off_route(progress);
}

bool progress_is_off_route(const Progress *progress) {
    return progress->missed || (progress->on_road && progress->spot.edge > ELSEWHERE);
}

bool progress_is_lost(const Progress *progress) {
    return progress_is_off_route(progress) || progress_wrong_way(progress) ||
           progress->spot.edge > FAR_OFF || progress->idle > STUCK_FRAMES;
}

void progress_put_back(Progress *progress, const Course *course, Vec2 at, double along) {
    progress->spot = course_spot_near(course, at, vec2(0, 0), along);
    progress->spot.along = along;
    progress->furthest = progress->milestone = fmax(progress->furthest, along);
    progress->idle = progress->backward = 0;
    progress->gained = 0;
    progress->on_road = true;
    progress->missed = false;
}
