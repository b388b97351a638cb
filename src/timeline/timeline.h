// Runs a cart frame by frame. A run is a list of inputs and a few snapshots, and that one mechanism
// gives replay, rewind, live reload and tweaks. One timeline is open at a time, in `machine`.
#ifndef TIMELINE_H
#define TIMELINE_H

#include "timeline/history.h"
#include "timeline/input_file.h"
#include "timeline/plot.h"

typedef struct {
    const Cart *cart;
    const char *name; // for assets, unless the cart names them
    PaletteName palette;
    void *start_state;
    InputLog inputs;
    int reached; // the furthest frame that the world has been told of
    bool failed; // in the present frame; machine.failure says why
    bool keeps_history;
    History history;
    Plot plot;
    Picture picture;
    bool picture_is_current;
} Timeline;

// Boots a cart, taking over the script's inputs and saves. The cart's state must be as it began.
Timeline *timeline_open(const Cart *cart, const char *name, Script *script, Outside outside,
                        bool keeps_history);

// Leaves the cart's state as it began.
void timeline_close(Timeline *timeline);

// Runs the next frame with new input, which replaces the future. False if the cart failed.
bool timeline_play(Timeline *timeline, const Input *input, DroppedFile file);

// Runs the next frame with the input that it had, or with none past the end.
bool timeline_step(Timeline *timeline);

// Goes to a point from which timeline_step reaches a frame soonest: before it, unless it is 0.
// A long seek can so be spread over time.
void timeline_approach(Timeline *timeline, int frame);

// Goes all the way there. Going back makes the run practice.
bool timeline_seek(Timeline *timeline, int frame);

// Forgets all that was worked out, and boots again with the same inputs: after a tweak, or with
// new code in place of the old.
void timeline_restart(Timeline *timeline, const Cart *cart);

const Picture *timeline_picture(Timeline *timeline);

// A hash of the cart's state, the console's memory and the watches.
uint64_t timeline_hash(const Timeline *timeline);

// The memory that the budget of history.h covers.
size_t timeline_bytes(const Timeline *timeline);

void timeline_record(const Timeline *timeline, uint64_t fingerprint, FILE *out);

#endif
