// A rival aims at a point a little way down its line, as in the lesson
// `rivals`. Beyond that it points its nose past the aim to cancel a slide,
// slows or slides for bends, and finds ways round things.
#include "rival.h"

const Rival RIVAL_CAST[MAX_CARS] = {
    {"Axel", STEADY, CLASSIC}, {"Blaze", BOLD, COMET},      {"Pip", WILD, FLEA},
    {"Bruna", BOLD, MULE},     {"Mabel", CAREFUL, CLASSIC}, {"Zed", WILD, COMET},
    {"Tock", CAREFUL, FLEA},   {"Moss", STEADY, MULE},
};
const char *const RIVAL_TEMPERS[TEMPER_COUNT] = {"steady", "bold", "careful", "wild"};

typedef struct {
    float clearance; // pixels that it leaves between its middle and another
                     // car's
    float wander;    // times its level's
    float nerve;     // times the speed at which a bend is safe
    bool shoves;     // keeps its foot down behind a slower car
} TemperSpec;

static const TemperSpec TEMPERS[TEMPER_COUNT] = {[STEADY] = {10, 0.7f, 1, false},
                                                 [BOLD] = {8.5f, 1, 1.04f, true},
                                                 [CAREFUL] = {11.5f, 0.7f, 0.95f, false},
                                                 [WILD] = {9, 1.8f, 1.08f, true}};

static const float LOOK_NEAR = 9;
static const float LOOK_FRAMES = 14;     // it aims pixels plus frames of travel ahead
static const float COUNTER_STEER = 1.1f; // radians past the aim, for each that it slides short
static const float MAX_SLIP = 0.9f;      // radians
static const float SIDE_BITE = 1.3f;     // share of the thrust that it counts on for cornering
static const float SLOWING = 0.025f;     // pixels a frame that it can shed over each pixel
static const float TRAFFIC_RANGE = 26;   // pixels ahead
static const float SHIFT_RATE = 0.35f;   // pixels a frame that it moves across
static const float FEELER = 16;          // pixels ahead that it checks for solid things
static const float CRAWL = 0.5f;         // pixels a frame; it brakes no lower for any bend
static const float HEADWAY = 6;          // pixels
enum { STANDING_WEIGHT = 3 }; // a frame at a standstill counts as that many without headway
enum { STALL_FRAMES = 60, WANDER_FRAMES = 70, BENDS_AHEAD = 8, MAX_IN_WAY = 16, DODGES = 12 };

static const float CORNER_CUT = 0.07f;    // pixels, for a look of one pixel in a bend of radius one
static const float MAX_CUT = 3;           // pixels
static const float TURNING_ROUND = 2;     // radians off course, beyond which it forgets the slide
static const float BEND_BEGINS = 0.18f;   // radians that the line turns ahead, to make a bend
static const float BEND_ENDS = 0.12f;     // and to end it
static const float BOOST_MARGIN = 0.016f; // pixels a frame, for each frame of boost to come
static const float GENTLE_BEND = 0.6f;    // below this, it can boost without running wide
static const float BEND_FRAMES = 18;      // of travel, over which that is measured
static const float SLIDE_COUNTER_STEER = 1; // a slide turns the path sooner than grip does
static const float SLIDE_LOOK_FRAMES = 11;
static const float SLIDE_NERVE = 1.6f; // a slide may run wider than the line, and so go faster
enum { RESCUE_AFTER = 130 };           // frames without headway

static const TemperSpec *temper_of(const Racer *racer) {
    return &TEMPERS[RIVAL_CAST[racer->pilot.who].temper];
}

// The nearest car that is just ahead and in the way of a side, or NULL.
static const Racer *blocker(const Heat *heat, const Racer *self, Vec2 forward, float clearance) {
    const Racer *nearest = NULL;
    float range = TRAFFIC_RANGE;
    for (const Racer *other = heat->racers; other < heat->racers + heat->count; other++) {
        Vec2 out = vec2_sub(other->car.position, self->car.position);
        float ahead = vec2_dot(out, forward);
        float closing = vec2_dot(vec2_sub(self->car.velocity, other->car.velocity), forward);
        bool matters = closing > 0 || ahead < 3 * CAR_RADIUS;
        if (racer_is_solid(other) && ahead > 0 && ahead < range &&
            fabsf(vec2_cross(forward, out)) < clearance + 2 && matters) {
            range = ahead;
            nearest = other;
        }
    }
    return nearest;
}

