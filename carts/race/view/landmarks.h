// The landmarks, each drawn from a short list of shapes so that it looks right at any zoom.
#ifndef RACE_LANDMARKS_H
#define RACE_LANDMARKS_H

#include "../track/track.h"

static const float LANDMARK_REACH = 56; // pixels from its place that one may cover, smoke and all

// Draws one at a place on the screen. The frame moves its sails, wheel or smoke.
void landmark_draw(Landmark landmark, Vec2 at, float zoom, int frame);

#endif
