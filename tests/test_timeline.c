// Inputs plus snapshots: going back, replacing the future, saves, tweaks and the budget.
#include "tests/harness.h"
#include "tests/testing.h"

static struct { int x; } state;

// Right moves, A saves where it is, B deletes that, and X traces.
static void tic(void) {
    state.x += btn(RIGHT) * (int)tweak("step", 1, 0, 9);
    if (btn(BTN_A)) save_write("place", format("%d", state.x), SAVE_DOCUMENT);
    if (btn(BTN_B)) save_delete("place", SAVE_DOCUMENT);
    if (btn(BTN_X)) trace(format("at %d", state.x));
    watch("x", state.x);
}

static const Cart WALKER = {{&state, sizeof state}, .tic = tic};

TEST(playing_on_from_the_past_replaces_the_future) {
    Timeline *timeline = cart_open_own(&WALKER, "100 right");
    cart_frames(100);
    assert_false(current_machine->practice);
    timeline_seek(timeline, 40);
    assert_true(current_machine->practice);
    assert_int_equal(input_log_length(&timeline->inputs), 100);
    for (int i = 0; i < 30; i++) cart_frame_with((Input){0});
    assert_int_equal(input_log_length(&timeline->inputs), 70);
    timeline_seek(timeline, 10);
    timeline_seek(timeline, 66);
    assert_int_equal(state.x, 40);
}

TEST(a_frame_sees_the_saves_as_they_were_then) {
    Timeline *timeline = cart_open_own(&WALKER, "20 right\n1 a\n20 right\n1 a\n20\n1 b\n20");
    cart_frames(83);
    assert_null(save_read("place"));
    assert_null(save_next(""));
    timeline_seek(timeline, 30);
    assert_string_equal(save_read("place"), "20");
    timeline_seek(timeline, 60);
    assert_string_equal(save_read(save_next("")), "40");
    timeline_seek(timeline, 5);
    assert_null(save_read("place"));
    cart_frame_with((Input){.buttons = 1 << BTN_A});
    assert_string_equal(save_read("place"), "5");
}

TEST(a_replayed_frame_tells_the_world_nothing_again) {
    Timeline *timeline = cart_open_own(&WALKER, "5 right\n1 x\n5");
    cart_frames(11);
    timeline_seek(timeline, 2);
    timeline_seek(timeline, 11);
    assert_string_equal(said(), "at 5\n");
}

TEST(a_tweak_holds_for_the_whole_run) {
    Timeline *timeline = cart_open_own(&WALKER, "50 right");
    cart_frames(50);
    setting_tweak(settings_get(&current_machine->settings, "step"), 3);
    timeline_restart(timeline, timeline->machine.code);
    timeline_seek(timeline, 50);
    assert_int_equal(state.x, 150);
    assert_true(current_machine->practice);
    assert_near(timeline->plot.values[9][0], 30, 0);
}

TEST(snapshots_are_dense_near_the_playhead_and_never_far_apart) {
    Timeline *timeline = cart_open_own(&WALKER, "36000 right");
    cart_frames(36000);
    assert_true(timeline_bytes(timeline) <= 16000000);
    for (int frame = 701; frame <= 36000; frame += 50)
        assert_in_range(frame - history_before(&timeline->history, frame)->frame, 1, 700);
    assert_in_range(35900 - history_before(&timeline->history, 35900)->frame, 1, 32);
    const Plot *plot = &timeline->plot;
    assert_near(plot->values[plot->rows - 1][0], plot->rows << plot->halvings, 0);
    assert_in_range(plot->rows << plot->halvings, 35900, 36000);
}

TEST(an_hour_of_restless_input_stays_within_the_budget) {
    Timeline *timeline = cart_open_own(&WALKER, NULL);
    for (int frame = 0; frame < 60 * 60 * FRAMES_PER_SECOND; frame++) {
        cart_frame_with((Input){.mouse_x = (int16_t)(frame % 200)});
        if (timeline_bytes(timeline) > 16000000)
            FAIL("%zu bytes at frame %d", timeline_bytes(timeline), frame);
    }
}

static void count_in_a_bank(void) {
    if (time_ms() > 500 && current_machine->now.frame % 2)
        sync_banks(4, 1), mset(0, 0, mget(0, 0) + 1);
    if (time_ms() > 500 && current_machine->now.frame % 2 == 0) sync_banks(4, 1, true);
}

TEST(a_cart_that_writes_to_its_banks_still_rewinds) {
    static const Cart cart = {.tic = count_in_a_bank};
    Timeline *timeline = cart_open_own(&cart, NULL);
    cart_frames(60);
    int count = mget(0, 0);
    cart_frames(60);
    timeline_seek(timeline, 60);
    assert_int_equal(mget(0, 0), count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(playing_on_from_the_past_replaces_the_future),
        cmocka_unit_test(a_frame_sees_the_saves_as_they_were_then),
        cmocka_unit_test(a_replayed_frame_tells_the_world_nothing_again),
        cmocka_unit_test(a_tweak_holds_for_the_whole_run),
        cmocka_unit_test(snapshots_are_dense_near_the_playhead_and_never_far_apart),
        cmocka_unit_test(an_hour_of_restless_input_stays_within_the_budget),
        cmocka_unit_test(a_cart_that_writes_to_its_banks_still_rewinds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