// Pixels to the right of `side` at which it would pass a car: on the side
// where it is already, unless there is no room there.
static float passing_shift(const Racer *self, const Racer *other, const LineNode *room, float side,
                           float clearance) {
    float theirs = other->progress.spot.side;
    bool goes_right = self->progress.spot.side > theirs;
    if (theirs + clearance > room->right + 2) goes_right = false;
    if (theirs - clearance < room->left - 2) goes_right = true;
    return goes_right ? maxf(theirs + clearance - side, 0) : minf(theirs - clearance - side, 0);
}

// Where the road folds back, the usual point would be the car's own place; it
// then looks further.
static double aim_along(const Racer *self, Venue venue) {
    // A car that grips answers sooner, and would cut the corner if it looked
    // as far.
    const Car *car = &self->car;
    float lag = minf(CAR_SPECS[CLASSIC].grip / car_spec_on(car, ASPHALT).grip, 1);
    float frames = car->slide ? SLIDE_LOOK_FRAMES : LOOK_FRAMES * lag;
    float look = LOOK_NEAR + frames * vec2_length(car->velocity);
    double along = self->progress.spot.along + look;
    for (int i = 0; i < BENDS_AHEAD &&
                    is_near(venue_line_at(venue, along)->at, self->car.position, LOOK_NEAR + 3);
         i++)
        along += NODE_SPACING;
    return along;
}

