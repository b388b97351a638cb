// A run as someone steers it: pause, slow motion, seeking, tweaks, draw calls and live reload.
// Replays are done a slice at a time, so that the window stays alive.
#ifndef SHELL_PLAYER_H
#define SHELL_PLAYER_H

#include "desktop/run.h"
#include "shell/lesson.h"
#include "shell/probe.h"

#include <pthread.h>

enum { SLOWNESS = 6 };

// What is still to be replayed, in this order. Each is a pass up to the playhead, but the first.
typedef enum {
    PASS_NONE,
    PASS_WHOLE_RUN,
    PASS_PLAIN,
    PASS_BEFORE_PIXEL,
    PASS_PIXEL,
    PASS_CALL
} Pass;

typedef struct {
    Run *run;
    const Lesson *lesson; // whose challenge counts; may be NULL
    bool goal_met;
    int goal_streak;
    bool paused, slow;
    int slow_ticks;

    int playhead; // where the user wants to be; a failure can stop the machine short of it
    Pass pass;
    int pass_from;
    Picture picture; // what to show; it holds still during a replay

    bool probing; // the picture is of a frame in the making
    Probe probe;
    int pixel_x, pixel_y;

    Plot *old_plot; // from before the latest tweak, or NULL

    bool loading; // new code, on the loader thread
    _Atomic bool loaded;
    pthread_t loader;
    Program *new_program;
    LoadError load_error, problem; // the loader's, and the one on show
    int ticks_to_look;
    unsigned reloads;
} Player;

// Takes over the run. The problem counts only if its program is broken.
Player *player_open(Run *run, const Lesson *lesson, const LoadError *problem);

// False if an output could not be written.
bool player_close(Player *player);

// Whether a frame should be played in this sixtieth of a second.
bool player_is_due(Player *player);
void player_play(Player *player, const Input *input, DroppedFile file);

// Goes on with a replay for at most some seconds, and looks for changed files. True if that changed
// anything.
bool player_work(Player *player, double seconds);

// How far a replay has come, from 0 to 1.
float player_progress(const Player *player);

int player_length(const Player *player);
void player_restart(Player *player);

// These pause.
void player_seek(Player *player, int frame);
void player_show_call(Player *player, int call);
void player_find_pixel(Player *player, int x, int y);

// Replays the run with a new value. With keep_old, the run as it stands becomes the old one.
void player_tweak(Player *player, Setting *setting, float value, bool keep_old);

#endif
