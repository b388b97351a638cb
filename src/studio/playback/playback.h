// What a viewer does with a run: pause, slow motion, seeking, tweaks, stepping by draw call and
// swapping in new code. Replays are done a slice at a time, so that the host stays responsive.
#ifndef PLAYBACK_PLAYBACK_H
#define PLAYBACK_PLAYBACK_H

#include "studio/playback/probe.h"

enum { SLOWNESS = 6 };

// What is still to be replayed, in this order. Each is a pass up to the playhead, but the first.
typedef enum {
    PASS_NONE,
    PASS_WHOLE_RUN, // to its end, for the plots after a tweak
    PASS_PLAIN,
    PASS_BEFORE_PIXEL,
    PASS_PIXEL,
    PASS_CALL
} Pass;

typedef struct {
    Timeline *timeline; // someone else's
    bool paused, slow;
    int slow_ticks;

    int playhead; // where the viewer wants to be; a failure can stop the machine short of it
    Pass pass;
    int pass_from;
    Picture picture;   // what to show; it holds still during a replay
    unsigned pictures; // counts the times that it was made

    bool probing; // the picture is of a frame in the making
    Probe probe;
    int pixel_x, pixel_y;
    Spotlight spotlight;

    Plot *old_plot; // from before the latest tweak, or NULL
    const Setting *last_tweak;
    double tweaked_at; // seconds

    // Called after each frame that is played or replayed; may be NULL.
    void (*after_frame)(void *context);
    void *context;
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

// These pause. A step is -1 or 1.
void playback_seek(Playback *playback, int frame);
void playback_step_call(Playback *playback, int step);
void playback_find_pixel(Playback *playback, int x, int y);

// Replays up to the playhead, after the timeline was restarted with new code or assets.
void playback_replay(Playback *playback);

// Runs the present frame again, after a change to how it is shown. That is no rewinding.
void playback_refresh(Playback *playback);

// Lights up what some lines draw; a count of 0 shows the plain picture.
void playback_spotlight(Playback *playback, const LineRange *ranges, int count);

// Replays the run with a new value, and keeps the old plot. Changes of one tweak that follow each
// other closely count as one.
void playback_tweak(Playback *playback, Setting *setting, float value);

// Where the cart's `x` and `y`, or `dot_x` and `dot_y`, are among the watches. False unless there
// is an old run to compare with, and they are places on the screen.
bool playback_path_columns(const Playback *playback, int columns[2]);

// A piece of that path, from one row of a plot to the next. False where it wraps or stands still.
bool plot_path_step(const Plot *plot, const int columns[2], int row, Vec2 *from, Vec2 *to);

#endif
