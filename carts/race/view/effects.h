// What cars leave behind: skid marks, dust, smoke and sparks. None of it changes the race.
#ifndef RACE_EFFECTS_H
#define RACE_EFFECTS_H

#include "../drive/heat.h"
#include "viewport.h"

enum { MAX_MARKS = 8192, MAX_PUFFS = 384 };

typedef struct {
    int16_t x, y, color;
} SkidMark;

typedef struct {
    Vec2 at, velocity;
    int frames_left, color;
    float size; // pixels of radius at its largest
} Puff;

// Two rings: the newest takes the place of the oldest.
typedef struct {
    SkidMark marks[MAX_MARKS];
    Puff puffs[MAX_PUFFS];
    int mark_count, next_mark, next_puff;
    uint32_t padding;
    uint64_t rng;
} Effects;

// Whether its tyres scream.
bool effects_is_skidding(const Racer *racer);

void effects_step(Effects *effects, const Heat *heat);
void effects_draw_marks(const Effects *effects, const Viewport *view);
void effects_draw_puffs(const Effects *effects, const Viewport *view);

// What shows only while it lasts: the flame of a boost, and the streaks of a slipstream.
void effects_draw_speed(const Heat *heat, const Viewport *view);

#endif
