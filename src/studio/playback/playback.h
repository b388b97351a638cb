// What a viewer does with a run: pause, slow motion, seeking, tweaks, stepping by draw call and
// swapping in new code. Replays are done a slice at a time, so that the host stays responsive.
#ifndef PLAYBACK_PLAYBACK_H
#define PLAYBACK_PLAYBACK_H

#include "studio/playback/probe.h"

enum { SLOWNESS = 6 };

// What is still to be replayed, in this order. Each is a pass up to the playhead, but the first.
typedef enum {
    PASS_NONE,
    PASS_WHOLE_RUN, // to its end or the loop's, for the plots after a tweak
    PASS_PLAIN,
    PASS_BEFORE_PIXEL,
    PASS_PIXEL,
    PASS_CALL
} Pass;

typedef struct {
    Timeline *timeline; // someone else's
    bool paused, slow;
    int slow_ticks;

    // A change of code, art or a slider either replays the whole run, or applies from where the run
    // stands: from the playhead, or from the loop's first frame.
    bool changes_from_here;

    // These frames play round with the input that they had. A loop that has only a first frame is
    // still being marked; 0 is none.
    int loop_first, loop_last;

    int playhead; // where the viewer wants to be; a failure can stop the machine short of it
    Pass pass;
    int pass_from;
    Picture picture;    // what to show; it holds still during a replay
    GuideShapes shapes; // that lie over it
    unsigned pictures;  // counts the times that it was made

    bool probing; // the picture is of a frame in the making
    Probe probe;
    int pixel_x, pixel_y;
    Spotlight spotlight;

    Plot *old_plot; // from before the latest tweak, or NULL
    const Setting *last_tweak;
    double tweaked_at; // seconds

    Callback after_frame; // of each that is played or replayed
    Callback before_shown_frame;
} Playback;

Playback *playback_open(Timeline *timeline);

// Ends any replay first, so that the timeline stands at the playhead.
void playback_close(Playback *playback);

// Begins again, once the timeline has booted anew.
void playback_start_over(Playback *playback);

// Whether a frame should be played in this sixtieth of a second.
bool playback_is_due(Playback *playback);

// False if the cart failed.
bool playback_play(Playback *playback, const Input *input, DroppedFile file);

// Goes on with a replay for at most some seconds.
void playback_work(Playback *playback, double seconds);

static inline bool playback_is_replaying(const Playback *playback) {
    return playback->pass != PASS_NONE;
}

// How far a replay has come, from 0 to 1.
float playback_progress(const Playback *playback);

// The frame that is shown or on its way, and the last one of the run.
int playback_frame(const Playback *playback);
int playback_length(const Playback *playback);

// The first frame that can be gone back to.
int playback_first_frame(const Playback *playback);

static inline bool playback_is_looping(const Playback *playback) {
    return playback->loop_last > 0;
}

// Marks the present frame as one end of a loop, then as the other, which starts the loop; and then
// ends the loop.
void playback_mark_loop(Playback *playback);

// These pause. A step is -1 or 1.
void playback_seek(Playback *playback, int frame);
void playback_step_call(Playback *playback, int step);
void playback_find_pixel(Playback *playback, int x, int y);

// Call this before new code or assets go in, and the next once they have. The first gives the frame
// after which a change applies, if it is to apply from here.
int playback_begin_change(Playback *playback);
void playback_replay(Playback *playback);

// Works out the whole run again from its start, and ends where it stands now.
void playback_run_again(Playback *playback);

// Runs the present frame again, after a change to how it is shown. That is no rewinding.
void playback_refresh(Playback *playback);

// Lights up what some lines draw; a count of 0 shows the plain picture.
void playback_spotlight(Playback *playback, const LineRange *ranges, int count);

// Gives a tweak a new value. If that changes frames that have run, the old plot is kept; changes of
// one tweak that follow each other closely count as one.
void playback_tweak(Playback *playback, Setting *setting, float value);

// Where the cart's place is among the watches: `x` and `y`, or two names that end so after a dot or
// an underscore. False unless there is an old run to compare with, and the place is on the screen.
bool playback_path_columns(const Playback *playback, int columns[2]);

// A piece of that path on the screen, from one row of a plot to the next. False where it wraps,
// stands still or lies outside the loop.
bool playback_path_step(const Playback *playback, const Plot *plot, const int columns[2], int row,
                        Vec2 *from, Vec2 *to);

#endif
