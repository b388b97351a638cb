// Tracks that nobody drew.
#ifndef RACE_SURPRISE_H
#define RACE_SURPRISE_H

#include "course.h"

// A plain loop on one screen, to start from.
void track_blank(Track *track);

// A track without problems; the same seed gives the same one. Candidates are tried out in
// `workshop`, which is left in any state.
void track_surprise(Track *track, uint32_t seed, Course *workshop);

#endif
