// aim.c says where a rival wants to go. Here it points its nose past that to cancel a skid, slows
// or slides for bends, and gets itself out of trouble.
#include "rival.h"

#include "aim.h"
#include "cast.h"

// Steering.
static const float COUNTER_STEER = 1.1f; // radians past the aim, for each that its path falls short
static const float SLIDE_COUNTER_STEER = 1; // the same in a slide
static const float MAX_SLIP = 0.9f;         // radians
static const float TURNING_ROUND = 2; // radians off course, beyond which it only turns to the aim

// Speed.
static const float SIDE_BITE = 1.3f;      // share of the thrust that it counts on for cornering
static const float SLOWING = 0.025f;      // pixels a frame that it can shed over each pixel
static const float CRAWL = 0.5f;          // pixels a frame; it brakes no lower for any bend
static const float SLIDE_NERVE = 1.6f;    // a slide may run wider than the line, and so go faster
static const float BOOST_MARGIN = 0.016f; // pixels a frame slower, for each frame of boost to come
static const float RAMP_NEAR = 9;         // pixels before a gap, from which it does not lift
enum { BENDS_AHEAD = 8 };                 // nodes that it checks, in cruise

// A bend is measured by the radians that the line turns within some frames of travel.
static const float BEND_FRAMES = 18;
static const float BEND_BEGINS = 0.18f, BEND_ENDS = 0.12f;
static const float GENTLE_BEND = 0.6f; // in less, it can boost without running wide

// Trouble.
static const float HEADWAY = 6; // pixels
enum {
    STALL_FRAMES = 60,
    STANDING_WEIGHT = 3, // a frame at a standstill counts as that many without headway
    RESCUE_AFTER = 130,  // frames without headway
};

// Grip turns the velocity by `grip` a frame, and thrust across it by thrust / speed; a bend needs
// speed * bend. This is the speed at which the two are equal.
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
    return maxf(safe, CRAWL) * cast_temper(self)->nerve;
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
    if (pilot->escaping == 0) return false;
    pilot->escaping--;
    return true;
}

static bool is_tailgating(const Racer *self, const Racer *in_front) {
    if (!in_front || !racer_is_solid(self) || cast_temper(self)->shoves) return false;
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
    if (course_node_at(venue.course, along + RAMP_NEAR)->gap > 0) return INFINITY;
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

    const Racer *in_front = aim_find_blocker(heat, self, venue);
    float wanted = aim_choose_direction(self, in_front, venue);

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
