// Stores bytes as their differences from similar bytes, so that a snapshot costs only what changed.
#ifndef TIMELINE_DELTA_H
#define TIMELINE_DELTA_H

#include "runtime/base/bytes.h"

// Replaces the buffer's contents with the delta that turns `base` into `bytes`. It gives up, with
// false, as soon as that is longer than the limit. The two may differ in size.
bool delta_encode(Buffer *delta, Bytes base, Bytes bytes, size_t limit);

// Replaces the buffer's contents with the bytes, which were `size` long.
void delta_decode(Buffer *bytes, Bytes base, Bytes delta, size_t size);

#endif
