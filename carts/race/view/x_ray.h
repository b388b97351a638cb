// The X-ray view: the vectors behind the picture, and the lesson that teaches each.
#ifndef RACE_X_RAY_H
#define RACE_X_RAY_H

#include "../drive/heat.h"
#include "viewport.h"

// The racing line alone.
void x_ray_draw_line(Venue venue, const Viewport *view, int color);

// The line, and each car's heading, velocity and aim.
void x_ray_draw(const Heat *heat, Venue venue, const Viewport *view);

void x_ray_draw_legend(void);

#endif
