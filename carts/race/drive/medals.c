#include "medals.h"

const char *const MEDAL_NAMES[MEDAL_COUNT] = {"bronze", "silver", "gold"};

// Times the rival's lap.
static const float ALLOWANCES[MEDAL_COUNT] = {1.12f, 1.03f, 1.02f};

// A longer lap is judged from this much of it, so that no track is slow to
// open.
enum { LONGEST_DRIVE = 150 * SECOND };

static float rival_lap(Venue venue, Level level) {
    Heat heat;
    HeatRules rules = {.rivals = 1,
                       .level = level,
                       .laps = 1,
                       .trial = true,
                       .same_car = true};
    heat_start(&heat, venue.course, &rules);
    while (!heat.finished && heat.clock < LONGEST_DRIVE)
        heat_step(&heat, venue, NULL);
    const Racer *racer = &heat.racers[0];
    if (heat.finished) return racer->best_lap;
    float share = (float)racer->progress.furthest / venue.course->length;
    return heat_lap_time(&heat, racer) / maxf(share, 0.01f);
}

Medals medals_set(Venue venue) {
    Medals medals;
    float tenths = 0;
    for (int medal = GOLD; medal >= BRONZE; medal--) {
        tenths = maxf(
            ceilf(10 * ALLOWANCES[medal] * rival_lap(venue, (Level)medal)),
            tenths + 1);
        medals.times[medal] = tenths / 10;
    }
    return medals;
}

Medal medals_earned(const Medals *medals, float time) {
    int medal = time > 0 ? GOLD : NO_MEDAL;
    while (medal > NO_MEDAL && time > medals->times[medal]) medal--;
    return (Medal)medal;
}
