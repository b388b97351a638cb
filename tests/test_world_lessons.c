// The lessons camera, reflect, ray, tiles and homing, played as a reader plays them.
#include "harness.h"
#include "toolbox_checks.h"

static void play(const char *lesson, const char *input, int frames) {
    cart_open(lesson, input, NULL);
    cart_frames(frames);
}

static Vec2 position(void) {
    return vec2(watched("x"), watched("y"));
}

static Vec2 place_on_screen(void) {
    return vec2_sub(position(), vec2(watched("view_x"), watched("view_y")));
}

static Vec2 out(void) {
    return vec2(watched("out_x"), watched("out_y"));
}

// Random arrows, each held for up to a second, always with the given buttons.
static const char *wandering(uint64_t seed, const char *setting, const char *held) {
    static const char *const ACROSS[] = {"", "left", "right"};
    static const char *const ALONG[] = {"", "up", "down"};
    static char input[4096];
    int length = snprintf(input, sizeof input, "%s\n", setting);
    for (int i = 0; i < 80; i++) {
        int frames = any_int(&seed, 1, 60);
        const char *across = ACROSS[any_int(&seed, 0, 2)];
        const char *along = ALONG[any_int(&seed, 0, 2)];
        length += snprintf(input + length, sizeof input - length, "%d %s %s %s\n", frames, across,
                           along, held);
    }
    return input;
}

TEST(the_view_leads_a_moving_car_and_centres_on_a_parked_one) {
    // A view that closes a tenth of the gap each frame lags 9 frames behind its goal.
    const float top_speed = 0.08f * 0.95f / (1 - 0.95f);
    play("camera", "250 a\n", 250);
    assert_true(watched("x") > 500);
    assert_near_vec2(place_on_screen(), vec2(120 - top_speed * (25 - 9), 68), 0.05);
    cart_frames(300);
    assert_near_vec2(place_on_screen(), vec2(120, 68), 0.05);
}

TEST(the_ball_leaves_at_the_slant_and_speed_at_which_it_came) {
    const Vec2 shot = {0.8f, 0.6f};
    cart_open("reflect", "60 right\n200 left\n", NULL);
    for (int frame = 0; frame < 260; frame++) {
        cart_frames(1);
        float tilt = watched("tilt");
        float slant = angle_diff(tilt, vec2_angle(vec2_scale(shot, -1)));
        assert_near_vec2(out(), vec2_from_angle(1, tilt - slant), 1e-5);
    }
}

TEST(without_bounce_the_ball_slides_along_the_wall) {
    play("reflect", "set bounce=0\n30 left\n", 30);
    assert_same_angle(vec2_angle(out()), watched("tilt") + PI / 2, 1e-5);
}

TEST(a_whisker_measures_the_way_to_a_wall_or_the_pillar) {
    play("ray", NULL, 1);
    assert_near(watched("ahead"), 202 - 132, 1e-3); // the slanted wall crosses y = 58 at x = 202
    play("ray", "60 right\n", 60);                  // facing the pillar's centre
    assert_near(watched("ahead"), hypot(132 - 110, 78 - 58) - 11, 0.01);
}

TEST(whiskers_keep_the_car_from_crashing) {
    for (int seed = 1; seed <= 4; seed++) {
        cart_open("ray", wandering(seed, "", "a"), NULL);
        for (int frame = 0; frame < 2000; frame++) {
            cart_frames(1);
            assert_true(vec2_distance(position(), vec2(110, 78)) > 11);
            assert_true(watched("ahead") < 240); // from outside the pen it would see nothing
        }
    }
}

TEST(the_car_that_drives_itself_keeps_going) {
    cart_open("ray", "3000 b\n", NULL);
    for (int look = 0; look < 10; look++) {
        cart_frames(1);
        Vec2 before = position();
        float furthest = 0;
        for (int frame = 1; frame < 300; frame++) {
            cart_frames(1);
            furthest = fmaxf(furthest, vec2_distance(before, position()));
        }
        assert_true(furthest > 30);
    }
}

TEST(the_box_slides_along_a_wall_and_through_its_door) {
    play("tiles", "50 right\n10 right down\n50 right down\n", 60);
    assert_near_vec2(position(), vec2(80 - 12, 68), 0);
    cart_frames(50);
    assert_true(watched("x") > 96);
}

TEST(the_box_stays_out_of_the_walls_at_any_speed) {
    const char *const speeds[] = {"set speed=1", "set speed=7", "set speed=40"};
    for (int i = 0; i < 3; i++) {
        cart_open("tiles", wandering(i, speeds[i], ""), NULL);
        for (int frame = 0; frame < 1500; frame++) {
            cart_frames(1);
            Vec2 at = position();
            assert_in_range((int)at.x, 16, 224 - 12);
            assert_in_range((int)at.y, 32, 112 - 12);
            bool in_first_wall = at.x > 80 - 12 && at.x < 96;
            if (in_first_wall) assert_in_range((int)at.y, 80, 96 - 12); // its door
        }
    }
}

static double nearest_approach(const char *input) {
    double nearest = INFINITY;
    cart_open("homing", input, NULL);
    for (int frame = 0; frame < 600; frame++) {
        cart_frames(1);
        nearest = fmin(nearest, watched("gap"));
    }
    return nearest;
}

TEST(a_weak_hunter_orbits_and_a_strong_one_catches) {
    assert_true(nearest_approach(NULL) > 30);
    assert_true(nearest_approach("set turn=3.5\n") <= 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_leads_a_moving_car_and_centres_on_a_parked_one),
        cmocka_unit_test(the_ball_leaves_at_the_slant_and_speed_at_which_it_came),
        cmocka_unit_test(without_bounce_the_ball_slides_along_the_wall),
        cmocka_unit_test(a_whisker_measures_the_way_to_a_wall_or_the_pillar),
        cmocka_unit_test(whiskers_keep_the_car_from_crashing),
        cmocka_unit_test(the_car_that_drives_itself_keeps_going),
        cmocka_unit_test(the_box_slides_along_a_wall_and_through_its_door),
        cmocka_unit_test(the_box_stays_out_of_the_walls_at_any_speed),
        cmocka_unit_test(a_weak_hunter_orbits_and_a_strong_one_catches),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
