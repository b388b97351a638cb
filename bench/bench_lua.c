// Going back in ten minutes of a busy Lua cart. Playing them takes six minutes.
#include "bench/bench.h"
#include "tests/harness.h"

#include <time.h>

enum { LENGTH = 10 * 60 * FRAMES_PER_SECOND, PLACES = 20, STEPS = 40 };
static const double FRAME_COST = 0.010; // seconds

// A plasma over the whole screen, 200 sparks that are born and die, and 30 KB of garbage a frame.
static const char CART_TEXT[] =
    "local sparks, t = {}, 0\n"
    "local function add(a, b) return {x = a.x + b.x, y = a.y + b.y} end\n"
    "function TIC()\n"
    "  t = t + 1\n"
    "  for y = 0, 135 do\n"
    "    local wave = math.sin(y / 9 + t / 70)\n"
    "    for x = 0, 119 do\n"
    "      poke(120 * y + x, (math.sin(x / 8 + t / 50) + wave + 2) * 2 // 1 * 17)\n"
    "    end\n"
    "  end\n"
    "  for i = 1, 2 do\n"
    "    sparks[(2 * t + i) % 200 + 1] = {at = {x = 120, y = 68},\n"
    "      speed = {x = math.random() * 2 - 1, y = math.random() * 2 - 1}}\n"
    "  end\n"
    "  for _, spark in pairs(sparks) do\n"
    "    spark.at = add(spark.at, spark.speed)\n"
    "    circ(spark.at.x, spark.at.y, 1, 14)\n"
    "  end\n"
    "  print('frame ' .. t, 2, 2)\n"
    "end\n";

// A run this long has no best of several, so other programs are left out by the clock.
static double processor_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double frame_start;

// The timeline reads its clock just before a frame.
static double timeline_seconds(void) {
    frame_start = processor_seconds();
    return frame_start;
}

// The cart's own work takes about half of the time, and the rest is spent here, so that a frame
// costs the same on every machine. `site` is NULL at the frame's end.
static void fill_up_frame(void *context, const char *site) {
    (void)context;
    while (!site && processor_seconds() < frame_start + FRAME_COST) continue;
}

static Timeline *play(int frames) {
    const char *cart = scratch_file("busy.lua", CART_TEXT);
    Timeline *timeline = cart_open(cart, NULL, &(RunOptions){.keeps_history = true})->timeline;
    timeline->machine.host.seconds = timeline_seconds;
    timeline->machine.observer.notify = fill_up_frame;
    cart_frames(frames);
    return timeline;
}

static double time_seek(Timeline *timeline, int frame) {
    double start = processor_seconds();
    timeline_seek(timeline, frame);
    timeline_picture(timeline);
    return processor_seconds() - start;
}

int main(void) {
    Timeline *timeline = play(LENGTH);
    double frame_cost = timeline->cost / LENGTH;
    double bytes = (double)timeline_bytes(timeline);
    double first = 0;
    double further = 0;
    for (int place = 0; place < PLACES; place++) {
        int frame = (place * 7 % PLACES + 1) * (LENGTH / PLACES) - place;
        first = fmax(first, time_seek(timeline, frame));
        first = fmax(first, time_seek(timeline, frame - 1));
        for (int step = 2; step < STEPS; step++)
            further = fmax(further, time_seek(timeline, frame - step));
        bytes = fmax(bytes, (double)timeline_bytes(timeline));
    }
    bench_limit(format("Slowest jump or first step back, ten minutes of a Lua cart at %.1f ms a "
                       "frame",
                       frame_cost * 1e3),
                first, "s", 0.25);
    bench_limit("Its slowest further step back", further * 1e3, "ms",
                fmax(16, round(3 * frame_cost * 1e3)));
    bench_limit("Its history", bytes / 1e6, "MB", 128);
    cart_close();
    return 0;
}
