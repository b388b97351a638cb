#include "aim.h"

#include "cast.h"

// It aims this many pixels ahead, plus the distance that it covers in some frames.
static const float LOOK_NEAR = 9;
static const float LOOK_FRAMES = 14, SLIDE_LOOK_FRAMES = 11;

static const float CORNER_CUT = 0.07f; // pixels, for a look of one pixel in a bend of radius one
static const float MAX_CUT = 3;        // pixels
static const float TRAFFIC_RANGE = 26; // pixels ahead
static const float SHIFT_RATE = 0.35f; // pixels a frame that it moves across
static const float FEELER = 16;        // pixels ahead that it checks for solid things
static const float DODGE_STEP = 0.15f; // radians between the directions that it tries

enum {
    WANDER_FRAMES = 70, // on average, until it picks a new place to wander to
    FOLD_NODES = 8,     // how much further it may look where the road folds back
    MAX_IN_WAY = 16,
    DODGES = 12, // each way
};

const Racer *aim_find_blocker(const Heat *heat, const Racer *self, Venue venue) {
    Vec2 forward = course_node_at(venue.course, self->progress.spot.along)->forward;
    const Racer *nearest = NULL;
    float range = TRAFFIC_RANGE;
    for (const Racer *other = heat->racers; other < heat->racers + heat->count; other++) {
        Vec2 out = vec2_sub(other->car.position, self->car.position);
        float ahead = vec2_dot(out, forward);
        float closing = vec2_dot(vec2_sub(self->car.velocity, other->car.velocity), forward);
        bool matters = closing > 0 || ahead < 3 * CAR_RADIUS;
        bool is_in_line = fabsf(vec2_cross(forward, out)) < cast_temper(self)->clearance + 2;
        if (ahead > 0 && ahead < range && is_in_line && matters && racer_is_solid(other)) {
            range = ahead;
            nearest = other;
        }
    }
    return nearest;
}

// Pixels to the right of `side` at which it would pass a car: on the side where it is already,
// unless there is no room there.
static float passing_shift(const Racer *self, const Racer *other, const LineNode *room, float side,
                           float clearance) {
    float theirs = other->progress.spot.side;
    bool goes_right = self->progress.spot.side > theirs;
    if (theirs + clearance > room->right + 2) goes_right = false;
    if (theirs - clearance < room->left - 2) goes_right = true;
    return goes_right ? maxf(theirs + clearance - side, 0) : minf(theirs - clearance - side, 0);
}

// Where the road folds back, the default point would be the car's own place; it then looks further.
static double aim_along(const Racer *self, Venue venue) {
    // A car that grips answers sooner, and would cut the corner if it looked as far.
    const Car *car = &self->car;
    float lag = minf(CAR_SPECS[CLASSIC].grip / car_spec_on(car, ASPHALT).grip, 1);
    float frames = car->slide ? SLIDE_LOOK_FRAMES : LOOK_FRAMES * lag;
    float look = LOOK_NEAR + frames * vec2_length(car->velocity);
    double along = self->progress.spot.along + look;
    for (int i = 0; i < FOLD_NODES; i++) {
        if (!is_near(venue_line_at(venue, along)->at, car->position, LOOK_NEAR + 3)) break;
        along += NODE_SPACING;
    }
    return along;
}

static Vec2 choose_aim(Racer *self, const Racer *in_front, Venue venue) {
    Autopilot *pilot = &self->pilot;
    const Skill *skill = &pilot->skill;
    const Temper *temper = cast_temper(self);
    if (self->progress.missed) return course_place(venue.course, self->progress.spot.along, 0);

    double along = aim_along(self, venue);
    const LineNode *room = venue_line_at(venue, along);
    if (rng_below(&pilot->rng, WANDER_FRAMES) == 0)
        pilot->wander_goal = rng_float(&pilot->rng, -1, 1) * skill->wander * temper->wander;
    pilot->wander = lerp(pilot->wander, pilot->wander_goal, 0.03f);

    float side = room->side * skill->line + pilot->wander;
    float shift = in_front ? passing_shift(self, in_front, room, side, temper->clearance) : 0;
    pilot->shift += clamp(shift - pilot->shift, -SHIFT_RATE, SHIFT_RATE);
    side = clamp(side + pilot->shift, room->left, room->right);

    // A car that chases a point ahead passes inside a bend, the more so the further it looks.
    float look = (float)(along - self->progress.spot.along);
    float cut = CORNER_CUT * look * look * course_node_at(venue.course, along - look / 2)->bend;
    if (!self->car.slide) side -= skill->care * clamp(cut, -MAX_CUT, MAX_CUT);
    return course_place(venue.course, along, side);
}

static bool is_clear(Vec2 from, float angle, const Circle *solids, int count) {
    Vec2 move = vec2_from_angle(FEELER, angle);
    for (int i = 0; i < count; i++) {
        Vec2 nearest = segment_nearest(from, vec2_add(from, move), solids[i].centre);
        bool is_toward = vec2_dot(move, vec2_sub(solids[i].centre, from)) > 0;
        if (is_toward && is_near(nearest, solids[i].centre, solids[i].radius + CAR_RADIUS + 0.3f))
            return false;
    }
    return true;
}

// The free direction nearest to the one wanted. It tries the side that it faces first, and so keeps
// to one way round.
static float dodge(const Course *course, const Car *car, float wanted) {
    Circle solids[MAX_IN_WAY];
    Circle range = {car->position, FEELER + CAR_RADIUS};
    int count = course_solids_near(course, range, solids, MAX_IN_WAY - 1);
    Circle wall = {.radius = WALL_RADIUS};
    if (course_wall_near(course, range, &wall.centre)) solids[count++] = wall;
    float step = angle_diff(wanted, car->angle) < 0 ? -DODGE_STEP : DODGE_STEP;
    for (int i = 0; count > 0 && i <= DODGES; i++) {
        if (is_clear(car->position, wanted + i * step, solids, count)) return wanted + i * step;
        if (is_clear(car->position, wanted - i * step, solids, count)) return wanted - i * step;
    }
    return wanted;
}

float aim_choose_direction(Racer *self, const Racer *blocker, Venue venue) {
    self->pilot.aim = choose_aim(self, blocker, venue);
    float wanted = angle_to(self->car.position, self->pilot.aim);
    return racer_is_solid(self) ? dodge(venue.course, &self->car, wanted) : wanted;
}
