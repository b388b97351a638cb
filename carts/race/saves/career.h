// The cups: how the one under way stands, the trophies won, and the prizes that those have earned.
#ifndef RACE_CAREER_H
#define RACE_CAREER_H

#include "library.h"

enum { PODIUM_PLACES = 3 };

// Flags are ints, as all that is saved is.
typedef struct {
    int raced; // races run of the cup under way; 0 if there is none
    int cup, level, car_class, players;
    int mirrored;
    int old_order; // it was begun with a save of version 1, whose cups ran in another order
    int models[MAX_PLAYERS];
    int points[MAX_CARS];
    int last_places[MAX_CARS]; // in the latest race

    int trophies[CLASS_COUNT][CUP_COUNT][LEVEL_COUNT]; // a player's best place; 0 if none
} Career;

// The first CUP_COUNT prizes are the cups' paints.
typedef enum { PRIZE_VIPER = CUP_COUNT, PRIZE_TURBO, PRIZE_MIRROR, PRIZE_COUNT } Prize;

typedef struct {
    const char *name, *how;
} PrizeSpec;

extern const PrizeSpec PRIZES[PRIZE_COUNT];
extern const char *const CUP_NAMES[CUP_COUNT];
extern const int PLACE_POINTS[MAX_CARS];

// Clears the points, so that the cup begins again.
void career_restart(Career *career);

// The track of the next race.
TrackFile career_next_track(const Career *career);

// The rules of the next race, but for its laps.
HeatRules career_rules(const Career *career);

// A racer's place in the cup, from 1: by points, and then by the latest race.
int career_standing(const Career *career, int racer);

// The racer who stands highest among the players.
int career_best_player(const Career *career);

// Adds a race's points. After the cup's last race, it notes the trophy and `raced` is 0 again.
void career_score(Career *career, const Heat *heat);

bool career_has_prize(const Career *career, Prize prize);

// Whether the player may choose each.
bool career_allows_paint(const Career *career, int paint);
bool career_allows_model(const Career *career, int model);
bool career_allows_class(const Career *career, int car_class);

// Steps a choice among `count` by -1, 0 or 1, round and round, past those that are not allowed.
int career_step(const Career *career, bool (*allows)(const Career *career, int choice), int choice,
                int step, int count);

// The paint that a cup's trophy earns.
int career_paint_of(int cup);

#endif
