// The polygons cart, played through its keys, buttons and pad.
#include "harness.h"
#include "testing.h"
#include "toolbox/toolbox.h"

#include <stdio.h>

static const double MARGIN = 0.15; // pixels left by a push
static const double RADIUS = 15;

#define CLEAR "1 key.c\n"
#define CLICK(x, y) "1 mouse=" #x "," #y " mouse.left\n1\n"
#define TAP(what) "1 " what "\n1\n"
#define FOUR_SIDES TAP("key.q") TAP("key.q")

// Plays an input file, whose lines each begin with their number of frames.
static void play(const char *input) {
    int frames = 0;
    for (const char *at = input; *at; at = strchr(at, '\n') + 1)
        frames += (int)strtol(at, NULL, 10);
    cart_open("polygons", input, NULL);
    cart_frames(frames);
}

TEST(keys_pad_and_buttons_on_screen_drive_alike) {
    const char *ways[] = {CLEAR "5 key.d\n20 key.w\n10 key.a\n5 key.s\n",
                          CLEAR "5 right\n20 up\n10 left\n5 down\n",
                          CLEAR "5 mouse=226,130 mouse.left\n20 mouse=178,130 mouse.left\n"
                                "10 mouse=154,130 mouse.left\n5 mouse=202,130 mouse.left\n"};
    double turned = 5 * 260.0 / 60 * PI / 180;
    for (int way = 0; way < 3; way++) {
        play(ways[way]);
        assert_near(watched("angle"), PI / 2 - turned, 1e-4);
        assert_near(watched("x"), 24 + 15 * cos(turned), 1e-3);
        assert_near(watched("y"), 62 + 25 * sin(turned), 1e-3);
    }
}

TEST(a_square_driven_flat_into_a_wall_stops_and_does_not_slide) {
#define INTO_THE_WALL CLEAR FOUR_SIDES CLICK(150, 80) CLICK(150, 80) "600 key.w\n"
    const char *by_each_test[] = {TAP("key.1") INTO_THE_WALL, TAP("key.2") INTO_THE_WALL};
    for (int test = 0; test < 2; test++) {
        play(by_each_test[test]);
        assert_near(watched("x"), 150, 0.01);
        assert_near(watched("y"), 11 + RADIUS / sqrt(2) + MARGIN, 0.01);
    }
}

TEST(a_fixed_polygon_stops_what_a_pushable_one_gives_way_to) {
    play(CLEAR FOUR_SIDES CLICK(80, 62) "60 key.w\n");
    assert_near(watched("x"), 84, 0.01);
    assert_near(watched("pushed"), 1, 0);

    double stopped = 80 - RADIUS / sqrt(2) - RADIUS - MARGIN;
    play(CLEAR FOUR_SIDES TAP("key.f") CLICK(80, 62) "60 key.w\n");
    assert_near(watched("x"), stopped, 0.01);
    play(CLEAR FOUR_SIDES CLICK(80, 62) TAP("key.n") TAP("key.p") TAP("key.n") "60 key.w\n");
    assert_near(watched("x"), stopped, 0.01);
}

TEST(a_pinned_polygon_that_is_selected_is_pushed_back_by_its_chain) {
    play(CLEAR FOUR_SIDES CLICK(80, 62) TAP("key.p") "300 key.w\n");
    assert_near(watched("x"), 184 - RADIUS * sqrt(2) - RADIUS - 2 * MARGIN, 0.01);
}

TEST(a_new_polygon_has_three_to_ten_sides) {
    // Driven up to the wall, an odd one stops a radius away and an even one nearer.
#define THRICE(what) what what what
#define TO_THE_WALL CLICK(150, 80) CLICK(150, 80) "100 key.w\n"
    play(CLEAR THRICE(THRICE(TAP("key.q"))) TO_THE_WALL);
    assert_near(watched("y"), 11 + RADIUS + MARGIN, 0.01);
    play(CLEAR THRICE(THRICE(CLICK(52, 130))) TO_THE_WALL);
    assert_near(watched("y"), 11 + RADIUS * cos(PI / 10) + MARGIN, 0.01);
}

