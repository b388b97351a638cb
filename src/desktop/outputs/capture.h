// The files that a run writes as it goes, each in constant memory.
#ifndef OUTPUTS_CAPTURE_H
#define OUTPUTS_CAPTURE_H

#include "desktop/files/files.h"
#include "desktop/outputs/gif.h"
#include "runtime/console/synth.h"
#include "runtime/timeline/timeline.h"

typedef enum {
    OUT_SCREENSHOT,
    OUT_GIF,
    OUT_WAV,
    OUT_WATCHES,
    OUT_RECORDING,
    OUT_STATE,
    OUTPUTS
} Output;

// A WAV file's header cannot count further.
enum { WAV_FRAME_LIMIT = 6 * 60 * 60 * FRAMES_PER_SECOND };

// All zeros captures nothing.
typedef struct {
    NewFile files[OUTPUTS];
    int scale;
    Gif *gif;
    Synth synth;
    int wav_frames;
    FILE *rows; // of watches; they wait here, since the header needs every name of the run
    int row_count;
    unsigned revision; // of the timeline, when the rows began
} Capture;

// Opens each path that is not NULL: all of them, or none.
bool capture_open(Capture *capture, const char *const paths[OUTPUTS], int scale, LoadError *error);

// Takes the frame that has just run.
void capture_frame(Capture *capture, Timeline *timeline);

// Whether a write to any of its files has failed.
bool capture_has_failed(Capture *capture);

// Leaves whatever was at the paths as it was.
void capture_abandon(Capture *capture);

// Finishes the files, and reports those that could not be written.
bool capture_close(Capture *capture, Timeline *timeline, uint64_t fingerprint);

#endif
