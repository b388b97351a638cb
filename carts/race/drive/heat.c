#include "heat.h"

#include "rival.h"

static const double PATIENCE =
    45; // seconds after the first player, when the others are driven home
static const double LATE_SHARE = 4,
                    LATE_SECONDS =
                        120; // of and after the winner's time: given up

static Racer racer_on_grid(const Course *course, const HeatRules *rules,
                           int index) {
    int count = rules->players + rules->rivals;
    // Players start at the back, where the fun is.
    int slot = rules->trial ? GRID_SLOTS - 1 - index
                            : wrap(index - rules->players, count);
    const GridSlot *start = &course->grid[slot];
    bool is_rival = index >= rules->players;
    int who = is_rival ? index - rules->players : 0;
    Model model = rules->same_car ? rules->models[0]
                  : is_rival      ? RIVAL_CAST[who].model
                                  : rules->models[index];
    return (Racer){
        .car = {.model = model, .position = start->at, .angle = start->angle},
        .progress = progress_start(course, start->at, start->along),
        .pilot = {.who = who,
                  .level = is_rival ? rules->level : MEDIUM,
                  .rng = (uint64_t)rules->seed * MAX_CARS + index,
                  .aim = start->at,
                  .marker = start->along},
        .on_autopilot = is_rival,
    };
}

static bool is_ahead(const Racer *a, const Racer *b) {
    if (a->finish_time > 0 && b->finish_time > 0)
        return a->finish_time < b->finish_time;
    if (a->finish_time > 0 || b->finish_time > 0) return a->finish_time > 0;
    return a->progress.spot.along > b->progress.spot.along;
}

static void rank(Heat *heat) {
    for (int i = 0; i < heat->count; i++) heat->racers[i].place = 1;
    for (int i = 0; i < heat->count; i++) {
        for (int j = i + 1; j < heat->count; j++)
            heat->racers[is_ahead(&heat->racers[j], &heat->racers[i]) ? i : j]
                .place++;
    }
}

void heat_start(Heat *heat, const Course *course, const HeatRules *rules) {
    HeatRules kept = *rules; // they may be the heat's own
    memset(heat, 0, sizeof *heat);
    heat->rules = kept;
    heat->clock = -COUNTDOWN;
    heat->count = kept.players + kept.rivals;
    for (int i = 0; i < heat->count; i++)
        heat->racers[i] = racer_on_grid(course, &kept, i);
    for (int i = 0; i < course->track.thing_count; i++) {
        const Item *thing = &course->track.things[i];
        if (thing->kind == ITEM_TYRE)
            heat->tyres[heat->tyre_count++].position = thing->at;
    }
    rank(heat);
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

static void time_checkpoint(Heat *heat, Racer *racer, const Course *course,
                            double now) {
    int passed = racer->progress.next - 1,
        a_sector = course->checkpoint_count / SECTORS;
    racer->crossed_line = passed % course->checkpoint_count == 0;
    if (passed == 0 && heat->rules.trial) racer->lap_began = now;
    if (passed == 0 || passed % a_sector != 0) return;
    racer->sector_ended = (passed / a_sector - 1) % SECTORS + 1;
    racer->splits[racer->sector_ended - 1] = (float)(now - racer->lap_began);
    if (racer->crossed_line) end_lap(heat, racer, now);
}

static void autopilot_stragglers(Heat *heat) {
    for (int i = 0; i < heat->rules.players; i++) {
        double finish = heat->racers[i].finish_time;
        if (finish == 0 || heat->clock < (finish + PATIENCE) * SECOND)
            continue;
        for (int j = 0; j < heat->rules.players; j++)
            heat->racers[j].on_autopilot = true;
    }
}

void heat_step(Heat *heat, Venue venue, const Pedals *pedals) {
    for (int i = 0; i < heat->count; i++) {
        Racer *racer = &heat->racers[i];
        racer->pedals =
            racer->on_autopilot ? rival_pedals(heat, i, venue) : pedals[i];
    }
    if (heat->clock++ < 0) return;

    Vec2 before[MAX_CARS] = {0};
    for (int i = 0; i < heat->count; i++) {
        Racer *racer = &heat->racers[i];
        before[i] = racer->car.position;
        racer->surface =
            course_surface(venue.course, before[i], racer->progress.on_road);
        car_drive(&racer->car, racer->pedals, racer->surface);
    }
    heat_move(heat, venue.course);
    for (int i = 0; i < heat->count; i++) {
        Racer *racer = &heat->racers[i];
        racer->sector_ended = 0;
        racer->crossed_line = false;
        float share = progress_follow(&racer->progress, venue.course,
                                      &racer->car, before[i]);
        if (share >= 0 && racer->finish_time == 0)
            time_checkpoint(heat, racer, venue.course,
                            (heat->clock - 1.0 + share) / SECOND);
    }
    rank(heat);
    autopilot_stragglers(heat);
}

bool heat_is_over(const Heat *heat) {
    if (heat->finished == heat->count) return true;
    double last_finish = 0;
    for (const Racer *racer = heat->racers;
         racer < heat->racers + heat->count; racer++) {
        if (!racer->on_autopilot) return false;
        last_finish = fmax(last_finish, racer->finish_time);
    }
    return last_finish > 0 &&
           heat->clock > (last_finish * LATE_SHARE + LATE_SECONDS) * SECOND;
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