TEST(a_spawn_on_a_taken_spot_is_refused) {
    play(CLEAR TAP("key.space"));
    assert_near(watched("polygons"), 2, 0);
    play(CLEAR TAP("key.space") TAP("key.space") CLICK(44, 62));
    assert_near(watched("polygons"), 2, 0);
}

TEST(what_blocks_a_spawn_blinks_three_times) {
    const uint32_t red = 0xFFD04648;
    Run *run = cart_open("polygons", CLEAR "1 mouse=44,62 mouse.left\n", NULL);
    int blinks = 0;
    bool was_red = false;
    for (int frame = 0; frame < 120; frame++) {
        cart_frames(1);
        bool is_red = timeline_picture(run->timeline)->pixels[62][18] == red;
        blinks += is_red && !was_red;
        was_red = is_red;
    }
    assert_int_equal(blinks, 3);
}

TEST(a_pad_reaches_the_buttons_and_selects) {
    play(TAP("y") TAP("y") TAP("y") TAP("y") TAP("y") TAP("a") // round to Clear
         TAP("x") TAP("x") TAP("x") TAP("x") TAP("x") TAP("a") TAP("b"));
    assert_near(watched("polygons"), 2, 0);
    assert_near(watched("x"), 96, 0.01);
}

TEST(nothing_moves_behind_the_help_screen) {
    play(TAP("key.h") "20 key.w\n" CLICK(150, 30) "5 key.w\n");
    assert_near(watched("x"), 29, 0.01);
    assert_near(watched("polygons"), 7, 0);
}

TEST(a_ghost_overlaps_and_pushes_only_when_it_lands) {
#define HAUNT CLEAR FOUR_SIDES CLICK(80, 62) TAP("key.g") "40 key.w\n1\n"
    play(HAUNT);
    assert_near(watched("depth"), 64 + RADIUS - (80 - RADIUS / sqrt(2)), 0.01);
    play(HAUNT TAP("key.g"));
    assert_near(watched("x"), 64, 0.01);
    assert_near(watched("depth"), 0, 0);
}

TEST(a_polygon_wedged_between_fixed_ones_never_ends_up_inside_one) {
#define AROUND CLICK(68, 70) CLICK(112, 70) CLICK(90, 48) CLICK(90, 92)
#define WEDGE CLEAR FOUR_SIDES CLICK(90, 70) TAP("key.f") AROUND CLICK(90, 70)
#define WRIGGLE "1 key.d key.w\n1\n1 key.d key.s\n1\n"
    char input[4096];
    for (int test = 1; test <= 2; test++) {
        int length = snprintf(input, sizeof input, "1 key.%d\n" WEDGE, test);
        for (int i = 0; i < 50; i++)
            length += snprintf(input + length, sizeof input - length, WRIGGLE);
        cart_open("polygons", input, NULL);
        cart_frames(20);
        assert_near(watched("polygons"), 6, 0);
        for (int i = 0; i < 100; i++) {
            cart_frames(2); // ends on a frame of rest, when depth is what was left
            assert_near(watched("depth"), 0, 0);
            assert_near(watched("x"), 90, 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_pad_and_buttons_on_screen_drive_alike),
        cmocka_unit_test(a_square_driven_flat_into_a_wall_stops_and_does_not_slide),
        cmocka_unit_test(a_fixed_polygon_stops_what_a_pushable_one_gives_way_to),
        cmocka_unit_test(a_pinned_polygon_that_is_selected_is_pushed_back_by_its_chain),
        cmocka_unit_test(a_new_polygon_has_three_to_ten_sides),
        cmocka_unit_test(a_spawn_on_a_taken_spot_is_refused),
        cmocka_unit_test(what_blocks_a_spawn_blinks_three_times),
        cmocka_unit_test(a_pad_reaches_the_buttons_and_selects),
        cmocka_unit_test(nothing_moves_behind_the_help_screen),
        cmocka_unit_test(a_ghost_overlaps_and_pushes_only_when_it_lands),
        cmocka_unit_test(a_polygon_wedged_between_fixed_ones_never_ends_up_inside_one),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
