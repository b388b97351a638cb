// Owns a machine and runs it frame by frame. A run is a list of inputs and a few snapshots, and
// that one mechanism gives replay, rewind, live reload and tweaks.
#ifndef TIMELINE_TIMELINE_H
#define TIMELINE_TIMELINE_H

#include "runtime/timeline/history.h"
#include "runtime/timeline/input_file.h"
#include "runtime/timeline/plot.h"

// A function to call, which may be NULL, and its argument.
typedef struct {
    void (*call)(void *context);
    void *context;
} Callback;

typedef struct {
    Machine machine;
    const char *name; // for assets, unless the cart names them
    PaletteName palette;
    InputLog inputs;
    int settings_frame; // up to which the input's changes of settings are in force; else -1
    Buffer start;       // a snapshot that the run starts from; if empty, it starts from its boot
    int start_frame, start_saves;
    Callback after_frame; // before its watches are plotted
    int scripted;         // frames that a script covers; live input is ignored until they have run
    int reached;          // the furthest frame that the host has heard of
    bool failed;          // in the present frame; machine.failure says why
    bool has_hung;        // that frame ran until the watchdog stopped it

    // Counts the times that frames which had run were replaced, by new input, code or settings.
    unsigned revision;
    unsigned followed_revision; // of the timeline that this one follows

    bool keeps_history;
    History history;
    double cost;     // seconds that the run takes up to the present frame
    int dense_until; // a seek's frame, on the way to which snapshots are kept close together
    bool has_told_of_slow_rewind;
    Plot plot;

    Picture picture;
    bool picture_is_current;
} Timeline;

// Boots a cart, taking over the script's inputs and saves. The code and the name must outlast it. A
// cart that fails as it boots still opens, as a failed timeline.
Timeline *timeline_open(const CartCode *code, const char *name, Script *script, HostCallbacks host,
                        bool keeps_history);
void timeline_close(Timeline *timeline);

// The frame that ran last; 0 after the boot.
static inline int timeline_frame(const Timeline *timeline) {
    return timeline->machine.now.frame;
}

// Runs the next frame with new input, which replaces the future. False if the cart failed.
bool timeline_play(Timeline *timeline, const Input *input, DroppedFile file);

// Runs the next frame with the input that it had, or with none past the end.
bool timeline_step(Timeline *timeline);

// The first of those if there is live input and no script covers the frame; else the second.
bool timeline_advance(Timeline *timeline, const Input *live, DroppedFile file);

// Goes to a point from which timeline_step reaches a frame soonest: before it, unless it is 0. A
// long seek can so be spread over time. Going back makes the run practice.
void timeline_approach(Timeline *timeline, int frame);

// Goes all the way there.
bool timeline_seek(Timeline *timeline, int frame);

// Forgets all that was worked out, and boots again with the same inputs: after a tweak, or with new
// code in place of the old.
void timeline_restart(Timeline *timeline, const CartCode *code);

// The same from the run's start, which may be a snapshot.
void timeline_rewind(Timeline *timeline);

// Makes the present moment the run's start, once its code or assets have been changed in place.
void timeline_start_here(Timeline *timeline);

// Records a setting's change, and goes back to before its frame, from where the run must be
// replayed.
void timeline_set_from(Timeline *timeline, int frame, const char *name, const char *value);

// Turns the changes that are in force into settings that were given, and drops them from the input.
void timeline_fold_settings(Timeline *timeline);

// Boots code in a further timeline, which has the first one's settings and starting saves, with
// some more after those, and tells the host nothing.
Timeline *timeline_open_beside(const Timeline *timeline, const CartCode *code,
                               const Journal *saves);

// The same with a script's inputs, which it takes over, and its settings beside those in force.
void timeline_restart_with(Timeline *timeline, Script *script);

// Begins a new run of the same code, as timeline_open does.
void timeline_start_over(Timeline *timeline, Script *script);

// Brings a timeline to a frame on another's inputs and settings, for at most some seconds. Gives
// true once it is there, or has failed.
bool timeline_follow(Timeline *follower, const Timeline *leader, int frame, double seconds);

const Picture *timeline_picture(Timeline *timeline);

// Has the host show the viewer a message.
void timeline_notify(const Timeline *timeline, const char *text);

// The host's clock in seconds; always 0 if it has none.
double timeline_clock(const Timeline *timeline);

// A hash of the console's memory, the watches and, for a C cart, its state.
uint64_t timeline_hash(Timeline *timeline);

// The memory that the budget of history.h covers.
size_t timeline_bytes(const Timeline *timeline);

// Adds the run, as a recording, to a buffer.
void timeline_record(const Timeline *timeline, uint64_t fingerprint, Buffer *out);

#endif
