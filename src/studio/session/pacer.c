#include "studio/session/pacer.h"

#include "runtime/console/memory.h"

static const double FRAME = 1.0 / FRAMES_PER_SECOND;

// Being further behind than a slow display explains is a stall.
static const double STALL = 4 * FRAME;

// A frame may run this early. A second one in a row has to be well overdue, so that a 60 Hz
// display's jitter does not make frames come in twos and none.
static const double EARLY = 0.001, OVERDUE = FRAME / 4;

int pacer_frames_due(Pacer *pacer, double now) {
    if (pacer->next == 0 || now - pacer->next > STALL) pacer->next = now;
    int due = 0;
    for (; pacer->next <= now + (due ? -OVERDUE : EARLY); due++) pacer->next += FRAME;
    return due;
}

double pacer_wait(const Pacer *pacer, double now) {
    return pacer->next > now ? pacer->next - now : 0;
}
