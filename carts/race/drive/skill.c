#include "skill.h"

#include "../basics.h"

const char *const LEVEL_NAMES[LEVEL_COUNT] = {"easy", "medium", "hard"};

// The scale, slowest first. Between two rows, a skill is a blend of them.
static const Skill SCALE[] = {
    {0.1f, 0.72f, 4, 0.32f, 0},  {0.1f, 0.8f, 4, 0.32f, 0},
    {0.3f, 0.86f, 3, 0.3f, 0},   {0.6f, 0.92f, 2.5f, 0.2f, 0.25f, 0.4f},
    {0.9f, 1, 1, 0.1f, 0.8f, 1}, {1, 1.3f, 0.4f, 0, 1, 1},
};

// The rows of the scale that each level runs between.
static const struct {
    float slowest, fastest;
} RANGES[LEVEL_COUNT] = {[EASY] = {0, 2.6f}, [MEDIUM] = {1.3f, 3.8f}, [HARD] = {2.5f, 5}};

Skill skill_at(Level level, float form) {
    float position = lerp(RANGES[level].slowest, RANGES[level].fastest, form);
    int row = clampi((int)position, 0, LENGTH_OF(SCALE) - 2);
    const Skill *below = &SCALE[row], *above = &SCALE[row + 1];
    float share = position - row;
    return (Skill){
        .line = lerp(below->line, above->line, share),
        .pace = lerp(below->pace, above->pace, share),
        .wander = lerp(below->wander, above->wander, share),
        .caution = lerp(below->caution, above->caution, share),
        .slides = lerp(below->slides, above->slides, share),
        .care = lerp(below->care, above->care, share),
    };
}
