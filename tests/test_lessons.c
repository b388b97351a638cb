// The lessons and the vector demo, played through their buttons and read through their watches.
#include "harness.h"
#include "testing.h"

#include <stdio.h>

#define DATA "tests/data/lessons/"

static void play(const char *cart, const char *input, int frames) {
    cart_open(cart, input, NULL);
    cart_frames(frames);
}

static void play_with(const char *setting, const char *cart, const char *input, int frames) {
    cart_open(cart, input, &(RunOptions){.sets = {setting}, .set_count = 1});
    cart_frames(frames);
}

static Vec2 position(void) {
    return vec2(watched("x"), watched("y"));
}

static double shown(const char *name) {
    const Watch *found = watches_find(&current_machine->readouts, name);
    if (!found) FAIL("there is no readout '%s'", name);
    return found->value;
}

// ---- Against the reference

static void check_cell(const char *lesson, const char *name, double want) {
    bool is_place = strchr("xy", name[strlen(name) - 1]);
    double tolerance = is_place ? 0.1 : strcmp(name, "follower") == 0 ? 0.011 : 0.001;
    double gap = watched(name) - want;
    if (strcmp(name, "x") == 0) gap = remainder(gap, 240);
    if (strcmp(name, "y") == 0) gap = remainder(gap, 136);
    if (!is_place && strcmp(lesson, "rotation") != 0) gap = remainder(gap, 2 * PI);
    if (!(fabs(gap) <= tolerance)) {
        FAIL("%s, frame %d: %s is %g, not %g", lesson, current_machine->now.frame, name,
             watched(name), want);
    }
}

static void check_reference(const char *lesson, const char *table) {
    const char *text = text_of(cart_format(DATA "%s.csv", table));
    assert_non_null(text);
    cart_open(lesson, NULL, &(RunOptions){.input = DATA "drive.input"});
    for (char *row = strchr(text, '\n'); row[1]; row = strchr(row, '\n')) {
        cart_frames((int)strtol(row, &row, 10) - current_machine->now.frame);
        for (int column = 0; *row == ','; column++) {
            check_cell(lesson, current_machine->watches.items[column].name, strtod(row + 1, &row));
        }
    }
    assert_int_equal(current_machine->now.frame, 600);
}

TEST(lessons_match_their_reference) {
    const char *lessons[] = {"rotation", "atan2",    "follower", "displacement", "direct",
                             "velocity", "friction", "dirt",     "drift"};
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++)
        check_reference(lessons[i], lessons[i]);
    check_reference("sprite", "drift");
}

TEST(each_lesson_watches_exactly_its_own_numbers) {
    const char *lessons[][2] = {
        {"arrow", " x y"},
        {"rotation", " angle dot_x dot_y"},
        {"atan2", " angle naive correct"},
        {"aim", " angle"},
        {"follower", " angle follower"},
        {"displacement", " x y angle"},
        {"direct", " x y angle"},
        {"velocity", " x y angle speed"},
        {"friction", " x y angle speed"},
        {"dirt", " x y angle speed"},
        {"drift", " x y angle speed"},
        {"sprite", " x y angle speed facing"},
        {"prototype", " x y angle speed lap"},
    };
    for (size_t i = 0; i < sizeof lessons / sizeof *lessons; i++) {
        play(lessons[i][0], NULL, 1);
        const char *names = "";
        for (int w = 0; w < current_machine->watches.count; w++) {
            names = cart_format("%s %s", names, current_machine->watches.items[w].name);
        }
        assert_string_equal(names, lessons[i][1]);
        if (i > 0) assert_near(watched("angle"), 0, 0);
    }
}

// ---- Vectors

TEST(the_articles_pixels_keep_their_place_and_colour) {
    const char *lessons[] = {"rotation", "atan2", "follower"};
    for (int i = 0; i < 3; i++) {
        cart_open(lessons[i], "130 right", NULL);
        for (int frame = 1; frame <= 130; frame++) {
            cart_frames(1);
            Vec2 dot = vec2_from_angle(20, watched("angle"));
            assert_int_equal(pix_get(120, 68), 15);
            assert_int_equal(pix_get(120 + dot.x, 68 + dot.y), 14);
        }
    }
    Vec2 follower = vec2_from_angle(10, watched("follower"));
    assert_int_equal(pix_get(120 + follower.x, 68 + follower.y), 11);
}

