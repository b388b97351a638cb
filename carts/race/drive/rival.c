// A rival aims at a point a little way down its line, as in the lesson
// `rivals`. Beyond that it points its nose past the aim to cancel a slide,
// slows for bends, and finds ways round things.
#include "rival.h"

const Rival RIVAL_CAST[MAX_CARS] = {
    {"Axel", STEADY, CLASSIC},   {"Blaze", BOLD, COMET},
    {"Pip", WILD, FLEA},         {"Bruna", BOLD, MULE},
    {"Mabel", CAREFUL, CLASSIC}, {"Zed", WILD, COMET},
    {"Tock", CAREFUL, FLEA},     {"Moss", STEADY, MULE},
};
const char *const RIVAL_TEMPERS[TEMPER_COUNT] = {"steady", "bold", "careful",
                                                 "wild"};
const char *const RIVAL_LEVELS[LEVEL_COUNT] = {"easy", "medium", "hard"};

typedef struct {
    float line;   // 0 keeps to the middle of the road, 1 to the racing line
    float pace;   // share of the top speed at which it lifts
    float wander; // pixels that it strays each way
} Skill;

static const Skill SKILLS[LEVEL_COUNT] = {[EASY] = {0.1f, 0.74f, 4},
                                          [MEDIUM] = {0.6f, 0.88f, 2.5f},
                                          [HARD] = {1, 9, 0.4f}};

typedef struct {
    float clearance; // pixels that it leaves between its middle and another
                     // car's
    float wander;    // times its level's
    float nerve;     // times the speed at which a bend is safe
    bool shoves;     // keeps its foot down behind a slower car
} TemperSpec;

static const TemperSpec TEMPERS[TEMPER_COUNT] = {
    [STEADY] = {10, 0.7f, 1, false},
    [BOLD] = {8.5f, 1, 1.04f, true},
    [CAREFUL] = {11.5f, 0.7f, 0.95f, false},
    [WILD] = {9, 1.8f, 1.08f, true}};

static const float LOOK_NEAR = 9,
                   LOOK_FRAMES =
                       14; // it aims pixels plus frames of travel ahead
static const float COUNTER_STEER =
    1.1f; // radians past the aim, for each that it slides short
static const float MAX_SLIP = 0.9f; // radians
static const float SIDE_BITE =
    1.3f; // share of the thrust that it counts on for cornering
static const float SLOWING =
    0.025f; // pixels a frame that it can shed over each pixel
static const float TRAFFIC_RANGE = 26; // pixels ahead
static const float SHIFT_RATE = 0.35f; // pixels a frame that it moves across
static const float FEELER =
    16; // pixels ahead that it checks for solid things
static const float CRAWL =
    0.5f; // pixels a frame; it brakes no lower for any bend
static const float HEADWAY = 6; // pixels
enum {
    STANDING_WEIGHT = 3
}; // a frame at a standstill counts as that many without headway
enum {
    STALL_FRAMES = 60,
    WANDER_FRAMES = 70,
    BENDS_AHEAD = 8,
    MAX_IN_WAY = 16,
    DODGES = 12
};

static const LineNode *line_at(Venue venue, double along) {
    return &venue.racing->nodes[wrap(course_index(venue.course, along),
                                     venue.course->node_count)];
}

// The nearest car that is just ahead and in the way of a side, or NULL.
static const Racer *blocker(const Heat *heat, const Racer *self, Vec2 forward,
                            float clearance) {
    const Racer *nearest = NULL;
    float range = TRAFFIC_RANGE;
    for (const Racer *other = heat->racers;
         other < heat->racers + heat->count; other++) {
        Vec2 out = vec2_sub(other->car.position, self->car.position);
        float ahead = vec2_dot(out, forward);
        float closing = vec2_dot(
            vec2_sub(self->car.velocity, other->car.velocity), forward);
        bool matters = closing > 0 || ahead < 3 * CAR_RADIUS;
        if (ahead > 0 && ahead < range &&
            fabsf(vec2_cross(forward, out)) < clearance + 2 && matters)
            range = ahead, nearest = other;
    }
    return nearest;
}

// Pixels to the right of `side` at which it would pass a car: on the side
// where it is already, unless there is no room there.
static float passing_shift(const Racer *self, const Racer *other,
                           const LineNode *room, float side,
                           float clearance) {
    float theirs = other->progress.spot.side;
    bool goes_right = self->progress.spot.side > theirs;
    if (theirs + clearance > room->right + 2) goes_right = false;
    if (theirs - clearance < room->left - 2) goes_right = true;
    return goes_right ? maxf(theirs + clearance - side, 0)
                      : minf(theirs - clearance - side, 0);
}

// Where the road folds back, the usual point would be the car's own place; it
// then looks further.
static double aim_along(const Racer *self, Venue venue) {
    // A car that grips answers sooner, and would cut the corner if it looked
    // as far.
    float lag =
        minf(CAR_SPECS[CLASSIC].grip / CAR_SPECS[self->car.model].grip, 1);
    float look =
        LOOK_NEAR + LOOK_FRAMES * lag * vec2_length(self->car.velocity);
    double along = self->progress.spot.along + look;
    for (int i = 0;
         i < BENDS_AHEAD && is_near(line_at(venue, along)->at,
                                    self->car.position, LOOK_NEAR + 3);
         i++)
        along += NODE_SPACING;
    return along;
}

