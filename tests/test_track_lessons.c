// The one idea of each lesson from `dot` to `laps`, played through buttons and read from watches.
#include "harness.h"
#include "runtime/cart/colors.h"
#include "testing.h"

static void play(const char *cart, const char *input, int frames) {
    cart_open(cart, input, NULL);
    cart_frames(frames);
}

static void open_with(const char *setting, const char *cart, const char *input) {
    cart_open(cart, input, &(RunOptions){.sets = {setting}, .set_count = 1});
}

static Vec2 position(void) {
    return vec2(watched("x"), watched("y"));
}

// Steers to each place in turn, at full throttle.
static void drive_through(const Vec2 *places, int count) {
    for (int i = 0; i < count; i++) {
        for (int frames = 0; vec2_distance(position(), places[i]) > 14; frames++) {
            if (frames > 1000) FAIL("place %d was not reached", i);
            int way = angle_dir(watched("angle"), angle_to(position(), places[i]));
            cart_frame_with((Input){.buttons = 1 << BTN_A | 1 << (way < 0 ? LEFT : RIGHT)});
        }
    }
}

#define DRIVE_THROUGH(...) \
    drive_through((const Vec2[]){__VA_ARGS__}, sizeof((Vec2[]){__VA_ARGS__}) / sizeof(Vec2))

TEST(the_dot_product_is_the_distance_times_the_cosine_of_the_angle_between) {
    const Vec2 cone = {160, 44};
    cart_open("dot", "40 a\n130 right", NULL);
    cart_frames(1);
    int backward_frames = 0;
    for (int frame = 0; frame < 169; frame++) {
        Vec2 before = position();
        cart_frames(1);
        double to_cone = angle_to(position(), cone) - watched("angle");
        assert_near(watched("ahead"), vec2_distance(position(), cone) * cos(to_cone), 1e-3);
        double slide = angle_to(before, position()) - watched("angle");
        assert_near(watched("forward"), vec2_distance(before, position()) * cos(slide), 1e-3);
        backward_frames += watched("forward") < 0;
    }
    assert_in_range(backward_frames, 62, 63); // half a turn
}

TEST(only_a_way_between_the_posts_is_counted_and_going_back_undoes_it) {
    play("cross", NULL, 1);
    assert_true(watched("side") < 0);
    DRIVE_THROUGH({130, 30}, {185, 25});
    assert_true(watched("side") > 0);
    assert_near(watched("count"), 0, 0);
    DRIVE_THROUGH({185, 70}, {110, 68});
    assert_near(watched("count"), -1, 0);
    DRIVE_THROUGH({190, 68});
    assert_near(watched("count"), 0, 0);
}

TEST(a_gate_counts_a_car_at_any_speed_but_not_its_jump_round_the_screen) {
    open_with("thrust=1", "cross", "31 right\n30 a");
    cart_frames(31);
    int wraps = 0;
    while (wraps < 2) {
        double before = watched("x");
        cart_frames(1);
        wraps += watched("x") < before;
        assert_near(watched("count"), wraps + (watched("side") > 0), 0);
    }
}

TEST(the_plain_lerp_overshoots_and_the_eased_one_waits_at_the_ends) {
    play("lerp", "200 right\n300 left", 25);
    assert_near(vec2_distance(position(), vec2(61, 60.5f)), 0, 1e-3);
    assert_near(watched("eased"), 5.0 / 32, 1e-5);
    cart_frames(175);
    assert_near(watched("x"), 161, 1e-3);
    assert_near(watched("eased"), 1, 0);
    cart_frames(300);
    assert_near(watched("x"), 11, 1e-3);
    assert_near(watched("eased"), 0, 0);
}

TEST(the_dot_of_three_lerps_runs_along_the_middle_of_the_road) {
    open_with("width=8", "curve", NULL);
    cart_frames(20);
    for (int frame = 0; frame < 70; frame++) { // while the road is nearly level
        cart_frames(1);
        Vec2 dot = vec2(watched("point_x"), watched("point_y"));
        assert_int_equal(pix_get(dot.x, dot.y + 3), SLATE);
        assert_int_equal(pix_get(dot.x, dot.y + 8), FOREST);
    }
}

// The speed after 40 frames of driving from the middle of the road toward its edge.
static float speed_on_a_road(const char *width) {
    open_with(width, "curve", "31 right\n40 a");
    cart_frames(70);
    Vec2 before = position();
    cart_frames(1);
    return vec2_distance(before, position());
}

TEST(the_painted_road_decides_where_the_car_is_fast) {
    assert_near(speed_on_a_road("width=60"), 0.98 * (1 - pow(0.98, 40)), 1e-3);
    assert_near(speed_on_a_road("width=2"), 0.38 * (1 - pow(0.95, 40)), 0.02);
}

TEST(a_skipped_gate_waits_and_the_lap_counts_once_it_is_passed) {
    play("laps", NULL, 1);
    DRIVE_THROUGH({112, 40}, {70, 30}, {90, 100}, {200, 110}, {170, 80}, {120, 85}, {120, 45});
    assert_in_range(watched("gates"), 2, 3);
    assert_near(watched("lap"), 0, 0);
    DRIVE_THROUGH({78, 30}, {60, 56}, {30, 68}, {18, 95}, {60, 113}, {200, 110}, {224, 70},
                  {212, 34}, {176, 42}, {168, 78}, {135, 88}, {120, 50});
    assert_near(watched("lap"), 1, 0);
    assert_near(watched("gates"), 0, 0);
}

TEST(without_its_grass_the_prototype_drives_and_bounces_as_the_laps_lesson_does) {
    enum { FRAMES = 400 };
    const char *into_two_walls = "150 a\n32 left\n218 a";
    Vec2 path[FRAMES];
    cart_open("laps", into_two_walls, NULL);
    int bounces = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        cart_frames(1);
        path[frame] = position();
        bounces += path[frame].x == 4;
    }
    assert_true(bounces > 0);
    open_with("dirt_friction=0.98", "prototype", into_two_walls);
    for (int frame = 0; frame < FRAMES; frame++) {
        cart_frames(1);
        assert_near(vec2_distance(position(), path[frame]), 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dot_product_is_the_distance_times_the_cosine_of_the_angle_between),
        cmocka_unit_test(only_a_way_between_the_posts_is_counted_and_going_back_undoes_it),
        cmocka_unit_test(a_gate_counts_a_car_at_any_speed_but_not_its_jump_round_the_screen),
        cmocka_unit_test(the_plain_lerp_overshoots_and_the_eased_one_waits_at_the_ends),
        cmocka_unit_test(the_dot_of_three_lerps_runs_along_the_middle_of_the_road),
        cmocka_unit_test(the_painted_road_decides_where_the_car_is_fast),
        cmocka_unit_test(a_skipped_gate_waits_and_the_lap_counts_once_it_is_passed),
        cmocka_unit_test(
            without_its_grass_the_prototype_drives_and_bounces_as_the_laps_lesson_does),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