TEST(the_arrow_follows_a_drag_and_the_pad) {
    play("arrow", "1 mouse=10,10\n1 mouse=90,108 mouse.left\n5 right up\n1 mouse=-9,5 mouse.left",
         1);
    assert_near(watched("x"), 40, 0);
    cart_frames(1);
    assert_near(watched("x"), -30, 0);
    assert_near(shown("length"), 50, 0);
    cart_frames(6);
    assert_near(watched("x"), -25, 0);
    assert_near(watched("y"), 35, 0);
}

TEST(aim_follows_the_mouse_and_a_resting_mouse_leaves_the_pad_alone) {
    play("aim", "1 mouse=160,68\n40 down\n1 mouse=500,20", 1);
    assert_near(watched("angle"), PI / 2, 1e-6);
    cart_frames(41);
    assert_near(watched("angle"), 3 * PI / 4, 1e-6);
}

TEST(the_demo_steers_itself_until_the_player_does) {
    play("vectors", "50\n10 left", 50);
    double angle = watched("angle");
    assert_true(angle > 0.6);
    cart_frames(100);
    assert_near(watched("angle"), angle - 0.5, 1e-4);
    assert_near(shown("atan2"), watched("angle"), 1e-5);
}

TEST(a_key_a_click_and_the_pad_each_switch_a_demo) {
    const char *ways[] = {"1\n1 key.5", "1\n1 mouse=220,130 mouse.left", "1 up\n1 a"};
    for (int i = 0; i < 3; i++) {
        play("vectors", cart_format("%s\n30\n1 key.5", ways[i]), 2);
        Vec2 stopped = position();
        cart_frames(30);
        assert_near(vec2_distance(position(), stopped), 0, 0);
        cart_frames(30);
        assert_true(vec2_distance(position(), stopped) > 5);
    }
}

// ---- Driving

TEST(top_speed_is_where_friction_equals_thrust) {
    play("drift", "900 up", 900);
    assert_near(watched("speed"), 0.98, 1e-4);
    play_with("friction=0.99", "friction", "1500 a", 1500);
    assert_near(watched("speed"), 1.98, 1e-3);
    play("dirt", "31 right\n200 a", 231);
    assert_near(watched("speed"), 0.38, 1e-3);
    play("dirt", "31 right\n200 up down", 231);
    assert_near(watched("speed"), 0.02 * 0.94 / 0.06, 1e-3);
}

TEST(the_sprite_shows_the_nearest_facing) {
    cart_open("sprite", "260 left", NULL);
    for (int frame = 1; frame <= 260; frame++) {
        cart_frames(1);
        assert_in_range(watched("facing"), 0, 15);
        assert_near(angle_diff(watched("facing") * PI / 8, watched("angle")), 0, PI / 16 + 1e-5);
    }
}

// Steers the prototype to each place in turn, at full throttle.
static void drive_through(const Vec2 *places, int count) {
    for (int i = 0; i < count; i++) {
        for (int frames = 0; vec2_distance(position(), places[i]) > 14; frames++) {
            if (frames > 1000) FAIL("place %d was not reached", i);
            int way = angle_dir(watched("angle"), angle_to(position(), places[i]));
            cart_frame_with((Input){.buttons = 1 << BTN_A | 1 << (way < 0 ? LEFT : RIGHT)});
        }
    }
}

static void drive_a_lap(void) {
    const Vec2 lap[] = {{112, 40}, {78, 30},   {60, 56},  {30, 68},  {18, 95},
                        {60, 113}, {200, 110}, {224, 70}, {212, 34}, {176, 42},
                        {168, 78}, {135, 88},  {120, 50}};
    drive_through(lap, sizeof lap / sizeof *lap);
}

TEST(laps_are_counted_and_timed_from_the_first_move) {
    play("prototype", NULL, 100);
    assert_near(shown("time"), 0, 0);
    drive_a_lap();
    assert_near(watched("lap"), 1, 0);
    double first = shown("last");
    assert_near(first + shown("time"), (current_machine->now.frame - 100) / 60.0, 1e-6);
    assert_near(shown("best"), first, 0);

    cart_frames(300); // a slow lap is no record
    drive_a_lap();
    assert_near(watched("lap"), 2, 0);
    assert_true(shown("last") > first);
    assert_near(shown("best"), first, 0);
}

