#include "heat.h"

#include "cast.h"
#include "collisions.h"
#include "rival.h"

// Seconds after the first player has finished, when the other players' cars drive themselves home.
static const double PATIENCE = 45;

// A rival is given up after this many times the last finisher's time, plus these seconds.
static const double LATE_SHARE = 4, LATE_SECONDS = 120;

static const float DRAFT_LENGTH =
    32; // pixels behind a car, in cruise's speed, that its slipstream reaches
static const float DRAFT_WIDTH = 7; // pixels to each side
static const float DRAFT_RATE =
    0.04f;            // how much of the full slipstream is gained or lost in a frame
enum { RUN_UP = 12 }; // pixels that a car needs before a ramp

// Ranks the rivals by their form in this race, from 0 for the slowest. The order is shuffled, and
// then moves round by one with each seed, so that each rival gets its turn as the fastest.
static void draw_form(const HeatRules *rules, int *ranks) {
    int count = rules->rivals;
    if (count == 0) return;
    uint64_t rng = rules->seed / count;
    for (int i = 1; i < count; i++) {
        int other = rng_below(&rng, i + 1);
        ranks[i] = ranks[other];
        ranks[other] = i;
    }
    for (int i = 0; i < count; i++) ranks[i] = (int)((ranks[i] + rules->seed % count) % count);
}

// The grid follows a cup's standings. Else the slowest rival starts first and the players last, so
// that there is overtaking to do.
static int grid_slot(const HeatRules *rules, int index, int rank) {
    if (rules->trial) return GRID_SLOTS - 1 - index;
    if (rules->standings[index] > 0) return rules->standings[index] - 1;
    return index < rules->players ? rules->rivals + index : rank;
}

// The rivals are spread evenly over their level.
static Skill skill_of(const HeatRules *rules, int index, int rank) {
    if (index < rules->players) return skill_at(MEDIUM, 1); // for driving home
    return skill_at(rules->level, rules->rivals > 1 ? rank / (rules->rivals - 1.0f) : 0.5f);
}

static Model model_of(const HeatRules *rules, int index) {
    if (rules->same_car) return rules->models[0];
    return index < rules->players ? rules->models[index] : RIVAL_CAST[index - rules->players].model;
}

// The racer is all zeros before.
static void put_on_grid(Heat *heat, const Course *course, int index, int rank) {
    const HeatRules *rules = &heat->rules;
    const GridSlot *slot = &course->grid[grid_slot(rules, index, rank)];
    Racer *racer = &heat->racers[index];
    racer->car = (Car){model_of(rules, index), slot->at, .angle = slot->angle, rules->car_class};
    progress_start(&racer->progress, course, slot->at, slot->along);
    racer->on_autopilot = index >= rules->players;
    racer->pilot.who = racer->on_autopilot ? index - rules->players : 0;
    racer->pilot.skill = skill_of(rules, index, rank);
    racer->pilot.rng = (uint64_t)rules->seed * MAX_CARS + index;
    racer->pilot.aim = slot->at;
    racer->pilot.marker = slot->along;
}

static bool is_ahead(const Racer *a, const Racer *b) {
    if (a->finish_time > 0 && b->finish_time > 0) return a->finish_time < b->finish_time;
    if (a->finish_time > 0 || b->finish_time > 0) return a->finish_time > 0;
    return a->progress.spot.along > b->progress.spot.along;
}

static void update_places(Heat *heat) {
    for (int i = 0; i < heat->count; i++) heat->racers[i].place = 1;
    for (int i = 0; i < heat->count; i++) {
        for (int j = i + 1; j < heat->count; j++)
            heat->racers[is_ahead(&heat->racers[j], &heat->racers[i]) ? i : j].place++;
    }
}

void heat_start(Heat *heat, const Course *course, const HeatRules *rules) {
    HeatRules kept = *rules; // they may be the heat's own
    memset(heat, 0, sizeof *heat);
    heat->rules = kept;
    heat->clock = -COUNTDOWN;
    heat->count = kept.players + kept.rivals;
    int ranks[MAX_CARS] = {0};
    draw_form(&kept, ranks + kept.players);
    for (int i = 0; i < heat->count; i++) put_on_grid(heat, course, i, ranks[i]);
    for (int i = 0; i < course->track.thing_count; i++) {
        const Item *thing = &course->track.things[i];
        if (thing->kind == ITEM_TYRE) heat->tyres[heat->tyre_count++].position = thing->at;
    }
    update_places(heat);
}

static void end_lap(Heat *heat, Racer *racer, double now) {
    racer->last_lap = (float)(now - racer->lap_began);
    if (racer->best_lap == 0 || racer->last_lap < racer->best_lap)
        racer->best_lap = racer->last_lap;
    racer->lap_began = now;
    if (++racer->laps < heat->rules.laps) return;
    racer->finish_time = now;
    racer->on_autopilot = true;
    heat->finished++;
}

static void time_checkpoint(Heat *heat, Racer *racer, const Course *course, double now) {
    int passed = racer->progress.next - 1;
    int per_sector = course->checkpoint_count / SECTORS;
    racer->crossed_line = passed % course->checkpoint_count == 0;
    if (passed == 0 && heat->rules.trial) racer->lap_began = now;
    if (passed == 0 || passed % per_sector != 0) return;
    racer->sector_ended = (passed / per_sector - 1) % SECTORS + 1;
    racer->splits[racer->sector_ended - 1] = (float)(now - racer->lap_began);
    if (racer->crossed_line) end_lap(heat, racer, now);
}

