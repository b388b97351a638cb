// Looks inside one frame, by watching each of its draw calls as it runs.
#ifndef PLAYBACK_PROBE_H
#define PLAYBACK_PROBE_H

#include "runtime/timeline/timeline.h"

enum { SITE_SIZE = 1024, MAX_SPOTLIT = 4 };

typedef struct {
    int call;  // the one asked for, from 1; beyond the count it is the last
    int count; // of calls in the frame
    char site[SITE_SIZE];
    Console console;    // just after that call
    GuideShapes shapes; // likewise
} Probe;

// Runs the next frame, and keeps how things stood after probe->call.
void probe_call(Probe *probe, Timeline *timeline);

// Runs the next frame, and gives the last call up to probe->call that drew a pixel, or a shape over
// it; else 0. The probe must hold that frame. The screen is left spoilt, so seek afterwards.
int probe_pixel(const Probe *probe, Timeline *timeline, int x, int y);

// Lines of a source file, counted from 1. The file is known by the last part of its path.
typedef struct {
    char file[64];
    int first, last;
} LineRange;

// Finds the shapes that some lines of the source draw, and their pixels that nothing then covers.
typedef struct {
    LineRange ranges[MAX_SPOTLIT];
    int range_count;
    bool is_lit[SCREEN_HEIGHT][SCREEN_WIDTH];
    int lit_count; // of pixels and shapes

    Machine *machine;
    int shapes_seen;
    bool is_lighting;            // whether the call in progress is on those lines
    uint8_t before[RAM_PALETTE]; // the screen when that last changed
} Spotlight;

// Watches the frames that the machine runs until its observer is cleared. Call it before each.
void spotlight_watch(Spotlight *spotlight, Machine *machine);

static inline bool spotlight_is_on(const Spotlight *spotlight) {
    return spotlight->range_count > 0 && spotlight->lit_count > 0;
}

// Dims all of a picture that is not lit, unless nothing is.
void spotlight_apply(const Spotlight *spotlight, Picture *picture);

#endif