static Vec2 choose_aim(Racer *self, const Racer *in_front, Venue venue) {
    Autopilot *pilot = &self->pilot;
    const Skill *skill = &SKILLS[pilot->level];
    const TemperSpec *temper = &TEMPERS[RIVAL_CAST[pilot->who].temper];
    if (self->progress.missed)
        return course_place(venue.course, self->progress.spot.along, 0);

    double along = aim_along(self, venue);
    const LineNode *room = line_at(venue, along);
    if (rng_below(&pilot->rng, WANDER_FRAMES) == 0)
        pilot->wander_goal =
            rng_float(&pilot->rng, -1, 1) * skill->wander * temper->wander;
    pilot->wander = lerp(pilot->wander, pilot->wander_goal, 0.03f);

    float side = room->side * skill->line + pilot->wander;
    float shift = in_front ? passing_shift(self, in_front, room, side,
                                           temper->clearance)
                           : 0;
    pilot->shift += clamp(shift - pilot->shift, -SHIFT_RATE, SHIFT_RATE);
    return course_place(venue.course, along,
                        clamp(side + pilot->shift, room->left, room->right));
}

static bool is_clear(Vec2 from, float angle, const Circle *solids,
                     int count) {
    Vec2 move = vec2_from_angle(FEELER, angle);
    for (int i = 0; i < count; i++) {
        Vec2 nearest =
            segment_nearest(from, vec2_add(from, move), solids[i].centre);
        bool is_toward = vec2_dot(move, vec2_sub(solids[i].centre, from)) > 0;
        if (is_toward && is_near(nearest, solids[i].centre,
                                 solids[i].radius + CAR_RADIUS + 0.3f))
            return false;
    }
    return true;
}

// The free direction nearest to the one wanted. It tries the side that it
// faces first, and so keeps to one way round.
static float dodge(const Course *course, const Car *car, float wanted) {
    Circle solids[MAX_IN_WAY];
    Circle range = {car->position, FEELER + CAR_RADIUS};
    int count = course_solids_near(course, range, solids, MAX_IN_WAY);
    float step = angle_diff(wanted, car->angle) < 0 ? -0.15f : 0.15f;
    for (int i = 0; count > 0 && i <= DODGES; i++) {
        if (is_clear(car->position, wanted + i * step, solids, count))
            return wanted + i * step;
        if (is_clear(car->position, wanted - i * step, solids, count))
            return wanted - i * step;
    }
    return wanted;
}

// Grip turns the velocity by `grip` a frame, and thrust across it by thrust /
// speed; a bend needs speed * bend. This is the speed at which the two are
// equal.
static float bend_speed(Model model, const LineNode *node) {
    CarSpec spec = car_on(model, node->surface);
    float bend = maxf(node->bend, 1e-4f), bite = spec.thrust * SIDE_BITE;
    return (spec.grip + sqrtf(spec.grip * spec.grip + 4 * bend * bite)) /
           (2 * bend);
}

static float safe_speed(const Racer *self, Venue venue) {
    float safe = INFINITY;
    for (int i = 0; i < BENDS_AHEAD; i++) {
        float ahead = (i + 1.0f) * NODE_SPACING;
        const LineNode *node =
            line_at(venue, self->progress.spot.along + ahead);
        safe = minf(safe, bend_speed(self->car.model, node) +
                              SLOWING * i * NODE_SPACING);
    }
    return maxf(safe, CRAWL) *
           TEMPERS[RIVAL_CAST[self->pilot.who].temper].nerve;
}

static Pedals steer_to(const Car *car, float angle) {
    float lock = clamp(
        angle_diff(car->angle, angle) / CAR_SPECS[car->model].turn, -1, 1);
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
        pilot->escape_angle =
            self->car.angle + (rng_below(&pilot->rng, 2) ? turn : -turn);
        pilot->escaping =
            STALL_FRAMES / 2 + rng_below(&pilot->rng, STALL_FRAMES / 2);
        pilot->stalled = 0;
    }
    return pilot->escaping > 0 && pilot->escaping-- > 0;
}

static bool is_tailgating(const Racer *self, const Racer *in_front) {
    if (!in_front || TEMPERS[RIVAL_CAST[self->pilot.who].temper].shoves)
        return false;
    Vec2 closing = vec2_sub(self->car.velocity, in_front->car.velocity);
    Vec2 soon = add_scaled(self->car.position, closing, 8);
    return vec2_length(self->car.velocity) > 0.5f &&
           is_near(soon, in_front->car.position, 2 * CAR_RADIUS - 1);
}

Pedals rival_pedals(Heat *heat, int index, Venue venue) {
    Racer *self = &heat->racers[index];
    const Car *car = &self->car;
    if (heat->clock < 0) return (Pedals){0};
    if (is_escaping(self)) {
        Pedals pedals = steer_to(car, self->pilot.escape_angle);
        pedals.throttle = true;
        return pedals;
    }

    int node = course_index(venue.course, self->progress.spot.along);
    const Racer *in_front =
        blocker(heat, self, course_node(venue.course, node)->forward,
                TEMPERS[RIVAL_CAST[self->pilot.who].temper].clearance);
    self->pilot.aim = choose_aim(self, in_front, venue);
    float wanted =
        dodge(venue.course, car, angle_to(car->position, self->pilot.aim));

    float speed = vec2_length(car->velocity), safe = safe_speed(self, venue);
    float slide = angle_diff(vec2_angle(car->velocity), wanted);
    float slip = clamp(COUNTER_STEER * slide, -MAX_SLIP, MAX_SLIP) *
                 minf(speed * 1.5f, 1);
    Pedals pedals = steer_to(car, wanted + slip);

    bool faces_away = fabsf(angle_diff(car->angle, wanted)) > 1.5f;
    float cruise = SKILLS[self->pilot.level].pace * car_top_speed(car->model);
    pedals.throttle =
        !faces_away && speed < cruise && !is_tailgating(self, in_front);
    pedals.brake = speed > safe || (fabsf(slide) > 1.2f && speed > 0.4f);
    return pedals;
}
