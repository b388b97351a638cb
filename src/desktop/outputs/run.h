// A session as the command line asks for it: its input file and settings, and the files that it
// writes.
#ifndef OUTPUTS_RUN_H
#define OUTPUTS_RUN_H

#include "desktop/outputs/capture.h"
#include "studio/session/session.h"

// All zeros is a plain run that stores nothing. The texts must outlast the run.
typedef struct {
    const char *input;              // an input file's path
    const char *input_text;         // or its text
    const char *sets[MAX_SETTINGS]; // each NAME=VALUE
    int set_count;
    const char *palette; // one of PALETTE_NAMES
    const char *data_dir;
    const char *outputs[OUTPUTS];
    int scale;            // of pictures
    bool stdout_is_taken; // by something other than an output, so traces avoid it

    // These are passed on to the session.
    bool keeps_history;
    void (*listener)(const char *text);
    CodeLoading loading;
    Devices *devices;
    const Lesson *lesson;
} RunOptions;

typedef struct {
    RunOptions options;
    Session *session;
    Timeline *timeline; // the session's
    Capture capture;    // the outputs that the options name
    Capture gif;        // one that the user has started in the window
} Run;

// A cart that fails as it boots still opens, as a failed timeline.
Run *run_open(const char *cart, const RunOptions *options, LoadError *error);

// Reports settings that the cart never asked for. False if an output or a save was not written.
bool run_close(Run *run);

// Closes it without writing its outputs.
void run_abandon(Run *run);

// ---- Without a window

// Whether it should go on: not once the cart has quit or failed, an output cannot be written, or a
// signal has asked for the end.
bool run_goes_on(Run *run);

// Says why it stopped, if that was not its proper end, and then gives false.
bool run_report_end(Run *run);

// Runs flat out up to a frame for as long as it should go on, and reports the end.
bool run_headless(Run *run, int frames);

// ---- In a window. Pictures go into a folder, under the cart's name and the time.

void run_screenshot(Run *run, const char *folder);
void run_toggle_gif(Run *run, const char *folder);

#endif
