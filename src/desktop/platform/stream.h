// Carries sound from the frames to the sound device, whose clock is never quite ours. Each frame
// makes a few samples more or fewer, which keeps the delay steady and the pitch true.
#ifndef PLATFORM_STREAM_H
#define PLATFORM_STREAM_H

#include "runtime/console/synth.h"

enum { STREAM_SIZE = 16384 }; // samples; a power of two

// All zeros is empty. One thread pushes and one pulls.
typedef struct {
    Synth synth;
    Sample ring[STREAM_SIZE];
    _Atomic unsigned pushed, pulled;
    _Atomic int block;  // how many samples the device last took at once
    float average_fill; // the pusher's, smoothed
    bool flowing;       // the rest are the puller's
    float gain;         // glides to the volume
    Sample last;
} Stream;

// Adds one frame of the registers in memory.
void stream_push(Stream *stream, const uint8_t *ram);

// Fills out at a volume of 0 to 1. When it runs dry it fades away instead of clicking.
void stream_pull(Stream *stream, Sample *out, int count, float volume);

int stream_fill(const Stream *stream);

#endif
