// The ideas of the first chapter's lessons, as their watches and pictures show them.
#include "harness.h"
#include "runtime/cart/colors.h"
#include "testing.h"

static void play(const char *cart, const char *input, int frames) {
    cart_open(cart, input, NULL);
    cart_frames(frames);
}

static Vec2 watched_vector(const char *x, const char *y) {
    return vec2(watched(x), watched(y));
}

// How many of the tour's five buttons are drawn.
static int buttons_shown(void) {
    int count = 0;
    for (int x = 2; x < 240; x += 48) count += pix_get(x, 132) != BLACK;
    return count;
}

TEST(the_tour_adds_its_ideas_one_at_a_time) {
    play("vectors", NULL, 100);
    for (int ideas = 1; ideas <= 5; ideas++) {
        assert_int_equal(buttons_shown(), ideas);
        cart_frames(210);
    }
    assert_int_equal(buttons_shown(), 5);
}

TEST(a_step_of_the_tour_shows_its_own_idea_whatever_the_time) {
    for (int idea = 1; idea <= 5; idea++) {
        play("vectors", format("set idea=%d\n", idea), 2);
        assert_int_equal(buttons_shown(), idea);
        cart_frames(900);
        assert_int_equal(buttons_shown(), idea);
    }
}

TEST(an_idea_appears_at_once_when_it_is_used) {
    play("vectors", "1 mouse=200,40 mouse.left\n1 key.5", 1);
    assert_int_equal(buttons_shown(), 3);
    assert_int_equal(pix_get(205, 40), RED);
    cart_frames(1);
    assert_int_equal(buttons_shown(), 5);
}

TEST(the_arrow_comes_back_in_at_the_other_edge) {
    play("arrow", "1 mouse=239,0 mouse.left\n1 right up", 2);
    assert_near(watched("x"), 0 - 120, 0);
    assert_near(watched("y"), 135 - 68, 0);
}

TEST(a_normalized_runner_goes_equally_far_in_all_eight_directions) {
    const char *const keys[] = {"up",   "up right",  "right", "down right",
                                "down", "down left", "left",  "up left"};
    for (int i = 0; i < 8; i++) {
        play("normalize", format("1 %s", keys[i]), 60);
        Vec2 fair = watched_vector("fair_x", "fair_y");
        assert_near(vec2_distance(fair, vec2_from_angle(40, i * PI / 4)), 0, 1e-3);
    }
    play("normalize", "1 left right", 60);
    assert_near(vec2_length(watched_vector("fair_x", "fair_y")), 0, 0);
}

TEST(the_sine_lessons_point_stays_on_its_circle_at_its_angle) {
    play("sine", "250 right\n300 left", 0);
    for (int frame = 0; frame < 550; frame++) {
        cart_frames(1);
        Vec2 point = watched_vector("x", "y");
        assert_near(watched("angle"), PI, PI + 1e-6);
        assert_near(vec2_length(point), 36, 1e-4);
        assert_near(angle_diff(vec2_angle(point), watched("angle")), 0, 1e-5);
    }
}

TEST(rotations_dot_is_one_pixel_in_a_ring) {
    play("rotation", "130 right", 0);
    for (int frame = 0; frame < 130; frame++) {
        cart_frames(1);
        Vec2 dot = watched_vector("dot_x", "dot_y");
        assert_int_equal(pix_get(dot.x, dot.y), YELLOW);
        for (int side = -1; side <= 1; side += 2) {
            assert_int_equal(pix_get(dot.x + side, dot.y), BLACK);
            assert_int_equal(pix_get(dot.x, dot.y + 3 * side), YELLOW);
        }
    }
}

TEST(facing_left_the_naive_angle_is_a_full_turn_short) {
    play("atan2", "94 right", 94);
    assert_near(watched("correct") - watched("naive"), 2 * PI, 0.03);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tour_adds_its_ideas_one_at_a_time),
        cmocka_unit_test(a_step_of_the_tour_shows_its_own_idea_whatever_the_time),
        cmocka_unit_test(an_idea_appears_at_once_when_it_is_used),
        cmocka_unit_test(the_arrow_comes_back_in_at_the_other_edge),
        cmocka_unit_test(a_normalized_runner_goes_equally_far_in_all_eight_directions),
        cmocka_unit_test(the_sine_lessons_point_stays_on_its_circle_at_its_angle),
        cmocka_unit_test(rotations_dot_is_one_pixel_in_a_ring),
        cmocka_unit_test(facing_left_the_naive_angle_is_a_full_turn_short),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
