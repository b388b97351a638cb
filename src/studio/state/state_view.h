// What the inspector shows of a cart's state: the tree with its open branches and what has changed,
// the numbers that are plotted, and the search for a value's last change.
#ifndef STATE_STATE_VIEW_H
#define STATE_STATE_VIEW_H

#include "studio/playback/playback.h"
#include "studio/state/state_rows.h"

enum { MAX_TREE_ROWS = 4000, MAX_PLOTTED = 8 };

typedef struct {
    Playback *playback;        // someone else's
    const StateLayout *layout; // of the running code
    bool is_shown;             // the rows are kept up to date only while it is

    Buffer open_paths; // each between two newlines
    StateRows rows;
    unsigned pictures_seen;
    StateRows before; // as they were just before the frame that is shown
    int before_frame;

    // Each of these is made a watch after every frame, and so has a plot like any other.
    char *plotted[MAX_PLOTTED];

    char *searched; // the path whose last change is being looked for, or NULL
    uint64_t searched_hash;
    int last_change; // the frame; 0 if there has been none
} StateView;

// The view takes the playback's before_shown_frame.
void state_view_open(StateView *view, Playback *playback, const StateLayout *layout);
void state_view_close(StateView *view);

// Call it from the timeline's after_frame.
void state_view_end_frame(StateView *view);

// Call it after the playback has done its work. Gives true if the rows are new.
bool state_view_update(StateView *view);

void state_view_show(StateView *view, bool is_shown);

// Opens or closes a struct or an array.
void state_view_toggle_branch(StateView *view, const char *path);

// Starts or stops plotting a number over the whole run, as a watch.
void state_view_toggle_plot(StateView *view, const char *path);

// The watch that a number is plotted as, or NULL.
const Watch *state_view_plot(const StateView *view, const char *path);

// Goes back to the frame in which a value last changed. Asking again goes to the change before.
void state_view_find_change(StateView *view, const char *path);

#endif
