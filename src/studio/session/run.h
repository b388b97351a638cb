// A cart at work on the desktop: its timeline, its saves on disk, and the files that it writes.
#ifndef SESSION_RUN_H
#define SESSION_RUN_H

#include "desktop/outputs/capture.h"
#include "studio/session/program.h"
#include "studio/session/store.h"

// All zeros is a plain run that stores nothing. The texts must outlast the run.
typedef struct {
    const char *input;              // an input file's path
    const char *input_text;         // or its text
    const char *sets[MAX_SETTINGS]; // each NAME=VALUE
    int set_count;
    const char *palette; // one of PALETTE_NAMES
    const char *data_dir;
    const char *outputs[OUTPUTS];
    int scale; // of pictures
    bool keeps_history;
    bool stdout_is_taken;               // by something other than an output, so traces avoid it
    void (*listener)(const char *text); // takes traces and notices, in place of the terminal
    void (*play_sample)(const char *name, Bytes file);
} RunOptions;

typedef struct {
    RunOptions options;
    Program *program;
    Timeline *timeline;
    Store *store; // NULL if nothing is stored
    bool stores;  // a replayed recording brings its own saves, and stores none
    Capture capture;
} Run;

// A cart that fails as it boots still opens, as a failed timeline.
Run *run_open(const char *cart, const RunOptions *options, LoadError *error);

// The same for a program that was found already, which it takes over, also if it fails.
Run *run_start(Program *program, const RunOptions *options, LoadError *error);

// Reports settings that the cart never asked for. False if an output or a save was not written.
bool run_close(Run *run);

// Closes it without writing its outputs.
void run_abandon(Run *run);

// Runs a frame on live input, or on the input that it has if that is NULL, and captures it. False
// if the cart failed.
bool run_frame(Run *run, const Input *live, DroppedFile file);

// Starts afresh, in a new timeline, with the saves as they are now and the tweaks as they were set.
void run_restart(Run *run);

// Boots new code, which it takes over, in place of the old. The inputs stay, to be replayed.
void run_replace(Run *run, Program *program);

// Whether a run without a window should go on: not once the cart has quit or failed, an output
// cannot be written, or a signal has asked for the end.
bool run_goes_on(Run *run);

// Says why it stopped, if that was not its proper end, and then gives false.
bool run_report_end(Run *run);

// Runs flat out up to a frame for as long as that holds, and reports the end.
bool run_headless(Run *run, int frames);

// Callbacks for a further timeline of the same cart, which has its assets but tells nobody
// anything.
HostCallbacks run_silent_host(Run *run);

#endif
