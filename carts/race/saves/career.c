#include "career.h"

enum { TURBO_CUPS = 3 };

const char *const CUP_NAMES[CUP_COUNT] = {"Clover Cup", "Cactus Cup", "Crystal Cup", "City Cup",
                                          "Coral Cup"};
const int PLACE_POINTS[MAX_CARS] = {10, 8, 6, 5, 4, 3, 2, 1};

const PrizeSpec PRIZES[PRIZE_COUNT] = {
    [MEADOW] = {"Clover paint", "A trophy in the Clover Cup"},
    [DESERT] = {"Tiger paint", "A trophy in the Cactus Cup"},
    [SNOW] = {"Frost paint", "A trophy in the Crystal Cup"},
    [TOWN] = {"Neon paint", "A trophy in the City Cup"},
    [ISLAND] = {"Pearl paint", "A trophy in the Coral Cup"},
    [PRIZE_VIPER] = {"The Viper", "Win a cup on Medium or Hard"},
    [PRIZE_TURBO] = {"Turbo class", "Trophies in three cups in Sport"},
    [PRIZE_MIRROR] = {"Mirrored tracks", "Trophies in all five cups"},
};

// The cups of a save of version 1.
static const char *const OLD_CUPS[][CUP_RACES] = {{"harbour", "orchard", "millpond"},
                                                  {"dustbowl", "canyon", "mirage"},
                                                  {"rink", "pinewood", "glacier"}};

int career_paint_of(int cup) {
    static const int PAINT_OF_CUP[CUP_COUNT] = {4, 5, 6, 8, 7};
    return PAINT_OF_CUP[cup];
}

void career_restart(Career *career) {
    career->raced = career->old_order = 0;
    memset(career->points, 0, sizeof career->points);
    memset(career->last_places, 0, sizeof career->last_places);
}

TrackFile career_next_track(const Career *career) {
    TrackFile file = library_built_in(career->cup * CUP_RACES + career->raced);
    if (career->old_order && career->cup < LENGTH_OF(OLD_CUPS))
        library_find(OLD_CUPS[career->cup][career->raced], &file);
    return file;
}

HeatRules career_rules(const Career *career) {
    HeatRules rules = {
        .players = career->players,
        .rivals = MAX_CARS - career->players,
        .level = (Level)career->level,
        .car_class = (CarClass)career->car_class,
    };
    for (int i = 0; i < MAX_PLAYERS; i++) rules.models[i] = (Model)career->models[i];
    for (int i = 0; i < MAX_CARS && career->raced > 0; i++)
        rules.standings[i] = career_standing(career, i);
    return rules;
}

static bool stands_higher(const Career *career, int a, int b) {
    if (career->points[a] != career->points[b]) return career->points[a] > career->points[b];
    if (career->last_places[a] != career->last_places[b])
        return career->last_places[a] < career->last_places[b];
    return a < b;
}

int career_standing(const Career *career, int racer) {
    int place = 1;
    for (int other = 0; other < MAX_CARS; other++) place += stands_higher(career, other, racer);
    return place;
}

int career_best_player(const Career *career) {
    int best = 0;
    for (int i = 1; i < career->players; i++) {
        if (stands_higher(career, i, best)) best = i;
    }
    return best;
}

void career_score(Career *career, const Heat *heat) {
    for (int i = 0; i < heat->count; i++) {
        career->last_places[i] = heat->racers[i].place;
        career->points[i] += PLACE_POINTS[heat->racers[i].place - 1];
    }
    career->raced = (career->raced + 1) % CUP_RACES;
    if (career->raced > 0) return;

    int *trophy = &career->trophies[career->car_class][career->cup][career->level];
    int place = career_standing(career, career_best_player(career));
    if (*trophy == 0 || place < *trophy) *trophy = place;
}

// Whether a cup has been finished in some place or better, at some level or harder.
static bool has_placed(const Career *career, int car_class, int cup, int place, Level level) {
    for (; level < LEVEL_COUNT; level++) {
        int best = career->trophies[car_class][cup][level];
        if (best > 0 && best <= place) return true;
    }
    return false;
}

static bool has_placed_in_any_class(const Career *career, int cup, int place, Level level) {
    for (int car_class = 0; car_class < CLASS_COUNT; car_class++) {
        if (has_placed(career, car_class, cup, place, level)) return true;
    }
    return false;
}

bool career_has_prize(const Career *career, Prize prize) {
    int trophies = 0, sport_trophies = 0, wins = 0;
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        trophies += has_placed_in_any_class(career, cup, PODIUM_PLACES, EASY);
        sport_trophies += has_placed(career, SPORT, cup, PODIUM_PLACES, EASY);
        wins += has_placed_in_any_class(career, cup, 1, MEDIUM);
    }
    switch (prize) {
    case PRIZE_VIPER: return wins > 0;
    case PRIZE_TURBO: return sport_trophies >= TURBO_CUPS;
    case PRIZE_MIRROR: return trophies == CUP_COUNT;
    default: return has_placed_in_any_class(career, (int)prize, PODIUM_PLACES, EASY);
    }
}

bool career_allows_paint(const Career *career, int paint) {
    for (int cup = 0; cup < CUP_COUNT; cup++) {
        if (career_paint_of(cup) == paint) return career_has_prize(career, (Prize)cup);
    }
    return true;
}

bool career_allows_model(const Career *career, int model) {
    return model != VIPER || career_has_prize(career, PRIZE_VIPER);
}

bool career_allows_class(const Career *career, int car_class) {
    return car_class != TURBO || career_has_prize(career, PRIZE_TURBO);
}

int career_step(const Career *career, bool (*allows)(const Career *career, int choice), int choice,
                int step, int count) {
    if (step == 0) return choice;
    do choice = wrap(choice + step, count);
    while (!allows(career, choice));
    return choice;
}
