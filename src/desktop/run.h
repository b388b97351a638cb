// A cart at work in the world: its timeline, its saves on disk, and the files that it writes.
#ifndef DESKTOP_RUN_H
#define DESKTOP_RUN_H

#include "desktop/capture.h"
#include "desktop/program.h"
#include "desktop/store.h"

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
    void (*listener)(const char *text); // takes traces and notices, in place of the terminal
    void (*play_sample)(const char *name, Bytes file);
} RunOptions;

typedef struct {
    RunOptions options;
    Program *program;
    Timeline *timeline;
    Store *store; // NULL if nothing is stored
    Capture capture;
    int scripted; // frames that the input file covers
} Run;

// A cart that fails as it boots still opens, as a failed timeline.
Run *run_open(const char *cart, const RunOptions *options, LoadError *error);

// The same for a program that is loaded already, which it takes over.
Run *run_start(Program *program, const RunOptions *options, LoadError *error);

// Reports settings that the cart never asked for. False if an output could not be written.
bool run_close(Run *run);

// Runs a frame, on the input file while that lasts, and else on live input, which may be NULL.
// False if the cart failed.
bool run_frame(Run *run, const Input *live, DroppedFile file);

// Starts afresh, with the saves as they are now and the tweaks as they were set.
void run_restart(Run *run);

// Boots new code, which it takes over, in place of the old. The inputs stay, to be replayed.
void run_replace(Run *run, Program *program);

// Runs flat out up to a frame, or until the cart quits, fails or is interrupted by a signal.
bool run_headless(Run *run, int frames);

#endif
