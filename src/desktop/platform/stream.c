#include "desktop/platform/stream.h"

#include "runtime/console/memory.h"
#include "toolbox/ease.h"

// In samples. AIM is what should be left when a frame comes, beyond half of what the device takes
// at once: 27 ms with the buffer that we ask for. A stream this far above its aim drops frames.
enum { AIM = 944, TOO_FULL = 1800, MAX_CHANGE = 15, DEFAULT_BLOCK = 512 };

static const float GLIDE = 1 / 256.0f; // of full volume, a sample

int stream_fill(const Stream *stream) {
    return (int)(stream->pushed - stream->pulled);
}

// The fill swings by a whole block around this, since the device takes its samples all at once.
static int aim_of(const Stream *stream) {
    return AIM + max_int(stream->block, DEFAULT_BLOCK) / 2;
}

void stream_push(Stream *stream, const uint8_t *ram) {
    int fill = stream_fill(stream);
    // The wave goes on from where it was, so dropping a frame does not click.
    int limit =
        min_int(aim_of(stream) + stream->block / 2 + TOO_FULL, STREAM_SIZE - 2 * SAMPLES_A_FRAME);
    if (fill > limit) return;
    stream->average_fill += ((float)(fill - aim_of(stream)) - stream->average_fill) / 16;
    int count =
        SAMPLES_A_FRAME - clamp_int((int)(stream->average_fill / 48), -MAX_CHANGE, MAX_CHANGE);

    Sample samples[SAMPLES_A_FRAME + MAX_CHANGE];
    synth_render(&stream->synth, ram, samples, count);
    unsigned at = stream->pushed;
    for (int i = 0; i < count; i++) stream->ring[at++ % STREAM_SIZE] = samples[i];
    stream->pushed = at;
}

void stream_pull(Stream *stream, Sample *out, int count, float volume) {
    unsigned at = stream->pulled;
    unsigned end = stream->pushed;
    stream->block = count;
    int start = aim_of(stream) + max_int(count, SAMPLES_A_FRAME) / 2;
    if ((int)(end - at) >= start && stream->gain == 0) stream->flowing = true;
    for (int i = 0; i < count; i++) {
        if (at == end) stream->flowing = false;
        if (stream->flowing) stream->last = stream->ring[at++ % STREAM_SIZE];
        float gap = (stream->flowing ? volume : 0) - stream->gain;
        stream->gain += clamp(gap, -GLIDE, GLIDE);
        out[i] = (Sample){(int16_t)(stream->last.left * stream->gain),
                          (int16_t)(stream->last.right * stream->gain)};
    }
    stream->pulled = at;
}