static Vec2 choose_aim(Racer *self, const Racer *in_front, Venue venue) {
    Autopilot *pilot = &self->pilot;
    const Skill *skill = &pilot->skill;
    const TemperSpec *temper = temper_of(self);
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

// The free direction nearest to the one wanted. It tries the side that it
// faces first, and so keeps to one way round.
static float dodge(const Course *course, const Car *car, float wanted) {
    Circle solids[MAX_IN_WAY];
    Circle range = {car->position, FEELER + CAR_RADIUS};
    int count = course_solids_near(course, range, solids, MAX_IN_WAY - 1);
    Circle wall = {.radius = WALL_RADIUS};
    if (course_wall_near(course, range, &wall.centre)) solids[count++] = wall;
    float step = angle_diff(wanted, car->angle) < 0 ? -0.15f : 0.15f;
    for (int i = 0; count > 0 && i <= DODGES; i++) {
        if (is_clear(car->position, wanted + i * step, solids, count)) return wanted + i * step;
        if (is_clear(car->position, wanted - i * step, solids, count)) return wanted - i * step;
    }
    return wanted;
}

// Grip turns the velocity by `grip` a frame, and thrust across it by thrust /
// speed; a bend needs speed * bend. This is the speed at which the two are
// equal.
static float bend_speed(const Racer *self, const LineNode *node) {
    float bend = maxf(node->bend, 1e-4f);
    if (self->pilot.slides_bend)
        return SLIDE_NERVE * car_slide_turn(&self->car, node->surface) / bend;
    CarSpec spec = car_spec_on(&self->car, node->surface);
    float bite = spec.thrust * SIDE_BITE;
    return (spec.grip + sqrtf(spec.grip * spec.grip + 4 * bend * bite)) / (2 * bend);
}

static float safe_speed(const Racer *self, Venue venue) {
    float safe = INFINITY;
    int nodes = (int)(BENDS_AHEAD * car_class_speed(self->car.car_class));
    for (int i = 0; i < nodes; i++) {
        float ahead = (i + 1.0f) * NODE_SPACING;
        const LineNode *node = venue_line_at(venue, self->progress.spot.along + ahead);
        safe = minf(safe, bend_speed(self, node) + SLOWING * i * NODE_SPACING);
    }
    return maxf(safe, CRAWL) * temper_of(self)->nerve;
}

static Pedals steer_to(const Car *car, float angle) {
    float lock = clamp(angle_diff(car->angle, angle) / car_spec_on(car, ASPHALT).turn, -1, 1);
    return (Pedals){.left = maxf(-lock, 0), .right = maxf(lock, 0)};
}

// A rival that gets nowhere for a second drives off to one side for a moment.
static bool is_escaping(Racer *self) {
    Autopilot *pilot = &self->pilot;
    bool is_moving = vec2_length(self->car.velocity) > 0.15f;
    if (fabs(self->progress.spot.along - pilot->marker) > HEADWAY) {
        pilot->marker = self->progress.spot.along;
        pilot->stalled = 0;
    } else if (!pilot->escaping) {
        pilot->stalled += is_moving ? 1 : STANDING_WEIGHT;
    }
    if (pilot->stalled > STANDING_WEIGHT * STALL_FRAMES) {
        float turn = rng_float(&pilot->rng, 1.2f, 2.4f);
        pilot->escape_angle = self->car.angle + (rng_below(&pilot->rng, 2) ? turn : -turn);
        pilot->escaping = STALL_FRAMES / 2 + rng_below(&pilot->rng, STALL_FRAMES / 2);
        pilot->stalled = 0;
    }
    return pilot->escaping > 0 && pilot->escaping-- > 0;
}

static bool is_tailgating(const Racer *self, const Racer *in_front) {
    if (!in_front || !racer_is_solid(self) || temper_of(self)->shoves) return false;
    Vec2 closing = vec2_sub(self->car.velocity, in_front->car.velocity);
    Vec2 soon = add_scaled(self->car.position, closing, 8);
    return vec2_length(self->car.velocity) > 0.5f &&
           is_near(soon, in_front->car.position, 2 * CAR_RADIUS - 1);
}

// Radians that the racing line turns over the next moments; positive to the right.
static float turn_ahead(const Racer *self, Venue venue) {
    double from = self->progress.spot.along;
    double to = from + BEND_FRAMES * vec2_length(self->car.velocity);
    float way =
        angle_to(venue_line_at(venue, to)->at, venue_line_at(venue, to + 2 * NODE_SPACING)->at);
    return angle_diff(vec2_angle(self->car.velocity), way);
}

// It decides once, as it enters a bend, whether it will slide through it.
static bool wants_slide(Racer *self, Venue venue, Pedals pedals) {
    Autopilot *pilot = &self->pilot;
    if (self->car.car_class == CRUISE) return false;
    float turn = turn_ahead(self, venue);
    if (turn * pilot->bend < BEND_ENDS) pilot->bend = 0;
    if (!pilot->bend && fabsf(turn) > BEND_BEGINS) {
        pilot->bend = turn > 0 ? 1 : -1;
        pilot->slides_bend = rng_float(&pilot->rng, 0, 1) < pilot->skill.slides;
    }
    if (!pilot->bend || !pilot->slides_bend) return false;
    if (car_charge_level(&self->car) == MAX_CHARGE_LEVEL && fabsf(turn) < GENTLE_BEND)
        return false; // takes the boost
    if (self->car.slide) return self->car.slide == pilot->bend;

    return (pedals.right - pedals.left) * pilot->bend >= SLIDE_LOCK &&
           car_can_slide(&self->car, self->surface);
}

// Pixels a frame above which it lifts off the throttle. It never lifts before a jump.
static float chosen_speed(const Racer *self, Venue venue) {
    const Skill *skill = &self->pilot.skill;
    double along = self->progress.spot.along;
    if (course_node_at(venue.course, along + LOOK_NEAR)->gap > 0) return INFINITY;
    float pace = skill->pace * (1 - skill->caution * venue_line_at(venue, along)->difficulty);
    return pace * car_top_speed(CLASSIC, self->car.car_class);
}

Pedals rival_pedals(Heat *heat, int index, Venue venue) {
    Racer *self = &heat->racers[index];
    const Car *car = &self->car;
    if (heat->clock < 0 || self->held > 0) return (Pedals){0};
    if (self->progress.idle > RESCUE_AFTER) return (Pedals){.rescue = true};
    if (is_escaping(self)) {
        Pedals pedals = steer_to(car, self->pilot.escape_angle);
        pedals.throttle = true;
        return pedals;
    }

    Vec2 forward = course_node_at(venue.course, self->progress.spot.along)->forward;
    const Racer *in_front = blocker(heat, self, forward, temper_of(self)->clearance);
    self->pilot.aim = choose_aim(self, in_front, venue);
    float wanted = angle_to(car->position, self->pilot.aim);
    if (racer_is_solid(self)) wanted = dodge(venue.course, car, wanted);

    float speed = vec2_length(car->velocity);
    float error = angle_diff(vec2_angle(car->velocity), wanted);
    float gain = car->slide ? SLIDE_COUNTER_STEER : COUNTER_STEER;
    float slip = clamp(gain * error, -MAX_SLIP, MAX_SLIP) * minf(speed * 1.5f, 1);
    float off_course = fabsf(angle_diff(car->angle, wanted));
    Pedals pedals = steer_to(car, off_course > TURNING_ROUND ? wanted : wanted + slip);

    bool slides = wants_slide(self, venue, pedals);
    float safe = safe_speed(self, venue) - BOOST_MARGIN * car->boost; // braking ends a boost
    bool is_spinning = fabsf(error) > 1.2f && speed > 0.4f;
    if (slides && speed < safe && !is_spinning) {
        pedals.throttle = pedals.brake = true;
        return pedals;
    }

    bool faces_away = off_course > 1.5f;
    pedals.brake = speed > safe || is_spinning;
    pedals.throttle =
        !faces_away && speed < chosen_speed(self, venue) && !is_tailgating(self, in_front);
    if (pedals.brake && car->car_class != CRUISE) pedals.throttle = false; // both would be a slide
    return pedals;
}
