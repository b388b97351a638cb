// Lets a run go on from where it stands, under new code or with new art and sound.
//
// In C each field of `state` is carried across by its name, and a new field starts as the new
// code's boot leaves it. In Lua functions are replaced and data stays. Of the console's memory only
// what differs between the old assets and the new is replaced, so a map keeps the cart's own
// changes.
#ifndef STATE_CARRY_H
#define STATE_CARRY_H

#include "runtime/timeline/timeline.h"
#include "studio/state/layout.h"

typedef struct {
    const CartCode *code; // may be the running code, if only its assets are new
    const StateLayout *old_layout, *new_layout;
    bool has_new_modules; // a Lua cart's
    Buffer losses;        // gets a line for each thing that could not be carried
    LoadError error;
} Carry;

// Whether the run's data can be carried at all.
bool carry_is_possible(const Timeline *timeline, const Carry *carry);

// Makes the present frame the run's start, under the new code. If that code fails as it starts,
// this gives false with an error, and the run is as it was.
bool carry_run(Timeline *timeline, Carry *carry);

#endif
