// Going back in ten minutes of a busy Lua cart. Playing them takes six minutes.
#include "bench/bench.h"
#include "desktop/lua_support.h"
#include "tests/harness.h"

#include <time.h>

enum { LENGTH = 10 * 60 * FRAMES_PER_SECOND, PLACES = 20, STEPS = 40, TRIAL_FRAMES = 60 };
static const double FRAME_COST = 0.010; // seconds

// Sparks that are born and die, vectors and texts that are garbage at once, and a plasma of as many
// pixels as make a frame take the time that is wanted.
static const char CART_TEXT[] =
    "local sparks, t = {}, 0\n"
    "local function add(a, b) return {x = a.x + b.x, y = a.y + b.y} end\n"
    "function TIC()\n"
    "  t = t + 1\n"
    "  for i = 0, tweak('pixels', 20000, 1, 1000000) // 1 do\n"
    "    local x, y = i % 240, i // 240 % 136\n"
    "    pix(x, y, (math.sin(x / 16 + t / 50) + math.sin(y / 9)) * 2 // 1)\n"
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

static Timeline *play(int pixels, int frames) {
    RunOptions options = {.sets = {format("pixels=%d", pixels)}, .set_count = 1};
    options.keeps_history = true;
    Timeline *timeline = cart_open(scratch_file("busy.lua", CART_TEXT), NULL, &options)->timeline;
    timeline->machine.host.seconds = processor_seconds;
    cart_frames(frames);
    return timeline;
}

static int pixels_for_wanted_cost(void) {
    int pixels = 20000;
    for (int round = 0; round < 3; round++)
        pixels = (int)(pixels * FRAME_COST * TRIAL_FRAMES / play(pixels, TRIAL_FRAMES)->cost);
    return pixels;
}

static double time_seek(Timeline *timeline, int frame) {
    double start = processor_seconds();
    timeline_seek(timeline, frame);
    timeline_picture(timeline);
    return processor_seconds() - start;
}

int main(void) {
    lua_support_add();
    Timeline *timeline = play(pixels_for_wanted_cost(), LENGTH);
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
