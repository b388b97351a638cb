// Looks inside one frame, by running it again and watching each draw call.
#ifndef SHELL_PROBE_H
#define SHELL_PROBE_H

#include "timeline/timeline.h"

enum { SITE_SIZE = 1024 };

typedef struct {
    int call;  // the one asked for, from 1; beyond the count it is the last
    int count; // of calls in the frame
    char site[SITE_SIZE];
    Console console; // just after that call
} Probe;

// Runs the next frame, and keeps how things stood after probe->call.
void probe_call(Probe *probe, Timeline *timeline);

// Runs the next frame, and gives the last call up to probe->call that drew a pixel, or 0. The probe
// must hold that frame. The screen is left spoilt, so seek afterwards.
int probe_pixel(const Probe *probe, Timeline *timeline, int x, int y);

#endif