TEST(the_best_lap_outlasts_the_run) {
    const RunOptions stored = {.data_dir = scratch("saves")};
    cart_open("prototype", NULL, &stored);
    cart_frames(1);
    drive_a_lap();
    double best = shown("best");
    assert_true(best > 5);
    cart_open("prototype", NULL, &stored);
    cart_frames(1);
    assert_near(shown("best"), best, 0);
}

TEST(circling_the_line_or_cutting_the_infield_gains_no_lap) {
    play("prototype", "2000 a left", 2000);
    assert_near(watched("lap"), 0, 0);
    play("prototype", NULL, 1);
    drive_through((const Vec2[]){{112, 40}, {78, 30}, {80, 100}, {125, 95}, {120, 45}}, 5);
    assert_near(watched("lap"), 0, 0);
}

TEST(grass_slows_the_prototype) {
    play("prototype", "600 a", 45);
    assert_true(watched("speed") > 0.55);
    cart_frames(65);
    assert_true(watched("y") < 25);
    assert_near(watched("speed"), 0.38, 0.08);
}

TEST(walls_hold_the_prototype_at_any_speed) {
    for (int turn = 1; turn < 126; turn += 8) {
        play_with("thrust=1", "prototype", cart_format("%d right\n100 a", turn), turn);
        for (int frame = 0; frame < 100; frame++) {
            Vec2 before = position();
            cart_frames(1);
            assert_near(watched("x"), 120, 116);
            assert_near(watched("y"), 68, 64);
            assert_true(vec2_distance(before, position()) < 50); // it did not wrap
        }
    }
}

static int channel_hz(int channel) {
    int address = RAM_REGISTERS + channel * REGISTER_BYTES;
    return peek(address + 1) >> 4 ? peek(address) | (peek(address + 1) & 15) << 8 : 0;
}

TEST(the_engines_pitch_follows_the_speed) {
    cart_open("prototype", "1\n40 a", NULL);
    for (int frame = 0; frame < 80; frame++) {
        cart_frames(1);
        assert_near(channel_hz(0), 45 + 110 * watched("speed"), 0.51);
    }
}

TEST(a_wall_and_a_lap_each_have_a_sound) {
    play("prototype", "300 a", 1);
    for (; watched("y") > 4; cart_frames(1)) assert_int_equal(channel_hz(3), 0);
    cart_frames(1);
    assert_int_not_equal(channel_hz(3), 0);

    play("prototype", NULL, 1);
    drive_a_lap();
    assert_int_not_equal(channel_hz(2), 0);
}

TEST(the_rival_laps_alone_and_recovers_from_any_shove) {
    for (int shove = 1; shove < 130; shove += 16) {
        play("rivals", cart_format("200\n%d left", shove), 1900);
        assert_near(watched("last"), 10.9, 0.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lessons_match_their_reference),
        cmocka_unit_test(each_lesson_watches_exactly_its_own_numbers),
        cmocka_unit_test(the_articles_pixels_keep_their_place_and_colour),
        cmocka_unit_test(the_arrow_follows_a_drag_and_the_pad),
        cmocka_unit_test(aim_follows_the_mouse_and_a_resting_mouse_leaves_the_pad_alone),
        cmocka_unit_test(the_demo_steers_itself_until_the_player_does),
        cmocka_unit_test(a_key_a_click_and_the_pad_each_switch_a_demo),
        cmocka_unit_test(top_speed_is_where_friction_equals_thrust),
        cmocka_unit_test(the_sprite_shows_the_nearest_facing),
        cmocka_unit_test(laps_are_counted_and_timed_from_the_first_move),
        cmocka_unit_test(the_best_lap_outlasts_the_run),
        cmocka_unit_test(circling_the_line_or_cutting_the_infield_gains_no_lap),
        cmocka_unit_test(grass_slows_the_prototype),
        cmocka_unit_test(walls_hold_the_prototype_at_any_speed),
        cmocka_unit_test(the_engines_pitch_follows_the_speed),
        cmocka_unit_test(a_wall_and_a_lap_each_have_a_sound),
        cmocka_unit_test(the_rival_laps_alone_and_recovers_from_any_shove),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
