// Draws what moves on a track: cars, loose tyres and ghosts.
#ifndef RACE_CARS_H
#define RACE_CARS_H

#include "../drive/ghost.h"
#include "viewport.h"

// Loose tyres, the cars' shadows, and at night their headlights.
void cars_draw_beneath(const Heat *heat, Theme theme, const Viewport *view);

// `paint` is the first car's. `marked` has a bit for each racer whose car gets a white outline and,
// in company, a pointer.
void cars_draw(const Heat *heat, int paint, unsigned marked, const Viewport *view);

// The ghost as it is on a frame of its lap, in outline, under a name, which may be empty.
void cars_draw_ghost(const Ghost *ghost, int frame, const Viewport *view, int color,
                     const char *name);

#endif
