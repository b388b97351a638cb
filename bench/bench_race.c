// The race: a frame with four views, loading a track, and dragging in the editor.
#include "bench/bench.h"
#include "tests/harness.h"

#include "carts/race/game.h"
#include "carts/race/track/text_builder.h"

#include <stdlib.h>

enum { RACE_FRAMES = 2400, TRIES = 3, LANES = 16, POINTS_A_LANE = 15, SAVED_TRACKS = 1000 };

static TrackCache cache;
static const char *largest;

// 256 points that wind over the whole map, and as many things as a track may have.
static const char *largest_track(void) {
    const char *text = builder_begin();
    for (int i = 0; i < LANES * POINTS_A_LANE; i++) {
        int lane = i / POINTS_A_LANE, along = i % POINTS_A_LANE;
        int x = 170 + 128 * (lane % 2 ? POINTS_A_LANE - 1 - along : along);
        builder_add("point %d %d\n", x, 60 + 128 * lane + 16 * (along % 2));
    }
    for (int i = LANES - 1; i >= 0; i--) builder_add("point 50 %d\n", 60 + 128 * i);
    for (int i = 0; i < MAX_THINGS; i++) {
        static const char *const KINDS[] = {"zone dirt", "tyre", "scenery tree", "scenery tree"};
        builder_add("%s %d %d %s\n", KINDS[i % 4], 200 + i % 32 * 54, 120 + i / 32 * 128,
                    i % 4 ? "" : "20");
    }
    return text_of(scratch_file("largest.track", text));
}

// From the text to all that a time trial needs.
static void load(void) {
    static Track track;
    LoadError error;
    if (!track_parse(&track, "largest", largest, &error)) fputs(error.message, stderr);
    cache.course.track.point_count = 0; // so that nothing is remembered
    cache_use(&cache, &track);
    cache_medals(&cache, CRUISE);
}

// The players' cars drive themselves, so that all four views scroll over new ground.
// Fills in the time of each frame, unless an earlier try of it was quicker.
static void time_frames(const char *track, const char *car_class, double times[RACE_FRAMES]) {
    RunOptions options = {.sets = {track, car_class, "players=4", "rivals=4"}, .set_count = 4};
    Game *game = cart_open("race", NULL, &options)->session->program->code->cart->state.bytes;
    cart_frames(COUNTDOWN);
    for (int i = 0; i < MAX_PLAYERS; i++) game->heat.racers[i].on_autopilot = true;
    game->heat.rules.laps = MAX_LAPS;
    for (int frame = 0; frame < RACE_FRAMES; frame++) {
        double start = bench_now();
        cart_frames(1);
        times[frame] = fmin(times[frame], bench_now() - start);
    }
}

static void bench_frames(const char *what, const char *track, const char *car_class) {
    static double times[RACE_FRAMES];
    for (int frame = 0; frame < RACE_FRAMES; frame++) times[frame] = INFINITY;
    for (int i = 0; i < TRIES; i++) time_frames(track, car_class, times);
    double sum = 0, slowest = 0;
    for (int frame = 0; frame < RACE_FRAMES; frame++) {
        sum += times[frame];
        slowest = fmax(slowest, times[frame]);
    }
    bench_limit(what, sum / RACE_FRAMES * 1e3, "ms", 1);
    bench_limit("The slowest of those frames", slowest * 1e3, "ms", 1);
}

static Input hand;

static void drag(void) {
    hand.mouse_x ^= 1;
    cart_frame_with(hand);
}

static double drag_frame(void) {
    const char *to_editor =
        "2\n1 key.return\n2\n1 up\n2\n1 a\n2\n1 down\n2\n1 a\n2\n1 up\n2\n1 a\n2\n";
    Run *run = cart_open(scratch_file("largest.track", largest), to_editor, NULL);
    const Editor *editor = &((const Game *)run->session->program->code->cart->state.bytes)->editor;
    cart_frames(run->timeline->scripted);
    Vec2 at = viewport_show(&editor->view, editor->track.points[100].at);
    hand = (Input){.mouse_x = (int16_t)at.x, .mouse_y = (int16_t)at.y, .mouse_buttons = MOUSE_LEFT};
    drag();
    return editor->drag == DRAG_OLD_ITEM ? bench_time(drag) : INFINITY;
}

// Looks for the last of the saved tracks by its title, which is the slowest way to find one.
static void find_last(void) {
    TrackFile file;
    if (!library_find(format("Track %d", SAVED_TRACKS - 1), &file)) abort();
}

static double lookup(void) {
    const char *road = strstr(text_of("assets/race/tracks/glacier.track"), "theme");
    cart_open("race", NULL, NULL);
    for (int i = 0; i < SAVED_TRACKS; i++) {
        const char *text = builder_begin();
        builder_add("name Track %d\n%s", i, road);
        save_write(format("saved-%04d.track", i), text, SAVE_DOCUMENT);
    }
    return bench_time(find_last);
}

int main(void) {
    bench_frames("Race: a frame with 8 cars and four views", "track=glacier", "class=cruise");
    bench_frames("Race: the same in turbo, among walls at night", "track=docks", "class=turbo");
    largest = largest_track();
    bench_limit("Race: loading the largest track, with its medals", bench_time(load) * 1e3, "ms",
                100);
    bench_limit("Editor: a frame of dragging on the largest track", drag_frame() * 1e3, "ms", 16.7);
    bench_limit("Race: finding one of 1,000 saved tracks by its title", lookup() * 1e3, "ms", 20);
    cart_close();
    return 0;
}
