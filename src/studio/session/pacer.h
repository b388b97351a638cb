// Keeps 60 frames a second on any display. The clock is passed in, as seconds.
#ifndef SESSION_PACER_H
#define SESSION_PACER_H

// All zeros starts at the first call.
typedef struct {
    double next; // when the next frame is due
} Pacer;

// How many frames to run now. Time lost in a stall is not made up.
int pacer_frames_due(Pacer *pacer, double now);

// How long to sleep before there will be one.
double pacer_wait(const Pacer *pacer, double now);

#endif
