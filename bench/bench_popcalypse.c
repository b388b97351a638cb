// Whole frames of the horde game, with snapshots kept, once the horde has crowded in.
#include "bench/bench.h"
#include "carts/popcalypse/game.h"
#include "tests/harness.h"

#include <math.h>

enum { CROWDING_FRAMES = 1500, BATCH_FRAMES = 96, BATCHES = 8 };
static const double MILLISECONDS = 1e3, MEGABYTES = 1e-6;

// The quickest batch's mean. A batch holds six snapshots. Frames of hit pause cost almost nothing,
// so they add to the time but not to the count.
static double frame_ms(const Timeline *timeline) {
    const Game *game = timeline->machine.code->cart->state.bytes;
    double best = INFINITY;
    for (int batch = 0; batch < BATCHES; batch++) {
        int first = game->world.frame;
        double start = bench_now();
        cart_frames(BATCH_FRAMES);
        best = fmin(best, (bench_now() - start) / (game->world.frame - first));
    }
    return best * MILLISECONDS;
}

static Timeline *crowd_in(const char *setting) {
    RunOptions options = {.sets = {setting}, .set_count = 1, .keeps_history = true};
    Timeline *timeline = cart_open("popcalypse", NULL, &options)->timeline;
    cart_frames(CROWDING_FRAMES);
    return timeline;
}

int main(void) {
    const Timeline *timeline = crowd_in("enemies=10000");
    bench_limit("Ball-popcalypse, a frame with 10,000 enemies crowded in", frame_ms(timeline), "ms",
                4);

    timeline = crowd_in("enemies=20000");
    bench_limit("Ball-popcalypse, a frame with 20,000", frame_ms(timeline), "ms", 16.7);
    bench_limit("Ball-popcalypse, memory for rewinding 20,000",
                (double)timeline_bytes(timeline) * MEGABYTES, "MB", 128);
    cart_close();
    return 0;
}
