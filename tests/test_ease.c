#include "toolbox/ease.h"
#include "toolbox_checks.h"

enum { CASES = 20000 };

static float (*const EASINGS[])(float t) = {ease_in, ease_out, ease_in_out};

TEST(clamping_moves_only_what_is_outside) {
    uint64_t seed = 1;
    for (int i = 0; i < CASES; i++) {
        float value = any_float(&seed, -10, 10);
        assert_near(clamp(value, -2, 5), fminf(fmaxf(value, -2), 5), 0);
    }
    assert_near(clamp(NAN, -2, 5), -2, 0);
    assert_near(clamp(INFINITY, -2, 5), 5, 0);
    assert_near(clamp(0, 5, -2), -2, 0);
}

TEST(lerp_goes_its_share_of_the_way_and_on_beyond_the_ends) {
    uint64_t seed = 2;
    for (int i = 0; i < CASES; i++) {
        float a = any_float(&seed, -100, 100);
        float b = any_float(&seed, -100, 100);
        float t = any_float(&seed, -2, 3);
        assert_near(lerp(a, b, t), (1.0 - t) * a + (double)t * b, 1e-3);
    }
}

TEST(an_easing_goes_from_0_to_1_and_never_back) {
    for (int i = 0; i < 3; i++) {
        assert_near(EASINGS[i](0), 0, 0);
        assert_near(EASINGS[i](1), 1, 0);
        for (int step = 0; step < 1000; step++) {
            assert_true(EASINGS[i]((step + 1) / 1000.0f) > EASINGS[i](step / 1000.0f));
        }
    }
}

TEST(an_easing_rests_at_the_ends_that_it_is_named_for) {
    const float moment = 0.001f;
    const float speeds[3][2] = {{0, 2}, {2, 0}, {0, 0}}; // at the start and at the end
    for (int i = 0; i < 3; i++) {
        assert_near(EASINGS[i](moment) / moment, speeds[i][0], 0.01);
        assert_near((1 - EASINGS[i](1 - moment)) / moment, speeds[i][1], 0.01);
    }
}

TEST(easing_in_and_out_is_a_lerp_from_one_to_the_other) {
    for (int step = 0; step <= 1000; step++) {
        float t = step / 1000.0f;
        assert_near(ease_in_out(t), lerp(ease_in(t), ease_out(t), t), 1e-6);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clamping_moves_only_what_is_outside),
        cmocka_unit_test(lerp_goes_its_share_of_the_way_and_on_beyond_the_ends),
        cmocka_unit_test(an_easing_goes_from_0_to_1_and_never_back),
        cmocka_unit_test(an_easing_rests_at_the_ends_that_it_is_named_for),
        cmocka_unit_test(easing_in_and_out_is_a_lerp_from_one_to_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
