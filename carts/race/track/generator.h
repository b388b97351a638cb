// Makes tracks for the editor to start from: a blank loop, or a random track ("Surprise me").
#ifndef RACE_GENERATOR_H
#define RACE_GENERATOR_H

#include "course.h"

// A small plain loop: in the middle of the land, with room to grow on every side, or in the corner
// where it is raced on a single screen.
void track_blank(Track *track, bool single_screen);

// A track without problems; the same seed gives the same one. Candidates are tried out in
// `scratch`, which is left in any state.
void track_generate(Track *track, uint32_t seed, Course *scratch);

#endif
