#include "desktop/stream.h"

#include "console/memory.h"

// In samples. The aim is for what is left when a frame comes: 27 ms.
enum { AIM = 1200, START = AIM + SAMPLES_A_FRAME / 2, TOO_FULL = 3000, MOST_CHANGE = 15 };

static const float GLIDE = 1 / 256.0f; // of full volume, a sample

int stream_fill(const Stream *stream) {
    return (int)(stream->pushed - stream->pulled);
}

void stream_push(Stream *stream, const uint8_t *ram) {
    int fill = stream_fill(stream);
    if (fill > TOO_FULL) return; // the wave goes on from where it was, so this does not click
    stream->usual_fill += ((float)(fill - AIM) - stream->usual_fill) / 16;
    int count =
        SAMPLES_A_FRAME - clamp_int((int)(stream->usual_fill / 48), -MOST_CHANGE, MOST_CHANGE);

    Sample samples[SAMPLES_A_FRAME + MOST_CHANGE];
    synth_render(&stream->synth, ram, samples, count);
    unsigned at = stream->pushed;
    for (int i = 0; i < count; i++) stream->ring[at++ % STREAM_SIZE] = samples[i];
    stream->pushed = at;
}

void stream_pull(Stream *stream, Sample *out, int count, float volume) {
    unsigned at = stream->pulled, end = stream->pushed;
    if (end - at >= START && stream->gain == 0) stream->flowing = true;
    for (int i = 0; i < count; i++) {
        if (at == end) stream->flowing = false;
        if (stream->flowing) stream->last = stream->ring[at++ % STREAM_SIZE];
        float gap = (stream->flowing ? volume : 0) - stream->gain;
        stream->gain += gap > GLIDE ? GLIDE : gap < -GLIDE ? -GLIDE : gap;
        out[i] = (Sample){(int16_t)(stream->last.left * stream->gain),
                          (int16_t)(stream->last.right * stream->gain)};
    }
    stream->pulled = at;
}
