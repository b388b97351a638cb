#include "medals.h"

const char *const MEDAL_NAMES[MEDAL_COUNT] = {"bronze", "silver", "gold"};

enum { FLAT_OUT = 9 }; // a pace that no car reaches

// One takes the racing line and slides. The other drives a clean lap down the middle of the road.
static const Skill EXPERT = {.line = 1, .pace = FLAT_OUT, .wander = 0.4f, .slides = 1, .care = 1};
static const Skill CLEAN = {.line = 0, .pace = FLAT_OUT};

static const float GOLD_ALLOWANCE = 1.01f;   // times the expert's lap
static const float BRONZE_ALLOWANCE = 1.03f; // times the clean lap
static const float LEAST_GAIN = 0.96f;       // times the clean lap, in case the expert has bad luck
static const float SILVER_SHARE = 0.33f;     // of the way from gold to bronze
static const float SILVER_LIMIT = 1.07f; // times gold, so that in a class with slides it needs some

// A longer lap is judged from this much of it, so that no track is slow to open.
enum { LONGEST_DRIVE = 150 * SECOND };

float medals_pace_lap(Venue venue, CarClass car_class, Skill skill) {
    Heat heat;
    HeatRules rules = {.rivals = 1, .laps = 1, car_class, .trial = true, .same_car = true};
    heat_start(&heat, venue.course, &rules);
    Racer *racer = &heat.racers[0];
    racer->pilot.skill = skill;
    while (!heat.finished && heat.clock < LONGEST_DRIVE) heat_step(&heat, venue, NULL);
    if (heat.finished) return racer->best_lap;
    float share = (float)racer->progress.furthest / venue.course->length;
    return heat_lap_time(&heat, racer) / maxf(share, 0.01f);
}

// Rounds up to tenths of a second, each at least a tenth slower than the medal above.
static Medals from_tenths(const float tenths[MEDAL_COUNT]) {
    Medals medals;
    float rounded_up = 0;
    for (int medal = GOLD; medal >= BRONZE; medal--) {
        rounded_up = maxf(ceilf(tenths[medal]), rounded_up + 1);
        medals.times[medal] = rounded_up / 10;
    }
    return medals;
}

Medals medals_set(Venue venue, CarClass car_class) {
    float clean = medals_pace_lap(venue, car_class, CLEAN);
    float expert = minf(medals_pace_lap(venue, car_class, EXPERT), LEAST_GAIN * clean);
    float tenths[MEDAL_COUNT];
    tenths[GOLD] = 10 * GOLD_ALLOWANCE * expert;
    tenths[BRONZE] = 10 * BRONZE_ALLOWANCE * clean;
    tenths[SILVER] =
        minf(lerp(tenths[GOLD], tenths[BRONZE], SILVER_SHARE), SILVER_LIMIT * tenths[GOLD]);
    return from_tenths(tenths);
}

Medals medals_of_version_1(Venue venue) {
    static const Skill PACERS[MEDAL_COUNT] = {
        {0.1f, 0.74f, 4}, {0.6f, 0.88f, 2.5f}, {1, FLAT_OUT, 0.4f}};
    static const float ALLOWANCES[MEDAL_COUNT] = {1.12f, 1.03f, 1.02f};
    float tenths[MEDAL_COUNT];
    for (int medal = BRONZE; medal <= GOLD; medal++)
        tenths[medal] = 10 * ALLOWANCES[medal] * medals_pace_lap(venue, CRUISE, PACERS[medal]);
    return from_tenths(tenths);
}

Medal medals_earned(const Medals *medals, float time) {
    int medal = time > 0 ? GOLD : NO_MEDAL;
    while (medal > NO_MEDAL && time > medals->times[medal]) medal--;
    return (Medal)medal;
}
