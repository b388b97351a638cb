// What the tests of the race share.
#ifndef TESTS_RACE_CHECKS_H
#define TESTS_RACE_CHECKS_H

#include "tests/harness.h"
#include "tests/testing.h"

#include "carts/race/game.h"

#define SQUARE "point 40 40\npoint 200 40\npoint 200 100\npoint 40 100\n"

static inline const Track *track_from(const char *text) {
    static Track track;
    LoadError error;
    if (!track_parse(&track, "test.track", text, &error)) FAIL("%s", error.message);
    return &track;
}

#define SETS(...) ((const char *const[MAX_SETS]){__VA_ARGS__})

enum { MAX_SETS = 6 };

// WARMWHEELS_SOAK=1 runs the long checks in full.
static inline int soak(int few, int all) {
    return getenv("WARMWHEELS_SOAK") ? all : few;
}

static inline const char *built_in_text(const char *name) {
    return text_of(format("assets/race/tracks/%s.track", name));
}

static inline TrackCache *cache_from(const Track *track) {
    static TrackCache cache;
    cache_use(&cache, track);
    return &cache;
}

static inline Venue venue_from(const char *text) {
    return cache_venue(cache_from(track_from(text)));
}

// Full throttle, steering by angle_dir toward the centre line about 20 frames ahead.
static inline Pedals chaser(const Racer *racer, const Course *course) {
    Vec2 aim = course_place(
        course, racer->progress.spot.along + 20 * car_class_speed(racer->car.car_class), 0);
    int way = angle_dir(racer->car.angle, angle_to(racer->car.position, aim));
    return (Pedals){.left = way == -1, .right = way == 1, .throttle = true};
}

// Opens the game on a data folder among the scratch files, with some settings.
static inline Game *open_game(const char *folder, const char *const sets[MAX_SETS]) {
    static char path[512];
    cart_close();
    snprintf(path, sizeof path, "%s", scratch(folder));
    RunOptions options = {.data_dir = path, .keeps_history = true};
    while (sets && options.set_count < MAX_SETS && sets[options.set_count]) {
        options.sets[options.set_count] = sets[options.set_count];
        options.set_count++;
    }
    Game *game = cart_open("race", NULL, &options)->session->program->code->cart->state.bytes;
    cart_frames(2);
    return game;
}

// Puts a save into a data folder among the scratch files.
static inline void put_save(const char *folder, const char *name, const char *text) {
    const char *path = scratch(format("%s/saves/race", folder));
    assert_int_equal(run_program((const char *const[]){"/bin/mkdir", "-p", path, NULL}).status, 0);
    scratch_file(format("%s/saves/race/%s", folder, name), text);
}

static inline void tap(int button, int times) {
    for (int i = 0; i < times; i++) {
        cart_frame_with((Input){.buttons = 1U << button});
        cart_frame_with((Input){0});
    }
}

// Chooses the row that far below the present one, or above it.
static inline void choose_row(int rows) {
    tap(rows < 0 ? UP : DOWN, abs(rows));
    tap(BTN_A, 1);
}

static inline void tap_key(int code, bool with_ctrl) {
    Input input = {0};
    input_hold_key(&input, code);
    if (with_ctrl) input_hold_key(&input, KEY_CTRL);
    cart_frame_with(input);
    cart_frame_with((Input){0});
}

// Plays player 1 as the chaser for as long as the race lasts.
static inline void drive_to_the_end(const Game *game) {
    const Course *course = &cache_from(&game->track)->course;
    for (int frame = 0; game->screen == SCREEN_RACE; frame++) {
        Pedals pedals = chaser(&game->heat.racers[0], course);
        unsigned steer = pedals.left > 0 ? 1U << LEFT : pedals.right > 0 ? 1U << RIGHT : 0;
        cart_frame_with((Input){.buttons = 1U << UP | steer});
        if (frame > 20000) FAIL("the race does not end");
    }
    cart_frames(SECOND / 2);
}

#endif
