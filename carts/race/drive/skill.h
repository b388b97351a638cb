// How well a rival drives. All rivals lie on one scale, from a timid learner to the best that the
// game has, and each level is a stretch of that scale which overlaps the next.
#ifndef RACE_SKILL_H
#define RACE_SKILL_H

typedef enum { EASY, MEDIUM, HARD, LEVEL_COUNT } Level;

extern const char *const LEVEL_NAMES[LEVEL_COUNT];

// Skill only holds a rival back: its car is the same as a player's.
typedef struct {
    float line;    // 0 keeps to the middle of the road, 1 to the racing line
    float pace;    // share of Classic's top speed at which it lifts off the throttle
    float wander;  // pixels that it strays each way
    float caution; // share of that pace that it gives up where the road is at its most difficult
    float slides;  // share of the bends in which it slides, if its class can
    float care;    // how far it allows for the corner that aiming ahead cuts: 0 to 1
} Skill;

// form runs from 0, the slowest of the level, to 1, its fastest.
Skill skill_at(Level level, float form);

#endif
