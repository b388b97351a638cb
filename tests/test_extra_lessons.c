// The lessons facing, bounce, complex and transforms, played as a reader plays them.
#include "harness.h"
#include "testing.h"
#include "toolbox/toolbox.h"

#include <stdio.h>

static void play(const char *lesson, const char *input, int frames) {
    cart_open(lesson, input, NULL);
    cart_frames(frames);
}

static Vec2 position(void) {
    return vec2(watched("x"), watched("y"));
}

static Vec2 barrel(void) {
    return vec2(watched("barrel_x"), watched("barrel_y"));
}

TEST(the_tank_shows_the_picture_that_faces_the_mouse) {
    const Vec2 tank = {186, 72};
    const int pictures[] = {2, 1, 0, 7, 6, 5, 4, 3};
    for (int facing = 0; facing < 8; facing++) {
        Vec2 target = vec2_add(tank, vec2_from_angle(50, (facing * 45 + 17) * PI / 180));
        char input[64];
        snprintf(input, sizeof input, "1 mouse=%.0f,%.0f\n", target.x, target.y);
        play("facing", input, 1);
        assert_near(watched("degrees"), facing * 45 + 17, 1);
        assert_near(watched("facing"), facing, 0);
        assert_near(watched("picture"), pictures[facing], 0);
        assert_near(watched("rocket"), 2 * facing + 1, 0);
    }
}

TEST(the_pad_aims_while_the_mouse_rests) {
    play("facing", "1 mouse=186,52\n20 right\n", 21);
    assert_near(watched("degrees"), 45, 1e-3);
}

TEST(a_rocket_flies_nose_first_at_the_target) {
    const uint32_t nose = 0xFFD04648, flame = 0xFFDAD45E;
    Run *run = cart_open("facing", "1 mouse=186,130 mouse.left\n", NULL);
    cart_frames(10); // 26 pixels down from the tank
    const Picture *picture = timeline_picture(run->timeline);
    assert_int_equal(picture->pixels[72 + 26 + 3][186], nose);
    assert_int_equal(picture->pixels[72 + 26 - 4][186], flame);
}

TEST(many_small_products_are_the_sum_of_their_angles) {
    play("complex", "5000 right\n300 left\n", 5300);
    double angle = 0.02 * (5000 - 300);
    assert_near(watched("re"), cos(angle), 1e-3);
    assert_near(watched("im"), sin(angle), 1e-3);
    assert_near(watched("twice_re"), cos(2 * angle), 1e-3);
    assert_near(watched("twice_im"), sin(2 * angle), 1e-3);
    assert_near(hypot(watched("re"), watched("im")), 1, 1e-6);
}

// Aimed straight ahead, the barrel is 13 before the turret, which is 7 behind the car's centre.
#define AIM_AHEAD "1 mouse=120,0 mouse.left\n"

TEST(scale_reaches_the_turret_and_its_barrel) {
    play("transforms", AIM_AHEAD "100 b\n", 101);
    assert_near(barrel().y, 72 + 2 * 7 - 2 * 13, 0.01);
}

TEST(stretch_moves_the_turret_but_does_not_lengthen_it) {
    play("transforms", AIM_AHEAD "100 y\n", 101);
    assert_near(barrel().y, 72 + 2 * 7 - 13, 0.01);
}

TEST(the_turret_stays_on_target_as_the_car_turns) {
    const Vec2 target = {230, 10};
    cart_open("transforms", "1 mouse=230,10 mouse.left\n300 up left\n", NULL);
    for (int frame = 0; frame < 300; frame++) {
        cart_frames(1);
        Vec2 turret = vec2_add(position(), vec2_from_angle(-7, watched("angle")));
        assert_near(angle_diff(angle_to(turret, barrel()), angle_to(turret, target)), 0, 1e-3);
    }
    assert_true(fabsf(angle_diff(0, watched("angle"))) > 0.1f);
}

TEST(the_car_loses_its_share_of_the_first_bump) {
    cart_open("bounce", "200 up\n", NULL);
    double speed = 0;
    for (int frame = 0; frame < 200; frame++) {
        cart_frames(1);
        if (watched("closing") > 0) break;
        speed = watched("speed");
    }
    double closing = speed + 0.035, share = 1.0 / (4 + 1);
    assert_near(watched("closing"), closing, 1e-4);
    assert_near(watched("speed"), (closing - closing * 1.7 * share) * 0.98, 1e-4);
}

TEST(the_car_never_enters_a_post_or_leaves_the_floor) {
    const Vec2 posts[] = {{80, 48}, {180, 100}};
    float nearest = INFINITY;
    cart_open("bounce", "10 left\n300 up\n40 up right\n900 up\n50 up left\n900 up\n", NULL);
    for (int frame = 0; frame < 2200; frame++) {
        cart_frames(1);
        for (int i = 0; i < 2; i++) nearest = fminf(nearest, vec2_distance(position(), posts[i]));
        assert_near(watched("x"), 120, 120 - 7);
        assert_near(watched("y"), 74, 52 - 7);
    }
    assert_near(nearest, 7 + 5 + 0.5, 0.55); // it did strike one
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tank_shows_the_picture_that_faces_the_mouse),
        cmocka_unit_test(the_pad_aims_while_the_mouse_rests),
        cmocka_unit_test(a_rocket_flies_nose_first_at_the_target),
        cmocka_unit_test(many_small_products_are_the_sum_of_their_angles),
        cmocka_unit_test(scale_reaches_the_turret_and_its_barrel),
        cmocka_unit_test(stretch_moves_the_turret_but_does_not_lengthen_it),
        cmocka_unit_test(the_turret_stays_on_target_as_the_car_turns),
        cmocka_unit_test(the_car_loses_its_share_of_the_first_bump),
        cmocka_unit_test(the_car_never_enters_a_post_or_leaves_the_floor),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