static void autopilot_stragglers(Heat *heat) {
    for (int i = 0; i < heat->rules.players; i++) {
        double finish = heat->racers[i].finish_time;
        if (finish == 0 || heat->clock < (finish + PATIENCE) * SECOND) continue;
        for (int j = 0; j < heat->rules.players; j++) heat->racers[j].on_autopilot = true;
    }
}

static bool is_in_slipstream(const Heat *heat, const Car *car) {
    float scale = car_class_speed(car->car_class);
    for (const Racer *other = heat->racers; other < heat->racers + heat->count; other++) {
        Vec2 velocity = other->car.velocity;
        Vec2 apart = vec2_sub(other->car.position, car->position);
        if (vec2_dot(velocity, car->velocity) < scale * scale / 4)
            continue; // slow, or going another way
        Vec2 forward = vec2_normalize(velocity);
        float ahead = vec2_dot(apart, forward);
        float aside = fabsf(vec2_cross(forward, apart));
        if (ahead > CAR_RADIUS && ahead < DRAFT_LENGTH * scale && aside < DRAFT_WIDTH) return true;
    }
    return false;
}

static void follow_slipstreams(Heat *heat) {
    for (int i = 0; i < heat->count; i++) {
        Car *car = &heat->racers[i].car;
        car->draft =
            clamp(car->draft + (is_in_slipstream(heat, car) ? DRAFT_RATE : -DRAFT_RATE), 0, 1);
    }
}

// As far on as the car has fairly come; but across the gap, if it has no run-up to a jump.
static double rescue_place(const Course *course, double furthest) {
    for (int ahead = 0; ahead <= RUN_UP; ahead += NODE_SPACING) {
        float gap = course_node_at(course, furthest + ahead)->gap;
        if (gap > 0) return furthest + ahead + gap;
    }
    return furthest;
}

static void rescue(Racer *racer, Venue venue) {
    double along = rescue_place(venue.course, racer->progress.furthest);
    Vec2 at = venue_line_at(venue, along)->at;
    Car *car = &racer->car;
    float angle = angle_to(at, venue_line_at(venue, along + 2 * NODE_SPACING)->at);
    *car = (Car){car->model, at, .angle = angle, car->car_class};
    progress_put_back(&racer->progress, venue.course, at, along);
    racer->pilot.escaping = racer->pilot.stalled = 0;
    racer->held = RESCUE_FRAMES;
    racer->grace = RESCUE_FRAMES + GRACE_FRAMES;
    racer->event = CAR_RESCUED;
}

static void drive(Racer *racer, Venue venue) {
    racer->event = CAR_NO_EVENT;
    if (racer->grace > 0) racer->grace--;
    if (racer->held > 0) {
        racer->held--;
    } else if (racer->pedals.rescue) {
        rescue(racer, venue);
    } else {
        racer->surface = course_surface(venue.course, racer->car.position, racer->progress.on_road);
        racer->event = car_drive(&racer->car, racer->pedals, racer->surface);
    }
}

// A car that has just left its road's end, going forward, is thrown into the air.
static void take_ramp(Racer *racer, const Course *course, double along_before) {
    const RoadSpot *spot = &racer->progress.spot;
    float gap = course_node_at(course, spot->along)->gap;
    if (gap == 0 || course_node_at(course, along_before)->gap > 0) return;
    if (spot->along <= along_before || spot->edge > CAR_RADIUS || racer->car.airborne > 0) return;
    car_jump(&racer->car, gap);
    racer->event = CAR_JUMPED;
}

static void follow_lap(Heat *heat, Racer *racer, const Course *course, Vec2 from) {
    racer->sector_ended = 0;
    racer->crossed_line = false;
    if (racer->held > 0) return;
    double along_before = racer->progress.spot.along;
    float share = progress_follow(&racer->progress, course, &racer->car, from);
    take_ramp(racer, course, along_before);
    if (share >= 0 && racer->finish_time == 0)
        time_checkpoint(heat, racer, course, (heat->clock - 1.0 + share) / SECOND);
}

void heat_step(Heat *heat, Venue venue, const Pedals *pedals) {
    for (int i = 0; i < heat->count; i++) {
        Racer *racer = &heat->racers[i];
        if (i < heat->rules.players) racer->car.tuning = heat->rules.tuning;
        racer->pedals = racer->on_autopilot ? rival_pedals(heat, i, venue) : pedals[i];
    }
    if (heat->clock++ < 0) return;

    if (heat->rules.car_class != CRUISE) follow_slipstreams(heat);
    Vec2 before[MAX_CARS] = {0};
    for (int i = 0; i < heat->count; i++) {
        drive(&heat->racers[i], venue);
        before[i] = heat->racers[i].car.position;
    }
    collisions_move(heat, venue.course);
    for (int i = 0; i < heat->count; i++)
        follow_lap(heat, &heat->racers[i], venue.course, before[i]);
    update_places(heat);
    autopilot_stragglers(heat);
}

bool heat_is_over(const Heat *heat) {
    if (heat->finished == heat->count) return true;
    double last_finish = 0;
    for (const Racer *racer = heat->racers; racer < heat->racers + heat->count; racer++) {
        if (!racer->on_autopilot) return false;
        last_finish = fmax(last_finish, racer->finish_time);
    }
    return last_finish > 0 && heat->clock > (last_finish * LATE_SHARE + LATE_SECONDS) * SECOND;
}

int heat_in_place(const Heat *heat, int place) {
    for (int i = 0; i < heat->count; i++) {
        if (heat->racers[i].place == place) return i;
    }
    return 0;
}

float heat_lap_time(const Heat *heat, const Racer *racer) {
    if (racer->finish_time > 0) return racer->last_lap;
    if (heat->rules.trial && racer->progress.next == 0) return 0;
    return maxf((float)((double)heat->clock / SECOND - racer->lap_began), 0);
}
