// The scale of a tweak's slider. It has the default value in the middle, and moves by the square of
// the way from there. So a friction of 0.98 in a range of 0 to 1 can be made 0.985 as easily as
// 0.5.
#ifndef PLAYBACK_SLIDER_H
#define PLAYBACK_SLIDER_H

#include "runtime/cart/settings.h"

// Where its present value lies along the slider, from 0 to 1.
float slider_share(const Setting *setting);

// The value at such a place, rounded so that it reads well.
float slider_value(const Setting *setting, double share);

// The value at the next notch down (-1) or up (+1), for the keys.
float slider_value_beside(const Setting *setting, int direction);

#endif
